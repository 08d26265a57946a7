import {type Ability, type Creature, sizes} from '../../model/creature.js'
import {parseDice} from '../../model/dice.js'
import {parseInteger} from '../../model/numbers.js'
import {findAbility, findSize, skillName} from '../vocabulary.js'

// `13 + PB` and `5 times your level` are formulas, whose first number is not the figure.
const formula = /^ ?(?:[+×*/–-]|x |plus\b|times\b|per\b|[.,]\d)/i

/** `16 (ring mail, shield)`. `isWhole` is false where the text says more than the figures do. */
export function parseArmorClass(text: string): {ac?: number; acClass?: string; isWhole: boolean} {
  const [, digits, rest = ''] = /^(\d{1,2})(?!\d)(.*)$/s.exec(text) ?? []
  if (!digits || formula.test(rest)) return {isWhole: false}
  const [whole, acClass] = /^ ?(?:\(((?:[^()]|\([^()]*\))*)\))?\.?$/.exec(rest.slice(0, 300)) ?? []
  return {ac: Number(digits), ...(acClass && {acClass}), isWhole: whole !== undefined}
}

/** `45 (10d8)`, or either alone. */
export function parseHitPoints(text: string): Pick<Creature, 'hp' | 'hitDice'> & {isWhole: boolean} {
  const alone = parseDice(text.replace(/^\((.*)\)$/, '$1'))
  if (alone?.count) return {hitDice: alone, isWhole: true}
  const [, digits, rest = ''] = /^(\d{1,3}(?:,\d{3}){1,3}|\d{1,10})(?![\dd])(.*)$/is.exec(text) ?? []
  if (!digits || formula.test(rest)) return {isWhole: false}
  const [, roll = '', after] = /^ ?\(([^()]{1,40})\)(.*)$/s.exec(rest) ?? []
  const hitDice = parseDice(roll)
  if (hitDice?.count) return {hp: parseInteger(digits), hitDice, isWhole: /^\.?$/.test(after ?? '')}
  return {hp: parseInteger(digits), isWhole: /^\.?$/.test(rest)}
}

/** `Dex +5, Con +10` as pairs. `isWhole` is false where an item is something else. */
export function parseBonuses(text: string): {pairs: [string, number][]; isWhole: boolean} {
  const pairs: [string, number][] = []
  const items = text.split(/[,;]|(?<=\d) (?=\p{Lu})/u).filter((item) => item.trim())
  let isWhole = true
  for (const item of items) {
    const [, name, figure, note] =
      /^(\p{L}[\p{L} '’()_.]{1,40}):? ?([+−–—-]? ?\d{1,3})(?:\.?$|( \())/u.exec(item.trim()) ?? []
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
  const match = /[,;]? ?\bpassive (?:Perception|Wisdom \(Perception\)):? (\d{1,2})(?:\.?$|(?=[,;]))/i.exec(text)
  if (!match) return {senses: text}
  const senses = (text.slice(0, match.index) + text.slice(match.index + match[0].length)).replace(/^[,;] ?/, '')
  return {senses, passivePerception: Number(match[1])}
}

const size = `(?:${sizes.join('|')})`
const typeLine = new RegExp(
  String.raw`^(${size})(?:[ -]sized?)?((?:,? or |/| to )${size}| or (?:smaller|larger))? ([^,().:]{2,60})(?:\(([^()]{1,80})\))?(?: ?[,;] ?([^.:]{1,120}))?\.?$`,
  'i'
)

/** `Medium humanoid (any race), any alignment` */
export function parseTypeLine(text: string): Partial<Creature> | undefined {
  const [, sizeWord = '', otherSize, type, subtype, alignment] = typeLine.exec(text) ?? []
  if (!type || type.split(' ').length > 7) return undefined
  return {
    size: findSize(sizeWord),
    type: type.trim(),
    ...(subtype && {subtype}),
    ...(alignment && {alignment}),
    ...(otherSize && {verbatim: {type: text}})
  }
}
