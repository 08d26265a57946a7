import MarkdownIt from 'markdown-it'
import {splitRow} from '../../markdown/table-row.js'
import {attributesOf, headingOf, type Line, outsideCode} from '../text/lines.js'

interface Cell {
  text: string
  columns: number
  rows: number
}

const alignments = new Map(Object.entries({':-:': 'center', '::': 'center', '-:': 'right', ':': 'right'}))
let renderer: InstanceType<typeof MarkdownIt> | undefined

/** The table that starts on a line. Homebrewery V3 allows several header rows. */
export function findTable(lines: Line[], start: number, hasTallHead: boolean) {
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

/**
 * A table as their parsers read it, which forgive a wrong count of cells. It stays Markdown unless it has spans or
 * several header rows, which only HTML can say.
 */
export function translateTable(head: Line[], delimiter: Line, body: Line[], hasSpans: boolean): Line[] {
  const aligns = cellsOf(delimiter.text).map((cell) => cell.trim())
  const rows = [...head, ...body].map(({text}) => cellsOf(text))
  const isSpanned = hasSpans && rows.some((row) => row.some((cell, at) => (at > 0 && !cell) || cell.endsWith('^')))
  if (isSpanned || head.length > 1) return htmlTable(head, body, aligns, hasSpans)

  // Empty columns only spaced the others apart.
  const filled = new Set(rows.flatMap((row) => row.flatMap((cell, at) => (cell.trim() ? at : []))))
  const hasGaps = rows.some((row) => row.includes(''))
  const width = [...filled].reduce((most, at) => Math.max(most, at + 1), rows[0]?.length ?? 1)
  if (!hasGaps && width === rows[0]?.length && width === aligns.length && !/\d/.test(delimiter.text)) {
    return [...head, delimiter, ...body]
  }
  const isKept = (_: unknown, at: number) => !hasGaps || filled.has(at) || filled.size === 0
  const write = (cells: string[]) =>
    `| ${cells
      .filter(isKept)
      .map((cell) => cell.trim())
      .join(' | ')} |`
  const padded = (cells: string[], filler: string) => Array.from({length: width}, (_, at) => cells[at] ?? filler)
  return [
    ...head.map(({text, line}) => ({text: write(padded(cellsOf(text), '')), line})),
    {text: write(padded(aligns, '---').map((align) => align.replace(/[\d%]/g, ''))), line: delimiter.line},
    ...body.map(({text, line}) => ({text: write(cellsOf(text)), line}))
  ]
}

function htmlTable(head: Line[], body: Line[], aligns: string[], hasSpans: boolean): Line[] {
  renderer ??= new MarkdownIt({html: true})
  const section = (lines: Line[], group: string, tag: string): Line[] => {
    const rows = spanRows(lines, hasSpans).map((row, index) => {
      const cells = [...row].map(([column, {text, columns, rows}]) => {
        const align = alignments.get(aligns[column]?.replace(/[^:]+/, '-') ?? '')
        const span = (count: number) => (count > 1 ? String(count) : undefined)
        const options = attributesOf({colspan: span(columns), rowspan: span(rows), align})
        return `<${tag}${options}>${renderer?.renderInline(text)}</${tag}>`
      })
      return {text: `<tr>${cells.join('')}</tr>`, line: lines[index]?.line ?? 1}
    })
    const line = rows[0]?.line
    return line ? [{text: `<${group}>`, line}, ...rows, {text: `</${group}>`, line}] : []
  }
  const line = head[0]?.line ?? 1
  const all = [{text: '<table>', line}, ...section(head, 'thead', 'th'), ...section(body, 'tbody', 'td')]
  return [...all, {text: '</table>', line}].map((each) => ({...each, kind: 'html'}))
}

/** Each row's cells by their column. `||` widens the cell before it, and `^|` joins the cell above. */
function spanRows(lines: Line[], hasSpans: boolean): Map<number, Cell>[] {
  const above = new Map<number, Cell>()
  return lines.map(({text}) => {
    const row = new Map<number, Cell>()
    let last: Cell | undefined
    for (const [column, typed] of cellsOf(text).entries()) {
      const joins = hasSpans && typed.endsWith('^')
      const cell = {text: (joins ? typed.slice(0, -1) : typed).trim(), columns: 1, rows: 1}
      const upper = joins ? above.get(column) : undefined
      if (hasSpans && !typed && last) {
        last.columns++
        above.delete(column)
        continue
      }
      last = cell
      if (upper) Object.assign(upper, {rows: upper.rows + 1, text: `${upper.text} ${cell.text}`.trim()})
      else row.set(column, cell)
      above.set(column, upper ?? cell)
    }
    return row
  })
}

function cellsOf(row: string): string[] {
  return outsideCode(row, (prose) => splitRow(prose).join('\n')).split('\n')
}

function isDelimiter(cell: string): boolean {
  return /^(?::?-[-\d%]*:?|:{1,2})?$/.test(cell.trim())
}
