import MarkdownIt from 'markdown-it'
import {type Line, outsideCode} from '../text/lines.js'

interface Cell {
  text: string
  columns: number
  rows: number
}

let renderer: InstanceType<typeof MarkdownIt> | undefined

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
        const align = /^:.*:$/.test(aligns[column] ?? '') ? 'center' : aligns[column]?.endsWith(':') ? 'right' : ''
        const options = [
          columns > 1 && ` colspan="${columns}"`,
          rows > 1 && ` rowspan="${rows}"`,
          align && ` align="${align}"`
        ]
        return `<${tag}${options.filter(Boolean).join('')}>${renderer?.renderInline(text)}</${tag}>`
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
  const cells = outsideCode(row.trim(), (prose) => prose.replace(/(?<!\\)\|/g, '\n')).split('\n')
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1)
}

function isDelimiter(cell: string): boolean {
  return /^(?::?-[-\d%]*:?|:{1,2})?$/.test(cell.trim())
}
