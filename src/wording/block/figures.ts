import type {Ability, Creature} from '../../model/creature.js'
import {parseDice} from '../../model/dice.js'
import {parseInteger} from '../../model/numbers.js'
import {findAbility, skillName} from '../vocabulary.js'
import {withoutBrackets} from './type-line.js'

// `13 + PB`, `5 times your level` and `1e999` have a first number that is not the figure.
const formula = /^(?: ?(?:[+×*/–-]|x |plus\b|times\b|per\b|[.,]\d)|(?!hp\b|ac\b)[a-z]| \d{3}\b)/i
// ` (ring mail, shield)`, or nothing
const armorNote = /^ ?(?:\((?<note>(?:[^()]|\([^()]*\))*)\))?\.?$/
// `1,000 (400d4)` or `45`
const hitPoints = /^(?<digits>\d{1,3}(?:[, ]\d{3}){1,3}|\d{1,10})(?!\d)(?<rest>.*)$/s
// ` (10d8) per player`
const bracketedRoll = /^ ?\((?<roll>[^()]{1,40})\)(?<after>.*)$/s
// `Dex +5`, or `Stealth +4 (` with the start of a note
const bonusItem = /^(?<name>\p{L}[\p{L} '’()_.]{1,40}):? ?(?<figure>[+−–—-]? ?\d{1,3})(?:\.?$|(?<note> \())/u
// `, passive Perception 12`
const passiveItem = /[,;]? ?\bpassive (?:Perception|Wisdom \(Perception\)):? (?<score>\d{1,2})(?:\.?$|(?=[,;]))/i

/** `16 (ring mail, shield)`. `isWhole` is false where the text says more than the figures do. */
export function parseArmorClass(text: string): {ac?: number; acClass?: string; isWhole: boolean} {
  const {digits, rest = ''} = /^(?<digits>\d{1,2})(?!\d)(?<rest>.*)$/s.exec(text)?.groups ?? {}
  if (!digits || formula.test(rest)) return {isWhole: false}
  const match = armorNote.exec(rest.slice(0, 300))
  const read = {ac: Number(digits), isWhole: match !== null}
  return match?.groups?.note ? {...read, acClass: match.groups.note} : read
}

/** `45 (10d8)`, or either alone. */
export function parseHitPoints(text: string): Pick<Creature, 'hp' | 'hitDice'> & {isWhole: boolean} {
  const alone = parseDice(withoutBrackets(text))
  if (alone?.count) return {hitDice: alone, isWhole: true}
  const {digits, rest = ''} = hitPoints.exec(text)?.groups ?? {}
  if (!digits || formula.test(rest)) return {isWhole: false}
  const {roll = '', after = ''} = bracketedRoll.exec(rest)?.groups ?? {}
  const hitDice = parseDice(roll)
  if (hitDice?.count) return {hp: parseInteger(digits), hitDice, isWhole: /^\.?$/.test(after)}
  return {hp: parseInteger(digits), isWhole: /^\.?$/.test(rest)}
}

/** `Dex +5, Con +10` as pairs. `isWhole` is false where an item is something else. */
export function parseBonuses(text: string): {pairs: [string, number][]; isWhole: boolean} {
  const pairs: [string, number][] = []
  const items = text.split(/[,;]|(?<=\d) (?=\p{Lu})/u).filter((item) => item.trim())
  let isWhole = true
  for (const item of items) {
    const {name, figure, note} = bonusItem.exec(item.trim())?.groups ?? {}
    const bonus = parseInteger(figure)
    if (name && bonus !== undefined) pairs.push([name.trim(), bonus])
    if (!name || note) isWhole = false
  }
  return {pairs, isWhole}
}

/** Undefined if a name is no ability's. */
export function toSaves(pairs: [string, number][]): Creature['saves'] | undefined {
  const saves: Partial<Record<Ability, number>> = {}
  for (const [name, bonus] of pairs) {
    const ability = findAbility(name)
    if (!ability) return undefined
    saves[ability] = bonus
  }
  return saves
}

export function toSkills(pairs: [string, number][]): Creature['skills'] {
  return Object.fromEntries(pairs.map(([name, bonus]) => [skillName(name), bonus]))
}

/** Takes passive Perception out of a line of senses, since it is a figure that the rules change. */
export function parseSenses(text: string): Pick<Creature, 'senses' | 'passivePerception'> {
  const match = passiveItem.exec(text)
  if (!match) return {senses: text}
  const senses = (text.slice(0, match.index) + text.slice(match.index + match[0].length)).replace(/^[,;] ?/, '')
  return {senses, passivePerception: Number(match.groups?.score)}
}
