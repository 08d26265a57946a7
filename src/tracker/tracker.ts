import {bloodiedName} from '../charts/outcome.js'
import type {Effect} from '../model/effect.js'
import {formatNumber} from '../model/numbers.js'
import type {UnitState} from '../rules/area/area-damage.js'
import {damageControls, effectButtons, formationButtons, type Part} from './controls.js'
import {make} from './dom.js'
import {Fight} from './fight.js'

/** A bar of hit points that opens into the controls for one unit. */
export function createTracker(
  unit: Fight['unit'],
  effects: Effect[],
  saveDc: number,
  onState: (state: UnitState) => void
): HTMLElement {
  const fight = new Fight(unit, update)
  const bar = summary(fight)
  const parts = [bar]
  const tracker = make('details', {className: 'mb-tracker'}, bar.element)
  // A bestiary has hundreds of trackers, and few are ever opened.
  tracker.addEventListener('toggle', open, {once: true})
  bar.update()
  return tracker

  function open() {
    const controls = [
      figures(fight),
      formationButtons(fight),
      damageControls(fight),
      effectButtons(fight, effects, saveDc)
    ]
    parts.push(...controls)
    tracker.append(...controls.map(({element}) => element))
    update()
  }

  function update() {
    for (const part of parts) part.update()
    onState(fight.state)
  }
}

function summary(fight: Fight): Part {
  const {unit} = fight
  const [left, hitPoints, condition] = [make('span'), make('span'), make('strong')]
  const title = make('span', {className: 'mb-tracker-title', ariaLabel: `Track ${unit.name}`}, 'Track')
  return {
    element: make('summary', {}, title, make('span', {className: 'mb-tracker-bar'}, left), condition, hitPoints),
    update() {
      const {hp, bloodied} = fight.state
      left.style.width = `${(100 * hp) / unit.hp}%`
      condition.textContent = bloodied ? bloodiedName(unit) : ''
      if (hp === 0) condition.textContent = 'Destroyed'
      hitPoints.textContent = `${formatNumber(hp)} / ${formatNumber(unit.hp)} hp`
    }
  }
}

function figures(fight: Fight): Part {
  const {unit} = fight
  const element = make('div', {className: 'mb-tracker-figures'})
  const line = (label: string, text: string) => make('p', {}, make('strong', {}, label), ` ${text}`)
  return {
    element,
    update() {
      const {hp, members, bloodied, stance} = fight.state
      const attacks = (hp > 0 ? unit.attacks : []).map((attack) => {
        const odds = `${attack.toHit} to hit${stance?.disadvantage ? ' with disadvantage' : ''}`
        return line(attack.name, `${odds}, for ${bloodied ? attack.bloodied : attack.full}`)
      })
      element.replaceChildren(
        line('Members', `${formatNumber(members)} of ${formatNumber(unit.count)}`),
        ...(unit.ac === undefined ? [] : [line('Armor Class', String(unit.ac + (stance?.acBonus ?? 0)))]),
        ...attacks
      )
    }
  }
}
