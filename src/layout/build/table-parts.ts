import {create} from '../dom.js'
import {gridOf} from '../table-grid.js'

const knownWidths = new WeakMap<HTMLTableElement, number[]>()

/** Each part of a table would otherwise size its columns to its own rows. */
export function holdWidths(original: HTMLTableElement, part: Element): void {
  const widths = knownWidths.get(original) ?? widthsOf(original)
  knownWidths.set(original, widths)
  const columns = widths.map((width) => {
    const column = create('col', '')
    column.style.width = `${width / original.currentCSSZoom}px`
    return column
  })
  for (const group of part.querySelectorAll(':scope > colgroup')) group.remove()
  part.prepend(create('colgroup', '', ...columns))
  part.classList.add('mb-held')
}

// No one row need have a cell in every column, so the columns' edges are gathered from all of them.
function widthsOf(table: HTMLTableElement): number[] {
  const sign = getComputedStyle(table).direction === 'rtl' ? -1 : 1
  const edges: (number | undefined)[] = []
  for (const {cell, column} of gridOf(table).flatMap(({cells}) => cells)) {
    if (edges[column] !== undefined && edges[column + cell.colSpan] !== undefined) continue
    const {left, right} = cell.getBoundingClientRect()
    edges[column] = Math.min(sign * left, sign * right)
    edges[column + cell.colSpan] = Math.max(sign * left, sign * right)
  }
  // An edge that every row spans over can stand anywhere, so its column gets no width.
  let reached = edges[0] ?? 0
  return Array.from(edges.slice(1), (edge = reached) => {
    const width = edge - reached
    reached = edge
    return width
  })
}

/** Gives a later part of a table its header, and an empty cell for each that reaches into it from above. */
export function resumeTable(original: HTMLTableElement, part: HTMLTableElement, firstRow: Node): void {
  const grid = gridOf(original)
  const index = grid.findIndex(({row}) => row === firstRow)
  const {cells = [], spanning = []} = grid[index] ?? {}
  const copy = part.tBodies[0]?.rows[0]
  const copies = [...(copy?.cells ?? [])]
  for (const {cell, column, lastRow} of spanning) {
    const filler = cell.cloneNode(false) as HTMLTableCellElement
    filler.removeAttribute('id')
    filler.rowSpan = Math.min(lastRow, grid.length) - index + 1
    copy?.insertBefore(filler, copies[cells.findIndex((own) => own.column > column)] ?? null)
  }

  if (!original.tHead) return
  const header = original.tHead.cloneNode(true) as Element
  header.classList.add('mb-repeat')
  for (const target of header.querySelectorAll('[id]')) target.removeAttribute('id')
  part.prepend(header)
}
