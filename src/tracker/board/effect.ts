import {capitalize, joined} from '../../diagnostics/words.js'
import {average, formatDice} from '../../model/dice.js'
import type {Effect} from '../../model/effect.js'
import {formatNumber, parseInteger} from '../../model/numbers.js'
import {describeArea, effectTitle} from '../../rules/area/shapes.js'
import {make, refill} from '../dom.js'
import {applyCasting, type Casting, isHalved, type Result, resultsOf, rollCasting} from '../game/effects.js'
import {type Combatant, hasFallen} from '../game/state.js'
import {button, hint, labelled, menu, nameWithDetail, numberField, numberIn, row, section} from './controls.js'
import {sideClass} from './order.js'
import {otherEffect, otherEffectControls} from './other-effect.js'
import type {Session} from './session.js'

/** One effect against any number of combatants, as one step. */
export function effectPanel(session: Session): Node[] {
  const {view, data} = session
  view.casting ??= newCasting(session, data.effects[0] ?? otherEffect())
  const {casting} = view
  const {effect} = casting
  const list = make('ul', {className: 'mb-targets'})
  const drawTargets = () => refill(list, targetItems(session, casting))
  const fields = amountFields(casting, drawTargets)
  drawTargets()

  const roll = () => {
    rollCasting(session, casting)
    session.look({})
  }
  const apply = () => {
    if (fields.some((field) => field.value && numberIn(field) === undefined)) return
    const next = casting.source
      ? {panel: 'Sheet' as const, casting: undefined}
      : {casting: {...casting, amounts: [], targets: new Map()}}
    session.change(
      (table) => applyCasting(table, casting),
      () => next
    )
  }
  const isOwn = !casting.source && !data.effects.includes(effect)
  const isOff = casting.targets.size === 0 && !casting.source
  const controls = section(
    'Area Effect',
    row(labelled(effectMenu(session, casting, isOwn))),
    isOwn ? otherEffectControls(session, casting, drawTargets) : hint(describe(session, casting)),
    row(...fields.map(labelled))
  )
  const actions = row(button('Roll the dice', roll), button('Apply', apply, {className: 'mb-primary', isOff}))
  actions.classList.add('mb-apply')
  return [make('div', {className: 'mb-sheet'}, controls, section('Who Is Caught', list), actions)]
}

export function newCasting({data}: Session, effect: Effect, source?: Casting['source']): Casting {
  return {effect, source, dc: effect.dc ?? data.saveDc, amounts: [], targets: new Map()}
}

function effectMenu(session: Session, casting: Casting, isOwn: boolean): HTMLSelectElement {
  const listed = casting.source ? [casting.effect, ...session.data.effects] : session.data.effects
  const other = isOwn ? casting.effect : otherEffect()
  const choose = (effect: Effect) => {
    const targets = new Map([...casting.targets.keys()].map((id) => [id, 0]))
    session.look({casting: {...newCasting(session, effect), targets}})
  }
  const wordsOf = (effect: Effect) => (effect === other ? 'Another effect…' : effectTitle(effect))
  return menu('Effect', [...listed, other], casting.effect, choose, wordsOf)
}

function describe(session: Session, casting: Casting): string {
  const {effect} = casting
  const sentences = [capitalize(describeArea(effect))]
  if (effect.save) sentences.push(`${capitalize(effect.save)} save`)
  if (effect.conditions.length > 0) {
    sentences.push(`${capitalize(effect.conditions.join(' and '))}${effect.save ? ' on a failure' : ''}`)
  }
  if (effect.unreadDamage) sentences.push('See its text for its damage')
  if (isHalved(session, casting)) sentences.push('The roll is halved, as the unit is bloodied')
  return `${sentences.join('. ')}.`
}

// The targets follow each key, and the fields themselves are left alone so that the caret stays.
function amountFields(casting: Casting, onInput: () => void): HTMLInputElement[] {
  const fields = casting.effect.damage.map(({dice, type = 'damage'}, place) => {
    const field = numberField(dice.count > 0 ? `${formatDice(dice)} ${type}` : 'Damage', casting.amounts[place])
    field.placeholder = formatNumber(average(dice))
    field.oninput = () => {
      casting.amounts[place] = parseInteger(field.value)
      onInput()
    }
    return field
  })
  if (!casting.effect.save) return fields
  const dc = numberField('Save DC', casting.dc)
  dc.oninput = () => {
    casting.dc = parseInteger(dc.value) ?? casting.dc
  }
  return [...fields, dc]
}

function targetItems(session: Session, casting: Casting): HTMLElement[] {
  const canBeCaught = (each: Combatant) => each.maxHp > 0 && !hasFallen(each) && each.id !== casting.source?.id
  const candidates = session.game.combatants.filter(canBeCaught)
  for (const id of casting.targets.keys()) if (!candidates.some((each) => each.id === id)) casting.targets.delete(id)
  if (candidates.length === 0) return [make('li', {}, hint('Nobody on the board can be caught.'))]
  return candidates.map((target) => {
    const results = resultsOf(session, casting, target)
    const buttons = results.map((result, place) => resultButton(session, casting, target, result, place))
    // A roll may have spared one that has only a single result.
    if (results.length === 1 && casting.targets.has(target.id)) buttons[0]?.setAttribute('aria-pressed', 'true')
    const name = nameWithDetail(target.name, `${formatNumber(target.hp)} hp`)
    return make('li', {className: sideClass(session, target)}, name, ...buttons)
  })
}

function resultButton(session: Session, {targets}: Casting, target: Combatant, result: Result, place: number) {
  const {label, damage, condition} = result
  const outcome = joined([damage > 0 && formatNumber(damage), condition], ', ') || '0'
  const element = button([make('small', {}, label), capitalize(outcome)], toggle, {
    name: `target ${target.id} ${place}`,
    label: `${target.name}, ${label}: ${outcome}`,
    isPressed: targets.get(target.id) === place
  })
  function toggle(): void {
    if (element.ariaPressed === 'true') targets.delete(target.id)
    else targets.set(target.id, place)
    session.look({})
  }
  return element
}
