import type {AlignType, Paragraph, PhrasingContent, RootContent, Table} from 'mdast'
import {replaceEach} from '../../markdown/replace-each.js'
import {splitRow} from '../../markdown/table-row.js'
import {text} from '../nodes.js'

/** A pipe table with what Markdown's own parser leaves out: spans, and every header row but the last. */
export interface TypedTable {
  type: 'typedTable'
  head: TypedRow[]
  body: TypedRow[]
  align: AlignType[]
  /** What it was read from. */
  nodes: RootContent[]
}

export interface TypedRow {
  cells: TypedCell[]
  line?: number
}

interface TypedCell {
  content: PhrasingContent[]
  /** `||` joins a cell to the one on its left, and `^|` to the one above. */
  joins?: 'left' | 'above'
}

// `:--:`, or `:--25%` as Homebrewery allows
const delimiterCell = /^(?<left>:)?-[-\d%]*(?<right>:)?$/

/**
 * The same blocks, with each table read as it was typed. The parser takes these lines for a paragraph and a table:
 *
 *     | Level | Spell Slots ||
 *     |      ^| 1st  | 2nd  |
 *     |-------|------|------|
 */
export function readTypedTables(blocks: RootContent[], lines: string[]): (RootContent | TypedTable)[] {
  const read: (RootContent | TypedTable)[] = []
  for (const [index, block] of blocks.entries()) {
    if (block.type === 'table' && !block.data) {
      const above = blocks[index - 1]
      const upperRows = read.at(-1) === above && touches(above, block) ? rowsOf(above) : undefined
      if (upperRows) read.pop()
      const rows = parsedRows(block, lines)
      const head = [...(upperRows ?? []), ...rows.slice(0, 1)]
      const nodes = above && upperRows ? [above, block] : [block]
      read.push({type: 'typedTable', head, body: rows.slice(1), align: block.align ?? [], nodes})
    } else {
      read.push(unparsedTable(block) ?? block)
    }
  }
  return read
}

function touches(above: RootContent | undefined, table: Table): boolean {
  return above?.position !== undefined && above.position.end.line + 1 === table.position?.start.line
}

// The parser trims cells, so only the source tells `||` from `| |`.
function parsedRows(table: Table, lines: string[]): TypedRow[] {
  return table.children.map(({children, position}) => {
    const line = position?.start.line
    const typed = splitRow(lines[(line ?? 0) - 1]?.replace(/^[\s>]*/, '') ?? '')
    return {cells: children.map((cell, column) => cellOf(cell.children, typed[column], column)), line}
  })
}

// A header row with the wrong count of cells makes the whole table a paragraph.
function unparsedTable(block: RootContent): TypedTable | undefined {
  const rows = rowsOf(block) ?? []
  const marksOf = ({cells}: TypedRow) =>
    cells.map(({content: [first]}) => (first?.type === 'text' ? delimiterCell.exec(first.value)?.groups : undefined))
  const middle = rows.findIndex((row) => marksOf(row).every(Boolean))
  if (middle < 1) return undefined
  const align = marksOf(rows[middle] as TypedRow).map((marks): AlignType => {
    if (marks?.right) return marks.left ? 'center' : 'right'
    return null
  })
  return {type: 'typedTable', head: rows.slice(0, middle), body: rows.slice(middle + 1), align, nodes: [block]}
}

// Nothing unless it is a paragraph in which every line starts with a bar.
function rowsOf(block: RootContent | undefined): TypedRow[] | undefined {
  if (block?.type !== 'paragraph' || block.data || !startsWithBar(block.children)) return undefined
  const lines = splitAt('\n', withoutBreaks(block))
  if (!lines.every(startsWithBar)) return undefined
  return lines.map((content, index) => {
    const cells = splitAt('|', content).slice(1)
    if (!typedText(cells.at(-1) ?? []).trim()) cells.pop()
    const line = block.position && block.position.start.line + index
    return {cells: cells.map((cell, column) => cellOf(cell, typedText(cell), column)), line}
  })
}

function startsWithBar([first]: PhrasingContent[]): boolean {
  return first?.type === 'text' && first.value.trimStart().startsWith('|')
}

// Two spaces at the end of a row make a line break of its end.
function withoutBreaks({children}: Paragraph): PhrasingContent[] {
  return children.map((node) => (node.type === 'break' ? text('\n') : node))
}

function splitAt(mark: string, content: PhrasingContent[]): PhrasingContent[][] {
  const parts: PhrasingContent[][] = [[]]
  for (const node of content) {
    if (node.type !== 'text') {
      parts.at(-1)?.push(node)
      continue
    }
    for (const [index, value] of node.value.split(mark).entries()) {
      if (index > 0) parts.push([])
      if (value) parts.at(-1)?.push(text(value))
    }
  }
  return parts
}

// Anything that is not plain text only has to count as something.
function typedText(content: PhrasingContent[]): string {
  return content.map((node) => (node.type === 'text' ? node.value : '\ufffc')).join('')
}

function cellOf(content: PhrasingContent[], typed: string | undefined, column: number): TypedCell {
  if (typed === '' && column > 0) return {content: [], joins: 'left'}
  const joinsAbove = Boolean(typed?.endsWith('^')) && !typed?.endsWith('\\^')
  const trimmed = replaceEach(content, (node) => {
    if (node.type !== 'text') return node
    let {value} = node
    if (node === content.at(-1)) value = (joinsAbove ? value.replace(/\^$/, '') : value).trimEnd()
    if (node === content[0]) value = value.trimStart()
    if (!value) return []
    return value === node.value ? node : {...node, value}
  })
  return {content: trimmed, joins: joinsAbove ? 'above' : undefined}
}
