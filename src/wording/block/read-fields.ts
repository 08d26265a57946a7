import {experience, parseChallenge, proficiencyBonus} from '../../model/challenge.js'
import type {Creature, VerbatimLine} from '../../model/creature.js'
import {parseInteger} from '../../model/numbers.js'
import {isConditionList} from '../vocabulary.js'
import {parseArmorClass, parseBonuses, parseHitPoints, parseSenses, toSaves, toSkills} from './figures.js'
import type {Field} from './labels.js'

const amount = String.raw`\d{1,3}(?:[, ]\d{3}){1,3}|\d{1,9}`
// `+3 (13)`
const initiativePattern = /^(?<bonus>[+−–-]? ?\d{1,2})(?: ?\((?<score>\d{1,2})\)|(?=$| \())/
// `1/4`, `.5`, `12` or `½`
const ratingPattern = /^(?:\d{1,2} ?[/⁄] ?\d|\d{0,2}\.\d{1,3}|\d{1,2}|[½¼⅛])(?![\da-z/+–-]|[.,]\d)/
// `450 XP` or `XP 450`
const xpPattern = new RegExp(String.raw`(?<![\d,.])(?<before>${amount}) ?XP|XP:? ?(?<after>${amount})`, 'i')
// `PB +2`
const bonusPattern = /(?:PB|Proficiency Bonus):? ?\+?(?<digits>\d{1,2})/i
const nothing = /^(?:[—–−-]{0,3}|none|n\/a)\.?$/i

/** What one labelled line says. A line that says more than its figures also comes back word for word. */
export function readField({kind, label, value}: Field): Partial<Creature> {
  const keep = (line: VerbatimLine, isWhole: boolean) => (isWhole ? {} : {verbatim: {[line]: value}})
  const asText = {extraLines: [{label, text: value || '—'}]}
  if (kind === 'extra' || kind === 'scores') return asText
  if (nothing.test(value)) return keep('challenge', kind !== 'challenge' || value === '')
  switch (kind) {
    case 'ac':
    case 'hp': {
      const {isWhole, ...figures} = kind === 'ac' ? parseArmorClass(value) : parseHitPoints(value)
      return {...figures, ...keep(kind, isWhole)}
    }
    case 'initiative': {
      const match = initiativePattern.exec(value)
      const {bonus, score} = match?.groups ?? {}
      const initiative = parseInteger(bonus)
      return {initiative, ...keep(kind, match?.[0] === value && (!score || Number(score) - 10 === initiative))}
    }
    case 'saves': {
      const {pairs, isWhole} = parseBonuses(value)
      const saves = Object.assign({}, ...pairs.map((pair) => toSaves([pair])))
      return {saves, ...keep(kind, isWhole && toSaves(pairs) !== undefined)}
    }
    case 'skills': {
      const {pairs, isWhole} = parseBonuses(value)
      return {skills: toSkills(pairs), ...keep(kind, isWhole)}
    }
    case 'immunities':
      return readImmunities(value)
    case 'senses': {
      const {senses, passivePerception} = parseSenses(value)
      return {...(senses && {senses}), passivePerception}
    }
    case 'challenge': {
      const {isWhole, ...figures} = readChallenge(value)
      return {...figures, ...keep(kind, isWhole)}
    }
    case 'proficiencyBonus': {
      const bonus = parseInteger(value)
      return bonus === undefined ? asText : {proficiencyBonus: bonus}
    }
    default:
      return {[kind]: value}
  }
}

/** `Fire, Poison; Charmed, Poisoned` */
function readImmunities(value: string): Partial<Creature> {
  const starts = [0, ...[...value.matchAll(/[,;]/g)].map(({index}) => index + 1)]
  const start = starts.find((index) => isConditionList(value.slice(index, index + 20))) ?? value.length + 1
  const [damage, conditions] = [value.slice(0, Math.max(0, start - 1)), value.slice(start).trim()]
  return {...(damage && {damageImmunities: damage}), ...(conditions && {conditionImmunities: conditions})}
}

/** `2 (450 XP)` or `2 (XP 450; PB +2)`. XP and PB are kept only where they do not follow from the rating. */
function readChallenge(value: string): Pick<Creature, 'cr' | 'xp' | 'proficiencyBonus'> & {isWhole: boolean} {
  const rating = ratingPattern.exec(value)?.[0] ?? ''
  const cr = parseChallenge(rating)
  if (cr === undefined) return {isWhole: false}
  const rest = value.slice(rating.length)
  const xpMatch = xpPattern.exec(rest)
  const bonusMatch = bonusPattern.exec(rest)
  const xp = parseInteger(xpMatch?.groups?.before ?? xpMatch?.groups?.after)
  const bonus = parseInteger(bonusMatch?.groups?.digits)
  return {
    cr,
    xp: xp === experience(cr) ? undefined : xp,
    proficiencyBonus: bonus === proficiencyBonus(cr) ? undefined : bonus,
    isWhole: /^[ (),;.]*$/.test(rest.replace(xpPattern, '').replace(bonusPattern, ''))
  }
}
