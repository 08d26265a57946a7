import {fragment} from '../build/fragment.js'
import {holdWidths} from '../build/table-parts.js'
import {create} from '../dom.js'
import type {Cut} from '../plan/block.js'
import {forgetGrid, gridOf} from '../table-grid.js'
import {findCuts} from './cuts.js'
import type {Galley} from './galley.js'

/** About six lines, in pixels. */
const sliceHeight = 90

/** A table is split only between rows, so a row that is taller than a third of a page becomes many rows that look like one. */
export function sliceTallRows(table: HTMLTableElement, {shape, continuedHeight}: Galley): void {
  const tall = gridOf(table).filter(({row, cells, spanning}) => {
    const standsAlone = spanning.length === 0 && cells.every(({cell}) => cell.rowSpan === 1)
    return standsAlone && row.offsetHeight > shape.height / 3
  })
  if (tall.length === 0) return
  const sliced = tall.map(({row}) => [row, [...row.cells].map((cell) => slicesOf(cell, continuedHeight))] as const)
  holdWidths(table, table)

  for (const [row, columns] of sliced) {
    const count = Math.max(...columns.map((slices) => slices.length))
    const rows = Array.from({length: count}, (_, index) => {
      const cells = columns.map(
        (slices, column) => slices[index] ?? emptyLike(row.cells[column] as HTMLTableCellElement)
      )
      return create('tr', index > 0 ? 'mb-row-continued' : '', ...cells)
    })
    row.replaceWith(...rows)
  }
  table.classList.add('mb-sliced')
  forgetGrid(table)
}

function slicesOf(cell: HTMLElement, continuedHeight: number): HTMLElement[] {
  const ends: Cut[] = []
  for (const cut of findCuts(cell, continuedHeight)) if (cut.top >= (ends.length + 1) * sliceHeight) ends.push(cut)
  return [...ends, undefined].map((to, index) => fragment(cell, {from: ends[index - 1], to}))
}

function emptyLike({localName, colSpan}: HTMLTableCellElement): HTMLElement {
  return Object.assign(create(localName, 'mb-continued mb-continues'), {colSpan})
}
