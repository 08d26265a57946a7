import {bloodiedName} from '../../charts/outcome.js'
import {capitalize} from '../../diagnostics/words.js'
import {formatNumber} from '../../model/numbers.js'
import {findFormation} from '../../model/unit.js'
import {make} from '../dom.js'
import {sidesOf, startAfresh} from '../game/muster.js'
import type {Profile} from '../game/profiles.js'
import {type Combatant, combatantOf, hasFallen, isBloodied} from '../game/state.js'
import {button, hint} from './controls.js'
import type {Session} from './session.js'

/** Everyone on the board, in the order of their turns. */
export function orderPanel(session: Session): Node[] {
  const {combatants} = session.game
  if (combatants.length === 0) return [hint('Nobody is on the board yet. Choose Add to bring them on.')]
  const afresh = () => session.change(startAfresh, () => ({panel: 'Add', casting: undefined}))
  return [
    make('ol', {}, ...combatants.map((combatant) => make('li', {}, entry(session, combatant)))),
    button('Start afresh', afresh, {className: 'mb-quiet'})
  ]
}

/** Whoever was chosen, or else whoever acts. */
export function chosenOne({game, view}: Session): Combatant | undefined {
  return combatantOf(game, view.chosen) ?? combatantOf(game, game.turn) ?? game.combatants[0]
}

export function hitPointBar({hp, maxHp}: Combatant): HTMLElement {
  const left = make('span')
  left.style.width = `${(100 * hp) / maxHp}%`
  return make('span', {className: 'mb-bar'}, left)
}

export function sideClass({game}: Session, {side}: Combatant): string {
  return `mb-side-${(sidesOf(game).indexOf(side) % 2) + 1}`
}

/** All that is out of the ordinary: `Bloodied`, `Shield Wall`, `Prone`. */
export function statesOf(combatant: Combatant, {unit}: Profile): string[] {
  if (hasFallen(combatant)) return [unit ? 'Destroyed' : 'Down']
  const formation = unit && findFormation(unit, combatant.formation)
  const states: string[] = []
  if (combatant.isMoraleDue) states.push('Morale due')
  if (isBloodied(combatant)) states.push(bloodiedName(unit ?? {traits: {}}))
  if (formation && formation !== unit.formations[0]) states.push(formation.name)
  return [...states, ...combatant.conditions.map(capitalize)]
}

function entry(session: Session, combatant: Combatant): HTMLElement {
  const {id, name, side, initiative, hp, maxHp} = combatant
  const states = statesOf(combatant, session.profiles.of(combatant))
  const content = [
    make('span', {className: 'mb-initiative'}, formatNumber(initiative)),
    make('strong', {}, name),
    maxHp > 0 && make('span', {className: 'mb-left'}, formatNumber(hp), make('small', {}, ` / ${formatNumber(maxHp)}`)),
    maxHp > 0 && hitPointBar(combatant),
    make('small', {}, side, states.length > 0 && make('b', {}, ` · ${states.join(' · ')}`))
  ]
  const element = button(content, () => session.look({panel: 'Sheet', chosen: id}), {
    name: `combatant ${id}`,
    className: `mb-combatant ${sideClass(session, combatant)}`
  })
  element.classList.toggle('mb-fallen', hasFallen(combatant))
  element.classList.toggle('mb-on-sheet', combatant === chosenOne(session))
  if (id === session.game.turn) element.ariaCurrent = 'step'
  return element
}
