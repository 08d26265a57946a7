/** A cell, with the first column and the last row that it takes. */
export interface GridCell {
  cell: HTMLTableCellElement
  column: number
  lastRow: number
}

export interface GridRow {
  row: HTMLTableRowElement
  cells: GridCell[]
  /** The cells of earlier rows that reach down into this one. */
  spanning: GridCell[]
}

const grids = new WeakMap<HTMLTableElement, GridRow[]>()

/** Where each cell of a table stands, once those that span have taken their places. */
export function gridOf(table: HTMLTableElement): GridRow[] {
  const known = grids.get(table)
  if (known) return known
  const grid: GridRow[] = []
  for (const [index, row] of [...table.rows].entries()) {
    const above = grid.at(-1)
    // No cell reaches out of its head or body.
    const candidates = above?.row.parentNode === row.parentNode ? [...above.spanning, ...above.cells] : []
    const spanning = candidates
      .filter(({lastRow}) => lastRow >= index)
      .sort((left, right) => left.column - right.column)
    let next = 0
    const cells = [...row.cells].map((cell) => {
      for (const {column, cell: upper} of spanning) if (column <= next) next = Math.max(next, column + upper.colSpan)
      const column = next
      next += cell.colSpan
      // A span of 0 means all the rows that are left.
      return {cell, column, lastRow: index + (cell.rowSpan || Infinity) - 1}
    })
    grid.push({row, cells, spanning})
  }
  grids.set(table, grid)
  return grid
}

/** For a table whose rows have changed. */
export function forgetGrid(table: HTMLTableElement): void {
  grids.delete(table)
}
