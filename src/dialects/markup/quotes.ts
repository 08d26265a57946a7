import {isBlank, type Line} from '../text/lines.js'

export const quoteMark = /^ {0,3}> ?/
const quotedHeading = /^ {0,3}> {0,3}#{1,6}(?<title>.*)/
// What stands between the two halves of a stat block
const filler = /^(?:\\column(?:break)?|_{3,200}|```\n```|)$/i

/**
 * The lines of the blockquote that starts at a line, without their marks. The older tools carry a note on over a blank
 * line, and a long stat block is often typed as two quotations.
 */
export function gatherQuote(lines: Line[], start: number, form: 'stat-block' | 'note' | 'quotation'): Line[] {
  const quoted: Line[] = []
  for (let index = start; index < lines.length; index++) {
    const {text, line, kind} = lines[index] as Line
    const isLazy = !isBlank(quoted.at(-1)) && /^\s{0,8}(?:[\p{L}|(]|\*{1,3}\p{L})/u.test(text)
    if (!kind && (quoteMark.test(text) || isLazy)) {
      quoted.push({text: text.replace(quoteMark, ''), line})
      continue
    }
    const ahead = lines.slice(index, index + 8)
    if (form === 'quotation' || !(form === 'note' ? noteGoesOn(ahead) : statBlockGoesOn(quoted, ahead))) break
    quoted.push({text: '', line})
  }
  return quoted
}

/** Whether a quotation opens with a heading, as a stat block does. */
export function hasTitle(lines: Line[], start: number): boolean {
  return lines.slice(start, start + 3).some(({text}) => quotedHeading.test(text))
}

function noteGoesOn(ahead: Line[]): boolean {
  const next = ahead.find((line) => !isBlank(line))?.text ?? ''
  return quoteMark.test(next) && !quotedHeading.test(next) && !next.includes('[!')
}

function statBlockGoesOn(quoted: Line[], ahead: Line[]): boolean {
  const index = ahead.findIndex(({text}) => !filler.test(text.trim()))
  const next = ahead[index]?.text ?? ''
  if (!quoteMark.test(next)) return false
  const title = quotedHeading.exec(next)?.groups?.title
  if (title !== undefined) return /^ ?(?:\w{1,20} )?(?:actions|reactions|traits)\b/i.test(title)
  if (/^ {0,3}> {0,3}\*\*/.test(next)) return true
  if (!ahead.slice(0, index).every(isBlank)) return false
  // Plain words are a note of their own, once the block has its actions and no heading is waiting for them.
  const isWhole = quoted.slice(-200).some(({text}) => /^#{1,6} ?actions/i.test(text.trim()))
  const isWaiting = /^#|:$/.test(quoted.findLast((line) => !isBlank(line))?.text.trim() ?? '')
  return !isWhole || isWaiting || !/^ {0,3}> {0,3}[\p{L}"“]/u.test(next)
}
