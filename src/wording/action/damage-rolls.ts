import {type Dice, formatRoll, parseDice} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {findMatches} from '../patterns.js'
import {damageTypes, findAbility} from '../vocabulary.js'

/** A roll where it stands in prose: `7 (2d6)` runs from `start` to `rollEnd`, and ` fire damage` on to `end`. */
export interface DamageRoll extends DamagePart {
  start: number
  rollEnd: number
  end: number
}

const amount = String.raw`\d{1,9}(?:,\d{3}){0,3}`
const dice = String.raw`(?:${amount})?d\d{1,4}(?: ?[+−–-] ?[−–-]?${amount}(?![\dd]))?`
const type = `(?:${damageTypes.join('|')})`
const mark = '[*_]{0,3}'
// `7 (2d6)`, `(2d6)` or `(2d6) 7`
const inBrackets = String.raw`(?:${amount} ?)?\( ?(${dice}|${amount}) ?\)(?: ${amount}(?= ${type}))?`
// Or else `2d6 (7)`, `2d6`, `7`, or `9 (1d6 + 2d4)`, of which only the average is read
const roll = String.raw`${inBrackets}|(${dice})(?: ?\(${amount}\))?|(${amount})(?: \(\d[\dd+−–\x20-]{2,24}\))?`
const typed = `(${type})(?:(?:,? or|,? and|,|/) ?${type}){0,5}(?![a-z])${mark}(?: damage)?`
const kind = `(?:(?:magical|nonmagical|extra|additional|ongoing) )?${mark}(?:${typed}|(?:([a-z]{3,20}) )?(?:damage|dmg))`
const damageRoll = new RegExp(
  String.raw`(?<![a-z\d]|\d[,./])(${roll})(${mark} ${mark}(?:points? of )?${kind})?`.replaceAll(' ', String.raw`\s`),
  'gi'
)

// `the damage dealt by the wound increases by`
const grows = /\bdamage\b[^.,]{0,35}\sincreases\sby\s$/i
// `hit points from bleeding at the start of each of its turns`
const recurs = /^[^.,]{0,30}\s(?:at\sthe\s(?:start|end)|each|every|per)\s/i
const addsDamage = /^[*_]{0,3}\s(?:plus|and|\+)\s[*_]{0,3}\d[^.]{0,35}\bdamage/i
// `thunder damage equal to`
const equalTo = new RegExp(String.raw`(?:(?<type>${type})\s)?\bdamage\sequal\sto\s$`, 'i')

/** Every amount of damage in a text, however it is worded: `7 (2d6) fire damage`, `2d6+3 slashing`, `1 damage`. */
export function findDamageRolls(text: string): DamageRoll[] {
  const rolls: DamageRoll[] = []
  for (const match of findMatches(text, damageRoll)) {
    const [whole, written = '', bracketed, bare, flat, words, knownType, otherType] = match
    const dice = parseDice(bracketed ?? bare ?? flat ?? '')
    const start = match.index
    const end = start + whole.length
    const before = text.slice(Math.max(0, start - 60), start)
    if (!dice || !isDamage(dice, words, before, text.slice(end, end + 50))) continue
    // `1d4 Strength damage` costs no hit points.
    if (findAbility(otherType ?? '')) continue
    const type = (knownType ?? otherType ?? equalTo.exec(before)?.groups?.type)?.toLowerCase()
    // The two rolls of `1d8 + 1d4 fire damage` have one type.
    const last = rolls.at(-1)
    if (type && last && text.slice(last.rollEnd, start).trim() === '+') last.type = type
    rolls.push({dice, ...(type && {type}), start, rollEnd: start + written.length, end})
  }
  return rolls
}

/** The text with each of its damage rolls replaced, and every word around them kept. */
export function changeDamageRolls(text: string, change: (dice: Dice) => Dice): string {
  let result = ''
  let done = 0
  for (const {dice, start, rollEnd} of findDamageRolls(text)) {
    result += text.slice(done, start) + formatRoll(change(dice))
    done = rollEnd
  }
  return result + text.slice(done)
}

/** `7 (2d6) fire plus 3 (1d6)`. `format` writes one roll, and `noun` follows each: `damage`, in a sentence. */
export function formatDamage(damage: DamagePart[], format = formatRoll, noun = ''): string {
  return damage.map(({dice, type}) => [format(dice), type, noun].filter(Boolean).join(' ')).join(' plus ')
}

export function damagePart({dice, type}: DamageRoll): DamagePart {
  return type ? {dice, type} : {dice}
}

/** `the target loses 5 (1d4 + 3) hit points` */
export function isDrain(before: string, after: string): boolean {
  return /\bloses?\s$/i.test(before) && /^\s(?:hit\spoints|hp\b)/i.test(after)
}

// Dice also count rounds and days, and a bare number may be a threshold ("takes 30 damage or more", "dealing 5
// slashing damage to the net"), so the words around them decide.
function isDamage(dice: Dice, words: string | undefined, before: string, after: string): boolean {
  if (isDrain(before, after)) return dice.count > 0 || recurs.test(after)
  if (dice.count > 0 && (grows.test(before) || equalTo.test(before))) return true
  // The first roll of `18 (3d6 + 8) plus 3 (1d6) poison damage` has no words of its own.
  if (dice.count > 0 && /\b(?:Hit|Failure|takes?|taking|deals?)[*_:\s]{1,8}$/i.test(before) && addsDamage.test(after))
    return true
  if (/(?<![a-z])(?:Hit|Failure)[*_]{0,3}:[*_\s]{0,6}$/i.test(before)) {
    return words !== undefined || (dice.count > 0 && !/^\s[a-z]/i.test(after))
  }
  // `adds 3d10 to the damage`
  if (dice.count > 0 && /^\sto\s(?:the|its|that)\s(?:[\w'’]{1,12}\s)?damage/i.test(after)) return true
  // The shorthand `+2 to hit (1d8 + 2)`.
  if (words === undefined) return dice.count > 0 && /\bto\shit[,:]?\s$/i.test(before) && !/^\s[a-z]/i.test(after)
  if (dice.count > 0) return true
  const isDealt = /(?:\b(?:plus|or|and|takes?|taking|deals?|only|extra|additional)|\+)[\s*_]{1,4}$/i.test(before)
  const isThreshold = /^\s(?:or\s(?:more|less|fewer)|(?:in|on)\s(?:a\ssingle|one)\sturn)\b/i.test(after)
  return isDealt && !isThreshold && /damage$/i.test(words)
}
