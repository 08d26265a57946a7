import {stepSources, type Target} from '../charts/outcome.js'
import {cellWorking} from '../charts/working.js'
import type {Effect} from '../model/effect.js'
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
  const headings = [...figure.querySelectorAll('thead th')].slice(1).map(({textContent}) => textContent)
  const panel = make('div', {className: 'mb-working', ariaLive: 'polite'})
  let chosen = grid[0]?.[0]
  figure.append(make('p', {className: 'mb-table-note mb-working-hint'}, 'Choose a figure to see its working.'), panel)
  // A press on the panel must not take the focus, as losing that closes it.
  panel.onmousedown = (event) => event.preventDefault()

  for (const [row, effect] of effects.entries()) {
    for (const [column, cell] of grid[row]?.entries() ?? []) {
      cell.tabIndex = cell === chosen ? 0 : -1
      cell.onfocus = () => open(cell, effect, column)
      cell.onclick = () => open(cell, effect, column)
      cell.onblur = close
      cell.onkeydown = (event) => {
        if (event.key === 'Escape') close()
        if (event.key === 'Enter') open(cell, effect, column)
        const [down, across] = moves.get(event.key) ?? []
        if (down === undefined || across === undefined) return
        event.preventDefault()
        const cells = grid[row + down]
        cells?.[Math.min(column + across, cells.length - 1)]?.focus()
      }
    }
  }

  function open(cell: HTMLTableCellElement, effect: Effect, column: number): void {
    close()
    chosen?.setAttribute('tabindex', '-1')
    chosen = cell
    cell.tabIndex = 0
    cell.classList.add('mb-chosen')
    const steps = cellWorking(unit, effect, column, saveDc).map(({field, text, source}) =>
      make('li', {}, make('strong', {}, `${field}.`), ` ${text} `, make('small', {}, stepSources[source]))
    )
    const title = cell.colSpan > 1 ? effectTitle(effect) : `${effectTitle(effect)}, ${headings[column]}`
    const closer = make('button', {type: 'button', tabIndex: -1, onclick: close}, 'Close')
    panel.replaceChildren(closer, make('p', {}, title), make('ol', {}, ...steps))
    // It keeps to the edge of the window that is farther from the figure.
    panel.classList.toggle('mb-above', cell.getBoundingClientRect().top > innerHeight / 2)
  }

  function close(): void {
    chosen?.classList.remove('mb-chosen')
    panel.replaceChildren()
  }
}
