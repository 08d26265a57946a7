import {splitRow} from '../../markdown/table-row.js'
import {findTable, writeTable} from '../markup/tables.js'
import type {Line} from '../text/lines.js'

// `9th <div style="position:absolute; top:100px">—Spell Slots—</div>`
const floatingLabel = /<(div|span)\s[^<>]{0,500}position: ?absolute[^<>]{0,500}>(?<words>[^<>|]{1,100})<\/\1>/i
const ordinal = /^\s*\d(?:st|nd|rd|th|\W{0,2})\s*$/

/**
 * The older tools have no spans, so a class table's “Spell Slots” is a label that floats over the columns 1st to 9th.
 * It becomes a header row that spans them.
 */
export function spanSlotHeadings(lines: Line[]): Line[] {
  const result: Line[] = []
  for (let index = 0; index < lines.length; index++) {
    const table = lines[index]?.kind ? undefined : spannedAt(lines, index)
    for (const line of table ?? lines.slice(index, index + 1)) result.push(line)
    // It has gained one row.
    if (table) index += table.length - 2
  }
  return result
}

function spannedAt(lines: Line[], start: number): Line[] | undefined {
  const {text, line} = lines[start] as Line
  const words = text.includes('|') ? floatingLabel.exec(text)?.groups?.words : undefined
  const table = words ? findTable(lines, start, false) : undefined
  if (!table) return undefined
  const [head, ...rest] = writeTable({...table, head: [{text: text.replace(floatingLabel, ''), line}]}, false)
  const cells = splitRow(head?.text ?? '')
  const first = cells.findIndex((cell) => ordinal.test(cell))
  const slots = cells.slice(first)
  if (first < 1 || !slots.every((cell) => ordinal.test(cell))) return undefined
  const upper = `|${cells.slice(0, first).join('|')}| ${words} ${'|'.repeat(slots.length)}`
  const lower = `|${' ^|'.repeat(first)}${slots.join('|')}|`
  return [{text: upper, line}, {text: lower, line}, ...rest]
}
