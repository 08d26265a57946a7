import {splitRow} from '../../markdown/table-row.js'
import {headingOf, type Line, outsideCode} from '../text/lines.js'

export interface Table {
  head: Line[]
  delimiter: Line
  body: Line[]
}

/** The table that starts on a line. Homebrewery V3 allows several header rows. */
export function findTable(lines: Line[], start: number, hasTallHead: boolean): Table | undefined {
  const isRow = (index: number) => lines[index]?.text.includes('|') && !headingOf(lines[index])
  const isHead = (index: number) => hasTallHead && lines[index]?.text.trimStart().startsWith('|')
  if (!isRow(start)) return undefined
  let middle = start + 1
  const isDelimited = () => isDelimiterRow(lines[middle]?.text ?? '')
  while (!isDelimited() && middle < start + 4 && isHead(start) && isHead(middle)) middle++
  if (!isDelimited()) return undefined
  let end = middle + 1
  while (isRow(end)) end++
  const rows = (from: number, to: number) => lines.slice(from, to).map(({text, line}) => ({text: text.trim(), line}))
  return {head: rows(start, middle), delimiter: rows(middle, middle + 1)[0] as Line, body: rows(middle + 1, end)}
}

export function isDelimiterRow(text: string): boolean {
  return text.includes('|') && text.includes('-') && /^[\s|:%\d-]+$/.test(text) && cellsOf(text).every(isDelimiter)
}

/** Whether it needs a `:::table`: for `||`, `^|` or several header rows. */
export function hasSpans({head, body}: Table): boolean {
  const joins = (cell: string, column: number) => (column > 0 && !cell) || cell.endsWith('^')
  return head.length > 1 || [...head, ...body].some(({text}) => cellsOf(text).some(joins))
}

/** A table as their parsers read it, which forgive a wrong count of cells. */
export function writeTable({head, delimiter, body}: Table, keepsSpans: boolean): Line[] {
  const aligns = cellsOf(delimiter.text).map((cell) => cell.replace(/[\d%]/g, ''))
  const rows = [...head, ...body].map(({text}) => cellsOf(text))
  const isUsed = (cell: string) => keepsSpans || cell.trim() !== ''
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (isUsed(cell) ? column : []))))
  const width = [...used].reduce((most, column) => Math.max(most, column + 1), rows[0]?.length ?? 1)
  const hasGaps = rows.some((row) => row.includes(''))
  const isSound = !hasGaps && width === rows[0]?.length && width === aligns.length && !/\d/.test(delimiter.text)
  if (isSound && !keepsSpans) return [...head, delimiter, ...body]

  // Without spans, empty columns only spaced the others apart.
  const isKept = (_: string, column: number) => !hasGaps || used.has(column) || used.size === 0
  const spaced = (cell: string) => (keepsSpans ? cell : ` ${cell.trim()} `)
  const write = (cells: string[], line: number) => ({text: `|${cells.filter(isKept).map(spaced).join('|')}|`, line})
  const padded = (cells: string[], filler: string) =>
    Array.from({length: width}, (_, column) => cells[column] ?? filler)
  const marks = padded(aligns, '---').map((align) => (align.includes('-') ? align : '---'))
  return [
    ...head.map(({text, line}) => write(padded(cellsOf(text), ' '), line)),
    write(marks, delimiter.line),
    ...body.map(({text, line}) => write(cellsOf(text), line))
  ]
}

function cellsOf(row: string): string[] {
  return outsideCode(row, (prose) => splitRow(prose).join('\n')).split('\n')
}

function isDelimiter(cell: string): boolean {
  return /^(?::?-[-\d%]*:?|:{1,2})?$/.test(cell.trim())
}
