import {wrap} from '../formats/text/write.js'
import type {DamageTable} from './damage-table.js'

/** A damage table as a GitHub-flavoured Markdown table under a heading. */
export function markdownTable({title, header, rows, note}: DamageTable): string {
  const body = rows.map(({name, detail, cells}) => [
    name,
    detail,
    ...cells.map(({figure, note}) => (note ? `${figure} (${note})` : figure))
  ])
  const [first = '', ...rest] = header
  return `### ${escapeMarkdown(title)}\n\n${markdownRows([first, 'Area', ...rest], body, 2)}\n${note}\n`
}

/** The first `labels` columns are set left, and the figures after them right. */
export function markdownRows(header: string[], rows: string[][], labels: number): string {
  const line = (cells: string[]) => `| ${header.map((_, index) => escapeMarkdown(cells[index] ?? '')).join(' | ')} |\n`
  const rule = `|${header.map((_, index) => (index < labels ? ' :-- |' : ' --: |')).join('')}\n`
  return line(header) + rule + rows.map(line).join('')
}

/** A damage table for a terminal: each effect's figures on one line, and its details on the next. */
export function textTable({title, header, rows, note}: DamageTable): string {
  const headings = header.map((label) => wrap(label, 11).split('\n'))
  const depth = Math.max(...headings.map((lines) => lines.length))
  const top = Array.from({length: depth}, (_, line) =>
    headings.map((lines) => lines[line - depth + lines.length] ?? '')
  )
  const body = rows.flatMap(({name, detail, cells}) => {
    const [first, ...more] = wrap(detail, 26).split('\n')
    const notes = [`  ${first}`, ...cells.map(({note = ''}) => note)]
    return [[name, ...cells.map(({figure}) => figure)], notes, ...more.map((line) => [`  ${line}`])]
  })
  const whole = [...top, ...body].filter((cells) => cells.length === header.length)
  const widths = header.map((_, column) =>
    Math.max(...(column === 0 ? body : whole).map((cells) => cells[column]?.length ?? 0))
  )
  const pad = (cell: string, column: number) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0)
  const lines = [...top, ...body].map((cells) => cells.map(pad).join('  ').trimEnd())
  return `${title.toUpperCase()}\n\n${lines.join('\n')}\n\n${wrap(note, 80)}\n`
}

// A colon, an at sign or `www.` would let a name become a link or a directive.
function escapeMarkdown(text: string): string {
  return text.replace(/[\p{Cc}]/gu, ' ').replace(/[\\`*_<>[\]{}|&~#$@]|:(?! )|(?<=www)\./gi, '\\$&')
}
