import {fieldsOf, sectionOf} from './labels.js'
import {type StatLine, toStatLine} from './lines.js'

// A PDF breaks a word with a hyphen of its own (`es-` `cape`), and also at one that belongs there (`two-` `handed`).
const compoundStart = /^(?:half|self|non|semi|well|one|two|three|four|five|six|foot|mile|fire|cold|acid)$/i
const compoundEnd = /^(?:foot|feet|mile|level|sized|handed|shaped|bodied|headed|legged|based|altering|breathing)$/
// The `foot-` of `20-foot-`, with what it is joined to
const brokenWord = /(?<compound>[\p{L}\d]-)?(?<start>[\p{L}\d]{1,30})-$/u

/** Two lines of one paragraph as one. */
export function joinWrapped(above: string, below: string): string {
  const {compound, start} = brokenWord.exec(above.slice(-40))?.groups ?? {}
  if (!start) return `${above} ${below}`
  const end = /^\p{Ll}+/u.exec(below)?.[0]
  // In `one- or two-handed` the hyphen waits for a later word.
  if (/^(?:or|and) /.test(below) && (compoundStart.test(start) || /\d/.test(start))) return `${above} ${below}`
  const isOwnHyphen = !end || /\d/.test(start) || compoundStart.test(start) || compoundEnd.test(end)
  // Of `20-foot-ra-` `dius`, only a short last piece is a broken word.
  return isOwnHyphen || (compound && start.length > 3) ? above + below : above.slice(0, -1) + below
}

// `Relentless (Recharges after a Short` `or Long Rest). If the boar…`, in bold or not
const nameWithUsage = /^[*_]{0,3}\p{Lu}[^.:!?()]{0,60}\([^()]{1,100}\)[*_]{0,3}[.:]/u
const titleWords = /^[*_]{0,3}(?:(?:\p{Lu}[\p{L}'’-]*|of|the|and|or|in|a) ){1,6}\(/u

/** An entry's name is read from one line, so one whose brackets run on to the next is put together first. */
export function joinWrappedNames(lines: StatLine[]): StatLine[] {
  const joined: StatLine[] = []
  for (const line of lines) {
    const above = joined.at(-1)
    const both = above?.text && line.text && !above.heading && !above.isBullet ? `${above.text} ${line.text}` : ''
    const name = nameWithUsage.exec(both)?.[0] ?? ''
    const isOther = name && above && (sectionOf(above) ?? fieldsOf(above)[0])
    if (above && !isOther && name.length > above.text.length && titleWords.test(name)) {
      joined[joined.length - 1] = {...toStatLine(both, above.line), endsInBreak: line.endsInBreak}
    } else joined.push(line)
  }
  return joined
}
