import {outcomeOf, situationsOf, stepSources, type Target} from '../charts/outcome.js'
import type {Effect} from '../model/effect.js'
import {findFormation} from '../model/unit.js'
import type {UnitState} from '../rules/area/area-damage.js'
import {effectTitle} from '../rules/area/shapes.js'
import {make} from './dom.js'

const moves = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]]
])

/** Shows the steps behind the figure that is clicked or focused. The table is one tab stop, and arrows move in it. */
export function addWorking(figure: HTMLElement, unit: Target, effects: Effect[], saveDc: number): void {
  const grid = [...figure.querySelectorAll('tbody tr')].map((row) => [...row.querySelectorAll('td')])
  const panel = make('div', {className: 'mb-working', ariaLive: 'polite'}, 'Choose a figure to see its working.')
  const situations = situationsOf(unit)
  let chosen = grid[0]?.[0]
  figure.append(panel)

  for (const [row, effect] of effects.entries()) {
    for (const [column, cell] of grid[row]?.entries() ?? []) {
      cell.tabIndex = cell === chosen ? 0 : -1
      cell.onfocus = () => {
        chosen?.classList.remove('mb-chosen')
        chosen?.setAttribute('tabindex', '-1')
        chosen = cell
        cell.classList.add('mb-chosen')
        cell.tabIndex = 0
        const {label = '', state = {}} = situations[column] ?? {}
        const steps = outcomeOf(unit, effect, state, saveDc).working.map(({field, text, source}) =>
          make('li', {}, make('strong', {}, `${field}.`), ` ${text} `, make('small', {}, stepSources[source]))
        )
        const title = [effectTitle(effect), label].filter(Boolean).join(', ')
        panel.replaceChildren(make('p', {}, title), make('ol', {}, ...steps))
      }
      cell.onkeydown = (event) => {
        const [down, across] = moves.get(event.key) ?? []
        if (down === undefined || across === undefined) return
        event.preventDefault()
        const cells = grid[row + down]
        cells?.[Math.min(column + across, cells.length - 1)]?.focus()
      }
    }
  }
}

/** Picks out the column that applies to the unit as it stands. */
export function markColumn(figure: HTMLElement, unit: Target, state: UnitState): void {
  if (unit.area === 'save') return
  const kindOf = ({formation, bloodied}: UnitState) => {
    const area = findFormation(unit, formation)?.area
    return `${bloodied || area === 'resistant'} ${area === 'vulnerable'}`
  }
  const column = situationsOf(unit).findIndex((situation) => kindOf(situation.state) === kindOf(state))
  for (const cell of figure.querySelectorAll<HTMLTableCellElement>('th, td')) {
    cell.ariaCurrent = cell.cellIndex === column + 1 ? 'true' : null
  }
}
