import {bloodiedName} from '../../charts/outcome.js'
import {capitalize} from '../../diagnostics/words.js'
import {formatNumber} from '../../model/numbers.js'
import {type Child, make} from '../dom.js'
import {sidesOf, startAfresh} from '../game/muster.js'
import {type Combatant, combatantOf, hasFallen, isBloodied} from '../game/state.js'
import {button, hint, outOf} from './controls.js'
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

/** `The Town · Bloodied · Shield Wall` */
export function standingOf(session: Session, combatant: Combatant): Child[] {
  const states = statesOf(session, combatant)
  return [combatant.side, states.length > 0 && make('b', {}, ` · ${states.join(' · ')}`)]
}

/** All that is out of the ordinary. */
function statesOf({profiles}: Session, combatant: Combatant): string[] {
  const {unit} = profiles.of(combatant)
  if (hasFallen(combatant)) return [unit ? 'Destroyed' : 'Down']
  const formation = profiles.formationOf(combatant)
  const states: string[] = []
  if (combatant.isMoraleDue) states.push('Morale due')
  if (isBloodied(combatant)) states.push(bloodiedName(unit ?? {traits: {}}))
  if (formation && formation !== unit?.formations[0]) states.push(formation.name)
  return [...states, ...combatant.conditions.map(capitalize)]
}

function entry(session: Session, combatant: Combatant): HTMLElement {
  const {id, name, initiative, hp, maxHp} = combatant

  const content = [
    make('span', {className: 'mb-initiative'}, formatNumber(initiative)),
    make('strong', {}, name),
    maxHp > 0 && make('span', {className: 'mb-left'}, ...outOf(hp, maxHp)),
    maxHp > 0 && hitPointBar(combatant),
    make('small', {}, ...standingOf(session, combatant))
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
