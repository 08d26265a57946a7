import type {AlignType, PhrasingContent, RootContent} from 'mdast'
import {box, line, text} from '../nodes.js'
import type {TypedRow, TypedTable} from './typed-table.js'

interface Cell {
  content: PhrasingContent[]
  column: number
  colSpan: number
  rowSpan: number
}

/** Markdown's own table node has no spans and one header row, so this one is put together from boxes. */
export function spannedTable({head, body, align, nodes}: TypedTable): RootContent {
  const isPlain = [...head, ...body].every(({cells}) => cells.every(({joins}) => !joins))
  if (isPlain && nodes[0]?.type === 'table') return nodes[0]
  return box('table', '', [
    box('thead', '', rowNodes(head, 'th', align)),
    box('tbody', '', rowNodes(body, 'td', align))
  ])
}

function rowNodes(rows: TypedRow[], tag: string, align: AlignType[]): RootContent[] {
  return joinCells(rows).map((cells) => {
    const nodes = cells.map(({content, column, colSpan, rowSpan}) => {
      // A heading over several columns stands in the middle of them.
      const ownAlign = tag === 'th' && colSpan > 1 ? 'center' : align[column]
      const hProperties = {colSpan: spanOf(colSpan), rowSpan: spanOf(rowSpan), align: ownAlign ?? undefined}
      return {...line('', content), data: {hName: tag, hProperties}}
    })
    return box('tr', '', nodes)
  })
}

function spanOf(count: number): number | undefined {
  return count > 1 ? count : undefined
}

function joinCells(rows: TypedRow[]): Cell[][] {
  let above: Cell[] = []
  return rows.map((row) => {
    const own: Cell[] = []
    // The cell that covers each column of this row, whichever row it starts in.
    const covering: Cell[] = []
    for (const [column, {content, joins}] of row.cells.entries()) {
      const left = covering.at(-1)
      const upper = above[column]
      if (joins === 'left' && left && left === own.at(-1)) {
        left.colSpan++
        covering.push(left)
      } else if (upper && (upper === left || (joins === 'above' && upper.column === column))) {
        if (upper !== left) upper.rowSpan++
        if (content.length > 0) upper.content = [...upper.content, text(' '), ...content]
        covering.push(upper)
      } else {
        const cell = {content, column, colSpan: 1, rowSpan: 1}
        own.push(cell)
        covering.push(cell)
      }
    }
    above = covering
    return own
  })
}
