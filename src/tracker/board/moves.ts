import {usesKey} from '../../battle/fighter.js'
import type {Edge} from '../../battle/simulate/dice.js'
import {dealsDamage} from '../../battle/simulate/weapon.js'
import {capitalize, joined, withStop} from '../../diagnostics/words.js'
import {averageDamage} from '../../model/action.js'
import type {DamagePart} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import {formatNumber, half, parseInteger, signed} from '../../model/numbers.js'
import {describeArea} from '../../rules/area/shapes.js'
import {formatDamage} from '../../wording/action/damage-rolls.js'
import {make} from '../dom.js'
import {attack, describeSave, edgeOf} from '../game/attack.js'
import {effectOfMove} from '../game/effects.js'
import type {BoardMove} from '../game/profiles.js'
import {type Combatant, combatantOf, hasFallen, isBloodied} from '../game/state.js'
import {canUse, legendary, setSpent, spend, spentOf, usesOf} from '../game/uses.js'
import {button, labelled, menu, numberField, row, section} from './controls.js'
import {newCasting} from './effect.js'
import type {Session} from './session.js'

const edges: Edge[] = [0, 1, -1]
const edgeNames = {0: 'Normal', 1: 'Advantage', '-1': 'Disadvantage'}
const kinds: Partial<Record<BoardMove['list'], string>> = {
  bonusActions: 'Bonus action.',
  reactions: 'Reaction.',
  legendaryActions: 'Legendary.'
}

/** All that a combatant can roll or spend, with its figures as they now stand. */
export function movesSection(session: Session, combatant: Combatant): HTMLElement | undefined {
  const {moves, legendaryUses} = session.profiles.of(combatant)
  const listed = moves.filter(({role}) => role !== 'magic weapons')
  if (listed.length === 0) return undefined
  const inOrder = [...listed.filter(({list}) => list !== 'traits'), ...listed.filter(({list}) => list === 'traits')]
  const items = inOrder.map((move, place) => moveItem(session, combatant, move, `${combatant.id} ${place}`))
  if (legendaryUses > 0) {
    const words = make('p', {}, make('strong', {}, 'Legendary Actions'))
    items.push(make('li', {}, words, row(usesButton(session, combatant, legendary, legendaryUses))))
  }
  return section('Actions', aimControls(session, combatant), make('ul', {className: 'mb-moves'}, ...items))
}

function aimControls(session: Session, combatant: Combatant): HTMLElement {
  const {game, view} = session
  const target = targetOf(session, combatant)
  const others = game.combatants.filter((each) => each !== combatant && each.maxHp > 0)
  const foesFirst = others.sort(
    (one, other) => Number(one.side === combatant.side) - Number(other.side === combatant.side)
  )
  const targets = [undefined, ...foesFirst.filter((each) => each === target || !hasFallen(each))]
  const aim = (chosen?: Combatant) => session.look({target: chosen?.id})
  const setEdge = (edge: Edge) => session.look({edge})
  const ac = numberField('Its AC', view.targetAc)
  ac.oninput = () => {
    view.targetAc = parseInteger(ac.value)
  }
  return row(
    labelled(menu('Target', targets, target, aim, (each) => each?.name ?? 'A character')),
    !target && labelled(ac),
    labelled(menu('Roll', edges, view.edge, setEdge, (edge) => edgeNames[edge]))
  )
}

function targetOf({game, view}: Session, combatant: Combatant): Combatant | undefined {
  return view.target === combatant.id ? undefined : combatantOf(game, view.target)
}

function moveItem(session: Session, combatant: Combatant, move: BoardMove, key: string): HTMLElement {
  const {rolled} = session.view
  const uses = usesOf(move)
  const details = rolled?.key === key && rolled.step === session.history.now ? (rolled.step.details ?? []) : []
  return make(
    'li',
    {},
    make('p', {}, make('strong', {}, withStop(move.name)), ` ${describeMove(session, combatant, move)}`),
    row(
      uses !== undefined && usesButton(session, combatant, usesKey(move), uses),
      ...moveButtons(session, combatant, move, key)
    ),
    details.length > 0 && make('ol', {className: 'mb-rolls'}, ...details.map((line) => make('li', {}, line)))
  )
}

function moveButtons(session: Session, combatant: Combatant, move: BoardMove, key: string): HTMLElement[] {
  const {title} = splitUsage(move.name)
  const isOff = hasFallen(combatant) || !canUse(combatant, move, session)
  const options = (verb: string) => ({label: `${verb} ${title}`, name: `${verb} ${key}`, isOff})
  const effect = effectOfMove(combatant, move)
  if (effect) {
    const aim = () => session.look({panel: 'Effect', casting: newCasting(session, effect, {id: combatant.id, move})})
    return [button('Aim', aim, options('Aim'))]
  }
  if (!move.attack && !move.save && !dealsDamage(move)) {
    const use = (one: Combatant) => {
      spend(one, move)
      return {text: `${one.name} uses ${title}.`}
    }
    return [button('Use', () => session.changeOne(combatant, use), options('Use'))]
  }

  const roll = (times: number) => () => {
    const {edge, targetAc: ac} = session.view
    const id = targetOf(session, combatant)?.id
    session.changeOne(
      combatant,
      (one, table) => attack(table, one, {move, times, edge, ac, target: combatantOf(table.game, id)}),
      (step) => ({rolled: {key, step}})
    )
  }
  return countsOf(session, combatant, move).map((times) =>
    times === 1
      ? button('Roll', roll(1), options('Roll'))
      : button(`× ${times}`, roll(times), options(`Roll ${times} ×`))
  )
}

/** One roll, those of a Multiattack, and all of a platoon's where it may spend them on one unit. */
function countsOf(session: Session, combatant: Combatant, {times = 1, picks = 1}: BoardMove): number[] {
  const target = targetOf(session, combatant)
  const isUnitTarget = target && session.profiles.of(target).unit
  const picksAgain = isUnitTarget && session.profiles.of(combatant).unit?.traits.unitDestroyer
  return [...new Set([1, times, picksAgain ? times * picks : times])]
}

/** For those who roll their own dice: each press spends a use, and one more brings them all back. */
function usesButton(session: Session, combatant: Combatant, key: string, uses: number): HTMLElement {
  const left = Math.max(0, uses - spentOf(combatant, key))
  const title = capitalize(splitUsage(key).title)
  const count = (one: Combatant) => {
    const remaining = left === 0 ? uses : left - 1
    setSpent(one, key, uses - remaining)
    return {text: `${one.name}, ${title}: ${remaining} of ${uses} left.`}
  }
  const options = {name: `uses ${key}`, label: `${title}: ${left} of ${uses} left`, className: 'mb-uses'}
  return button(`${left} of ${uses}`, () => session.changeOne(combatant, count), options)
}

function describeMove(session: Session, combatant: Combatant, move: BoardMove): string {
  const weakened = isBloodied(combatant) ? move.bloodied : undefined
  const {attack: hit, save, damage, area, conditions, lingering, targets} = {...move, ...weakened}
  const amount = (parts: DamagePart[] = []) => {
    if (parts.length === 0 || !weakened?.halved) return formatDamage(parts)
    return `${formatNumber(half(averageDamage(parts)))}, half of ${formatDamage(parts)}`
  }
  const sentences = [kinds[move.list]]
  if (hit) {
    const hamper = edgeOf(session, combatant, 0) < 0 ? ' with disadvantage' : ''
    sentences.push(`${joined([`${signed(hit.toHit)} to hit${hamper}`, amount(hit.damage)], ', ')}.`)
  }
  if (area) sentences.push(`${capitalize(describeArea({area}))}${targets ? `, in up to ${targets} places` : ''}.`)
  if (damage?.length) sentences.push(`${amount(damage)}.`)
  if (conditions?.length) sentences.push(`${capitalize(conditions.join(' and '))}.`)
  if (save) sentences.push(describeSave(save, amount(save.damage)))
  if (lingering?.length) sentences.push(`Then ${formatDamage(lingering)} each turn.`)
  return joined(sentences, ' ')
}
