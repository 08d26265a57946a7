import {capitalize} from '../../diagnostics/words.js'
import {ordinal} from '../../model/numbers.js'
import {replaceMatches, surroundings} from '../patterns.js'

// `*fire bolt*`, and not `**At Will:**`
const italics = /(?<![*\\])\*(?![*\s])[\p{L}'’/ -]{2,60}\*(?!\*)|(?<!\w)_[\p{L}'’/ -]{2,60}_(?!\w)/gu
// Other italics are emphasis, or a title: `casts *bless* or *sanctuary*`, `the *wish* spell`
const afterCast = /\b(?:casts?|casting|place of one)\b[^.]{0,150}$/i
const beforeSpell = /^(?:,? (?:or |and )?[*_][^*_]{2,60}[*_]){0,3} spell/
// `At will: …`, `3/day each: …`, `1st level (4 slots): …`, with or without bold
const listLine =
  /^(?:\*\*)?(?<label>at will|\d{1,2}\/day(?: each)?|cantrips \(at will\)|(?:\d\w\w level|level \d) \([^()]{1,30}\)):(?:\*\*)? (?<list>.*)/gim
// A word of a spell's name, and not of a note in brackets or of a link's address
const nameWord = /(?<![\p{L}'’])(?!(?:of|and|or|the|to|with|without|from|into|via)\b)\p{Ll}(?![^()]{0,200}\))/gu

/** `3/day each: *fire bolt*` becomes `**3/Day Each:** *Fire Bolt*`. */
export function spellsIn2024(text: string): string {
  if (!/\b(?:casts?|spell\w*)\b/i.test(text)) return text
  return changeNames(text, titleCase)
    .replace(listLine, (_, label, list) => `**${labelIn2024(label)}:** ${list.includes('. ') ? list : titleCase(list)}`)
    .replace(/\ban? (\d{1,2})(?:st|nd|rd|th)-level (?=spell)/g, 'a level $1 ')
}

export function spellsIn2014(text: string): string {
  const lowerCase = (name: string) => name.toLowerCase()
  return changeNames(text, lowerCase)
    .replace(listLine, (_, label, list) => `${capitalize(lowerCase(label))}: ${list.replace(italics, lowerCase)}`)
    .replace(/\(level (\d) version\)/g, (_, level) => `(at ${ordinal(Number(level))} level)`)
}

function changeNames(text: string, change: (name: string) => string): string {
  return replaceMatches(text, italics, (match) => {
    const {before, after} = surroundings(match, 200)
    return afterCast.test(before) || beforeSpell.test(after) ? change(match[0]) : match[0]
  })
}

function labelIn2024(label: string): string {
  return capitalize(label)
    .replace(/\b(?:will|day|each)\b(?!\))/g, capitalize)
    .replace(/^(\d)\w\w level/i, 'Level $1')
}

function titleCase(names: string): string {
  return names.replace(nameWord, capitalize)
}
