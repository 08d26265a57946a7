import type {Attack, AttackRange} from '../../model/action.js'
import type {Entry} from '../../model/creature.js'
import {formatRoll, mean} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {signed} from '../../model/numbers.js'
import {singleSpaced} from '../patterns.js'
import {type DamageRoll, damagePart, findDamageRolls, formatDamage} from './damage-rolls.js'

/** What an author types in place of an attack's prose. A range may be text: `80/320 ft.` */
export interface TypedAttack {
  toHit: number
  damage: DamagePart[]
  reach?: number | undefined
  range?: AttackRange | string | number | undefined
}

const kindLabels = {melee: 'Melee', ranged: 'Ranged', 'melee or ranged': 'Melee or Ranged'}

/** An attack's bonus in either wording: `+4 to hit`, or `Attack Roll: +4`. */
export const attackBonus =
  /(?<=\bAttack(?:\sRoll)?[*_]{0,3}[:.][*_\s]{0,8})[+−–-]\s?\d{1,2}(?!\d)|(?<![\w+−–-])[+−–-]?\s?\d{1,2}(?=[*_]{0,3}\sto\shit\b)/i
// Not `\b`, which finds no boundary in `_Hit:_`.
export const hitLabel = /(?<![a-z])Hit[*_]{0,3}:[*_]{0,3}\s{0,3}|\bon\sa\shit[,:]\s/i
// `Melee Spell Attack`, `Melee Weapon or Ranged Attack`
const attackLabel = /(?<![a-z])(melee(?:\s[a-z]{1,12})?\sor\sranged|melee|ranged)(?:\s[a-z]{1,12})?\sattack/i
const whenBloodied =
  'if (?:the (?!target)\\w+|it) (?:(?:has|is at) half (?:of )?its (?:hit points|hp) or (?:fewer|less)|is bloodied)'
const bloodiedHit = new RegExp(
  `(?:,? |—)or (?<inline>\\d[^.]{0,200}?) ${whenBloodied}(?<shared>, plus [^.]{1,100})?|${whenBloodied}, a hit deals (?<restated>[^.]{1,200})`,
  'i'
)
// `plus 24 (7d6) poison damage, or half as much with a successful DC 15 Constitution saving throw`
const halvedBySave = /^,? (?:or half|halved)\b[^.]{0,60}\b(?:DC|sav)/i
// `plus 2 (1d4) slashing damage if the attack roll had advantage`. Nearly every target is a creature.
const onCondition = /^[*_]{0,3} (?:if(?! (?:the target|it) is a creature)|when|while|against|on a critical)\b/i
// `plus`, `and an extra`
const addsToHit = /(?:\bplus|\band|\+)(?: an (?:extra|additional))?[\s*_]{0,4}$/i
// `, or 20 (4d8 + 2) piercing damage if the target is prone`. How a weapon is held is no occasion.
const otherHit =
  /(?:,? |—)or (?<damage>\d[^.]{0,100}? damage) (?:if|when|while|against) (?![^.,]{0,40}\b(?:hands|two-handed|melee|ranged?|thrown)\b)/i
const inFeet = String.raw`\s?(?:ft\b\.?|feet\b|foot\b|['’])`
/** `reach 5 ft.` */
export const labelledReach = new RegExp(String.raw`\b(?<label>reach:?\s)(?<feet>\d{1,4})(?:${inFeet})?`, 'i')
/** The terse `to hit, 5 ft.` or `to hit 10 ft. reach`, but no range such as `20 ft./60 ft.` */
export const bareReach = new RegExp(
  String.raw`(?<=\bto\shit[*_]{0,3}),?\s(?<feet>\d{1,3})${inFeet}(?!\.?\s?\/)(?:\sreach\b)?`,
  'i'
)
const rangePattern = /\branged?:?\s(\d[\d,]{0,5})(?:\s?(?:ft\.?|feet)?\s?\/\s?(\d[\d,]{0,5}))?/i

/** Reads an attack from its prose, in the 2014 or the 2024 wording. Nothing where the text is no attack. */
export function readAttack(prose: string): Attack | undefined {
  const desc = singleSpaced(prose)
  const head = desc.slice(0, Math.min(400, hitLabel.exec(desc)?.index ?? desc.length))
  const bonus = attackBonus.exec(head)
  if (!bonus) return undefined
  const label = attackLabel.exec(head.slice(0, bonus.index))?.[1]?.toLowerCase()
  const reach = (labelledReach.exec(head) ?? (label === 'melee' ? bareReach.exec(head) : null))?.groups?.feet
  const range = readRange(head)
  // "Spell save DC 12, +4 to hit with spell attacks" has a bonus too.
  if (!label && !reach && !range && !hitLabel.test(desc)) return undefined
  return {
    kind: attackKind(label, reach !== undefined, range !== undefined),
    toHit: readBonus(bonus[0]),
    ...(reach !== undefined && {reach: Number(reach)}),
    ...(range && {range}),
    damage: splitHit(desc).always
  }
}

/** Whether an attack is labelled as made with no weapon. The wording of 2024 does not say. */
export function isSpellAttack({desc}: Entry): boolean {
  return /\bspell\sattack$/i.test(attackLabel.exec(desc)?.[0] ?? '')
}

/** An attack that an author typed, as data. With neither reach nor range it is a melee attack that reaches 5 feet. */
export function typedAttack({toHit, damage, reach, range}: TypedAttack): Attack {
  if (range === undefined) return {kind: 'melee', toHit, reach: reach ?? 5, damage}
  return {kind: attackKind(undefined, reach !== undefined, true), toHit, reach, range: typedRange(range), damage}
}

/** The SRD's prose for an attack. */
export function writeAttack(typed: TypedAttack): string {
  const {kind, toHit, reach, range, damage} = typedAttack(typed)
  const distances = []
  if (kind !== 'ranged') distances.push(`reach ${reach} ft.`)
  if (kind !== 'melee') distances.push(`range ${range ? formatRange(range) : typed.range}`)
  const hit = damage.length > 0 ? ` Hit: ${formatDamage(damage, formatRoll, 'damage')}.` : ''
  return `${kindLabels[kind]} Weapon Attack: ${signed(toHit)} to hit, ${distances.join(' or ')}, one target.${hit}`
}

/** The rolls that follow `Hit:` and are joined by "plus", whatever alternatives stand between them. */
export function hitRolls(desc: string): DamageRoll[] {
  const label = hitLabel.exec(desc)
  let end = label ? label.index + label[0].length : 0
  const rolls: DamageRoll[] = []
  for (const roll of findDamageRolls(desc)) {
    if (roll.start < end) continue
    const between = desc.slice(end, roll.start)
    const endsHit = /\bsav(?:e|ing)\b/i.test(between) || ((label || rolls.length > 0) && /\.(?:\s|$)/.test(between))
    if (endsHit || (rolls.length > 0 && halvedBySave.test(desc.slice(roll.end, roll.end + 90)))) break
    const isListed = between === ', ' && /^,? and \d/.test(desc.slice(roll.end, roll.end + 8))
    const isAdded = isListed || addsToHit.test(between.slice(-24))
    // In "5 plus 3, or 2 plus 1 if…" the last part belongs to the alternative. In "5, or 6 if…, plus 3" it does not.
    const extendsAlternative = rolls.at(-1)?.end !== end && /^[\s*_]{0,4}(?:plus|and|\+)[\s*_]{0,4}$/i.test(between)
    if (rolls.length === 0 || (isAdded && !extendsAlternative)) rolls.push(roll)
    end = roll.end
  }
  return rolls
}

/** What every hit deals, and what is added only on some condition. */
export function splitHit(desc: string): {always: DamagePart[]; atTimes: DamagePart[]} {
  const rolls = hitRolls(desc)
  const conditional = rolls.slice(1).filter(({end}) => onCondition.test(desc.slice(end, end + 50)))
  const always = rolls.filter((roll) => !conditional.includes(roll))
  return {always: always.map(damagePart), atTimes: conditional.map(damagePart)}
}

/** The dice that a larger hit, dealt on some condition, adds to the usual one. None where its dice are of another size. */
export function readLargerHit(text: string): DamagePart[] {
  const [first] = hitRolls(text)
  const [sentence = ''] = text.slice(first?.end ?? text.length).split(/\.\s|\bsav(?:e|ing)\b/)
  const other = otherHit.exec(sentence)
  if (!first || !other) return []
  const usual = splitHit(text.slice(0, first.end + other.index)).always
  const larger = splitHit(`Hit: ${other.groups?.damage}`).always
  return larger.flatMap((part, place) => {
    const before = usual[place]?.dice
    if (!before) return part
    const {count, sides, bonus} = part.dice
    const dice = {count: count - before.count, sides, bonus: bonus - before.bonus}
    return sides === before.sides && dice.count >= 0 && mean(dice) > 0 ? {...part, dice} : []
  })
}

/** A swarm's lesser hit: `, or 5 (2d4) piercing damage if the swarm has half of its hit points or fewer`. */
export function readBloodiedHit(text: string): DamagePart[] | undefined {
  const {inline, restated, shared = ''} = bloodiedHit.exec(text)?.groups ?? {}
  const damage = splitHit(`Hit: ${inline ?? restated ?? ''}${shared}`).always
  return damage.length > 0 ? damage : undefined
}

export function readBonus(text: string): number {
  const size = Number(text.replace(/\D/g, ''))
  return /[−–-]/.test(text) ? 0 - size : size
}

function readRange(text: string): AttackRange | undefined {
  const [, normal, long] = rangePattern.exec(text) ?? []
  const feet = (digits: string) => Number(digits.replaceAll(',', ''))
  return normal === undefined ? undefined : {normal: feet(normal), ...(long !== undefined && {long: feet(long)})}
}

function attackKind(label: string | undefined, hasReach: boolean, hasRange: boolean): Attack['kind'] {
  if (!hasRange && !label?.endsWith('ranged')) return 'melee'
  const isMelee = label ? label.startsWith('melee') : hasReach
  return isMelee ? 'melee or ranged' : 'ranged'
}

function typedRange(range: AttackRange | string | number): AttackRange | undefined {
  return typeof range === 'object' ? range : readRange(`range ${String(range).trim()}`)
}

function formatRange({normal, long}: AttackRange): string {
  return long === undefined ? `${normal} ft.` : `${normal}/${long} ft.`
}
