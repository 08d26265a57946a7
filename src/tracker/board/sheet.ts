import {capitalize} from '../../diagnostics/words.js'
import {abilities} from '../../model/creature.js'
import {formatNumber, signed} from '../../model/numbers.js'
import {conditionDamage, membersLost, moraleLoss, type Unit} from '../../model/unit.js'
import {conditionNames} from '../../wording/vocabulary.js'
import {type Child, make} from '../dom.js'
import {remove, setInitiative, sidesOf} from '../game/muster.js'
import type {Profile} from '../game/profiles.js'
import {type Combatant, hasFallen, impose, isBloodied, setHitPoints, wound} from '../game/state.js'
import {rollMorale, rollSave, saveBonus, settleMorale} from '../game/turns.js'
import {button, hint, labelled, menu, numberField, numberIn, outOf, row, section} from './controls.js'
import {movesSection} from './moves.js'
import {chosenOne, hitPointBar, sideClass, standingOf} from './order.js'
import type {Session} from './session.js'

/** One combatant. Each control is there whatever its state, so that none moves between two taps. */
export function sheetPanel(session: Session): Node[] {
  const combatant = chosenOne(session)
  if (!combatant) return [hint('A combatant’s hit points and actions show here.')]
  const profile = session.profiles.of(combatant)
  const {unit} = profile
  const controls = [
    heading(session, combatant, profile),
    combatant.maxHp > 0 && damageControls(session, combatant, unit),
    unit?.traits.bloodied && moraleSection(session, combatant, unit),
    unit && unit.formations.length > 0 && formationSection(session, combatant, unit),
    movesSection(session, combatant),
    profile.block.scores && savesSection(session, combatant),
    conditionsSection(session, combatant, unit),
    placeSection(session, combatant)
  ]
  const sheet = make('div', {className: `mb-sheet ${sideClass(session, combatant)}`}, ...controls)
  return [sheet, ...statBlock(session, profile)]
}

function heading(session: Session, combatant: Combatant, profile: Profile): HTMLElement {
  const {name, hp, maxHp} = combatant
  const {unit} = profile
  const formation = session.profiles.formationOf(combatant)
  const figure = (label: string, ...value: Child[]) => make('div', {}, make('dt', {}, label), make('dd', {}, ...value))
  const figures = [
    maxHp > 0 && figure('Hit points', ...outOf(hp, maxHp)),
    unit && figure('Members', ...outOf(unit.count - membersLost(unit, maxHp - hp), unit.count)),
    profile.name && figure('AC', String(profile.ac + (formation?.acBonus ?? 0))),
    unit && figure('Space', formatNumber(formation?.side ?? unit.side), make('small', {}, ' ft.'))
  ]
  return make(
    'header',
    {},
    make('h2', {}, name),
    make('p', {className: 'mb-hint'}, ...standingOf(session, combatant)),
    make('dl', {}, ...figures),
    maxHp > 0 && hitPointBar(combatant)
  )
}

// One field serves every button, so nothing happens to hit points until one is pressed.
function damageControls(session: Session, combatant: Combatant, unit: Unit | undefined): HTMLElement {
  const withAmount = (edit: (one: Combatant, amount: number) => string) => () => {
    const amount = numberIn(field)
    if (amount !== undefined) session.changeOne(combatant, (one) => ({text: `${edit(one, amount)}.`}))
  }
  const setTo = (one: Combatant, hp: number) => {
    setHitPoints(one, hp)
    return `${one.name} has ${formatNumber(one.hp)} hit points`
  }
  const damage = withAmount(wound)
  const field = numberField('Amount', undefined, damage)
  const cap = unit?.traits.unitResistance ? unit.memberHp : undefined
  const hit = withAmount((one, amount) => `One attack: ${wound(one, Math.min(amount, cap ?? amount))}`)
  const heal = withAmount((one, amount) => setTo(one, one.hp + amount))
  return row(
    labelled(field),
    button('Damage', damage, {className: 'mb-primary'}),
    cap !== undefined && button(['Hit', make('small', {}, `max ${formatNumber(cap)}`)], hit, {label: 'One attack'}),
    !unit && button('Heal', heal),
    button('Set', withAmount(setTo), {label: 'Set hit points'})
  )
}

function moraleSection(session: Session, combatant: Combatant, unit: Unit): HTMLElement {
  const isOff = !isBloodied(combatant)
  const roll = () => session.changeOne(combatant, (one, table) => rollMorale(table, one))
  const settle = (hasPassed: boolean) => () =>
    session.changeOne(combatant, (one, table) => settleMorale(table, one, hasPassed))
  const terms = `DC ${unit.houseRules.moraleDc} Wisdom, or lose ${formatNumber(moraleLoss(unit))}`
  const element = section(
    'Morale',
    hint(combatant.isMoraleDue ? `Due now: ${terms}.` : `When bloodied: ${terms}.`),
    row(
      button(`Roll ${signed(saveBonus(session, combatant, 'wis'))}`, roll, {label: 'Roll morale', isOff}),
      button('Passed', settle(true), {label: 'Morale passed', isOff}),
      button('Failed', settle(false), {label: 'Morale failed', isOff})
    )
  )
  element.classList.toggle('mb-due', combatant.isMoraleDue === true)
  return element
}

function formationSection(session: Session, combatant: Combatant, {formations}: Unit): HTMLElement {
  const buttons = formations.map(({id, name}) => {
    const isPressed = id === combatant.formation
    const form = (one: Combatant) => {
      one.formation = id
      return {text: `${one.name} forms ${name}.`}
    }
    return button(name, () => isPressed || session.changeOne(combatant, form), {isPressed, isOff: hasFallen(combatant)})
  })
  return section('Formation', row(...buttons))
}

function savesSection(session: Session, combatant: Combatant): HTMLElement {
  const buttons = abilities.map((ability) => {
    const content = [make('small', {}, capitalize(ability)), signed(saveBonus(session, combatant, ability))]
    const roll = () => session.changeOne(combatant, (one, table) => rollSave(table, one, ability))
    return button(content, roll, {label: `Roll a ${capitalize(ability)} save`})
  })
  return section('Saves', row(...buttons))
}

function conditionsSection(session: Session, combatant: Combatant, unit: Unit | undefined): HTMLElement {
  if (unit?.traits.unitResistance) {
    const damage = conditionDamage(unit)
    const suffer = () => session.changeOne(combatant, (one) => ({text: `A condition: ${wound(one, damage)}.`}))
    return section('Conditions', row(button(`${formatNumber(damage)} damage for each target`, suffer)))
  }
  const add = (condition: string) =>
    session.changeOne(combatant, (one) => {
      impose(one, condition)
      return {text: `${one.name} is ${condition}.`}
    })
  const end = (condition: string) =>
    session.changeOne(combatant, (one) => {
      one.conditions = one.conditions.filter((each) => each !== condition)
      return {text: `${one.name} is no longer ${condition}.`}
    })
  const others = conditionNames.filter((condition) => !combatant.conditions.includes(condition))
  const adder = menu('Condition', ['', ...others], '', add, (condition) => capitalize(condition) || 'Add…')
  adder.ariaLabel = 'Add a condition'
  const held = combatant.conditions.map((condition) =>
    button(`${capitalize(condition)} ×`, () => end(condition), {label: `End ${condition}`})
  )
  return section('Conditions', row(adder, ...held))
}

function placeSection(session: Session, combatant: Combatant): HTMLElement {
  const reorder = () => {
    const initiative = numberIn(field, -99)
    if (initiative !== undefined) session.changeOne(combatant, (one, {game}) => setInitiative(game, one, initiative))
  }
  const changeSide = (side: string) =>
    session.changeOne(combatant, (one) => {
      one.side = side
      return {text: `${one.name} joins ${side}.`}
    })
  const field = numberField('Initiative', combatant.initiative, reorder)

  return section(
    'On the Board',
    row(
      labelled(field),
      button('Set', reorder, {label: 'Set initiative'}),
      labelled(menu('Side', sidesOf(session.game), combatant.side, changeSide))
    ),
    button('Remove', () => session.changeOne(combatant, (one, {game}) => remove(game, one)), {className: 'mb-quiet'})
  )
}

/** A copy of the page's own, which spares the data its prose. */
function statBlock({blocks}: Session, {name, lines}: Profile): HTMLElement[] {
  const copy = blocks.get(name)?.cloneNode(true) as HTMLElement | undefined
  if (copy) {
    for (const element of [copy, ...copy.querySelectorAll('[id]')]) element.removeAttribute('id')
    copy.classList.remove('mb-wide')
    return [copy]
  }
  if (!lines) return []
  const entries = lines.map(([label, text]) =>
    make('p', {className: 'mb-entry'}, make('strong', {}, label), ` ${text}`)
  )
  return [make('section', {className: 'mb-stat-block'}, make('h3', {className: 'mb-name'}, name), ...entries)]
}
