import {capitalize} from '../../diagnostics/words.js'
import {ordinal} from '../../model/numbers.js'

// `*fire bolt*`, and not `**At Will:**`
const italics = /(?<![*\\])\*(?![*\s])[\p{L}'’/ -]{2,60}\*(?!\*)|(?<!\w)_[\p{L}'’/ -]{2,60}_(?!\w)/gu
const smallWords = /^(?:of|and|or|the|to|with|without|from|into|via)$/
// `At will:`, `3/day each:`, `1st level (4 slots):`, with or without bold
const listLabel =
  /^(?:\*\*)?(at will|\d{1,2}\/day(?: each)?|cantrips \(at will\)|(?:\d\w\w level|level \d) \([^()]{1,30}\)):(?:\*\*)?/gim

/** `3/day each: *fire bolt*` becomes `**3/Day Each:** *Fire Bolt*`. Italics are spells where a text speaks of casting. */
export function spellsIn2024(text: string): string {
  if (!/\b(?:casts?|spell\w*)\b/i.test(text)) return text
  return text
    .replace(italics, (name) =>
      name.replace(/\p{L}[\p{L}'’]*/gu, (word) => (smallWords.test(word) ? word : capitalize(word)))
    )
    .replace(listLabel, (_, label) => `**${label.replace(/\b(?:will|day|each)\b(?!\))/g, capitalize)}:**`)
    .replace(/(?<=^\*\*)(\d)\w\w level/gm, 'Level $1')
    .replace(/\b(an?) (\d{1,2})(?:st|nd|rd|th)-level (?=spell)/g, 'a level $2 ')
}

export function spellsIn2014(text: string): string {
  return text
    .replace(listLabel, (_, label) => `${capitalize(label.toLowerCase())}:`)
    .replace(italics, (name) => name.toLowerCase())
    .replace(/\(level (\d) version\)/g, (_, level) => `(at ${ordinal(Number(level))} level)`)
}
