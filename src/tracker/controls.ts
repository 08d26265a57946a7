import {conditionText} from '../charts/damage-table.js'
import {outcomeOf} from '../charts/outcome.js'
import type {Effect} from '../model/effect.js'
import {formatNumber} from '../model/numbers.js'
import {moraleLoss, takesAreaRule} from '../model/unit.js'
import {areaDamage} from '../rules/area/area-damage.js'
import {effectTitle} from '../rules/area/shapes.js'
import {make} from './dom.js'
import type {Fight} from './fight.js'

/** Controls are made once and then updated, so that the keyboard's focus stays where it is. */
export interface Part {
  element: HTMLElement
  update(): void
}

export function formationButtons(fight: Fight): Part {
  const buttons = fight.unit.formations.map(({id, name}) => {
    const onclick = () => id === fight.state.formation || fight.change(`Formed ${name}.`, {formation: id})
    return {id, button: make('button', {type: 'button', onclick}, name)}
  })
  const group = {className: 'mb-tracker-formations', role: 'group', ariaLabel: 'Formation'}
  return {
    element: make('div', group, ...buttons.map(({button}) => button)),
    update() {
      for (const {id, button} of buttons) button.ariaPressed = String(id === fight.state.formation)
    }
  }
}

export function damageControls(fight: Fight): Part {
  const {unit} = fight
  const field = () => make('input', {type: 'number', min: '0', step: '1', required: true, inputMode: 'numeric'})
  const [current, amount] = [field(), field()]
  const form = (submit: () => void, ...children: Node[]) => {
    const element = make('form', {}, ...children)
    element.addEventListener('submit', (event) => {
      event.preventDefault()
      submit()
    })
    return element
  }
  const setHitPoints = () => {
    if (current.reportValidity() && current.valueAsNumber !== fight.state.hp)
      fight.change('Hit points set.', {hp: current.valueAsNumber})
  }
  const applyAmount = () => {
    hurt(fight, 'Took', amount.valueAsNumber)
    amount.value = ''
  }
  Object.assign(current, {max: String(unit.hp), onchange: setHitPoints})
  const undo = make('button', {type: 'button', onclick: () => fight.undo()}, 'Undo')
  const morale = make(
    'button',
    {type: 'button', onclick: () => fight.state.bloodied && hurt(fight, 'Failed morale:', moraleLoss(unit))},
    `Fail morale (DC ${unit.houseRules.moraleDc} Wis)`
  )
  const status = make('p', {role: 'status'})
  const advice = unit.traits.unitResistance ? `One creature’s attack deals at most ${formatNumber(unit.memberHp)}.` : ''
  return {
    element: make(
      'div',
      {className: 'mb-tracker-damage'},
      form(setHitPoints, make('label', {}, 'Hit points', current)),
      form(applyAmount, make('label', {}, 'Damage', amount), make('button', {}, 'Apply')),
      undo,
      ...(unit.traits.bloodied ? [morale] : []),
      status
    ),
    update() {
      const {hp, event, bloodied, canUndo} = fight.state
      current.value = String(hp)
      undo.ariaDisabled = String(!canUndo)
      morale.ariaDisabled = String(!bloodied || hp === 0)
      status.textContent = event ? `${event} Hit points left: ${formatNumber(hp)}.` : advice
    }
  }
}

export function effectButtons(fight: Fight, effects: Effect[], saveDc: number): Part {
  const {unit} = fight
  const updates: (() => void)[] = []
  const rows = effects.map((effect) => {
    const title = effectTitle(effect)
    const buttons = choicesFor(unit, effect, saveDc).map(([name, figure]) => {
      const damage = () => outcomeOf(unit, effect, fight.state, saveDc)[figure]
      const shown = make('strong')
      const onclick = () => hurt(fight, `${title}:`, damage())
      const button = make('button', {type: 'button', onclick}, make('small', {}, name), ' ', shown)
      updates.push(() => {
        shown.textContent = formatNumber(damage())
        button.ariaLabel = `${[title, name].filter(Boolean).join(', ')}: ${shown.textContent} damage`
        button.ariaDisabled = String(fight.state.hp === 0)
      })
      return button
    })
    const instead = buttons.length > 0 ? [] : [make('small', {}, conditionText(unit, effect, saveDc) ?? 'No damage')]
    return make('li', {}, make('span', {}, title), ...buttons, ...instead)
  })
  return {
    element: make('ul', {className: 'mb-tracker-effects'}, ...rows),
    update() {
      for (const update of updates) update()
    }
  }
}

function choicesFor(unit: Fight['unit'], effect: Effect, saveDc: number): [string, 'low' | 'high' | 'average'][] {
  if (unit.area === 'save' && effect.damage.length === 0) return []
  if (outcomeOf(unit, effect, {}, saveDc).figures.length === 1) return [['', 'average']]
  const line = takesAreaRule(unit) && areaDamage(unit, effect).line
  // A line's buttons give the face of the d20, so that nobody need add its bonus.
  const needed = line ? line.target - line.bonus : 0
  return [
    [line ? faces(1, needed - 1) : 'Saved', 'low'],
    [line ? faces(needed, 20) : 'Failed', 'high']
  ]
}

function faces(from: number, to: number): string {
  return `d20: ${from === to ? from : `${from}–${to}`}`
}

function hurt(fight: Fight, cause: string, damage: number): void {
  const {hp} = fight.state
  if (hp > 0) fight.change(`${cause} ${formatNumber(damage)} damage.`, {hp: hp - damage})
}
