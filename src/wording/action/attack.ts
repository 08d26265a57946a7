import {formatRoll} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {signed} from '../../model/numbers.js'
import {singleSpaced} from '../../rules/entries.js'
import {type DamageRoll, findDamageRolls} from './damage-rolls.js'

export interface AttackRange {
  normal: number
  long?: number
}

export interface Attack {
  kind: 'melee' | 'ranged' | 'melee or ranged'
  toHit: number
  /** In feet. */
  reach?: number
  range?: AttackRange
  /** What every hit does, without alternatives and riders. Empty for a net. */
  damage: DamagePart[]
}

/** What an author types in place of an attack's prose. A range may be text: `80/320 ft.` */
export interface TypedAttack {
  toHit: number
  damage: DamagePart[]
  reach?: number | undefined
  range?: AttackRange | string | number | undefined
}

/** An attack's bonus in either wording: `+4 to hit`, or `Attack Roll: +4`. */
export const attackBonus =
  /(?<=\bAttack(?:\sRoll)?[*_]{0,3}[:.][*_\s]{0,8})[+−–-]\s?\d{1,2}(?!\d)|(?<![\w+−–-])[+−–-]?\s?\d{1,2}(?=[*_]{0,3}\sto\shit\b)/i
// Not `\b`, which finds no boundary in `_Hit:_`.
export const hitLabel = /(?<![a-z])Hit[*_]{0,3}:[*_]{0,3}\s{0,3}|\bon\sa\shit[,:]\s/i
const attackLabel = /(?<![a-z])(melee\sor\sranged|melee|ranged)(?:\s[a-z]{1,12})?\sattack/i
const reachPattern = /\breach:?\s(\d{1,4})/i
const rangePattern = /\branged?:?\s(\d[\d,]{0,5})(?:\s?(?:ft\.?|feet)?\s?\/\s?(\d[\d,]{0,5}))?/i

/** Reads an attack from its prose, in the 2014 or the 2024 wording. Nothing where the text is no attack. */
export function readAttack(prose: string): Attack | undefined {
  const desc = singleSpaced(prose)
  const head = desc.slice(0, Math.min(400, hitLabel.exec(desc)?.index ?? desc.length))
  const bonus = attackBonus.exec(head)
  if (!bonus) return undefined
  const label = attackLabel.exec(head.slice(0, bonus.index))?.[1]?.toLowerCase()
  const reach = reachPattern.exec(head)?.[1]
  const range = readRange(head)
  // "Spell save DC 12, +4 to hit with spell attacks" has a bonus too.
  if (!label && !reach && !range && !hitLabel.test(desc)) return undefined
  const ranged = range !== undefined || (label?.endsWith('ranged') ?? false)
  const melee = !ranged || (label ? label.startsWith('melee') : reach !== undefined)
  return {
    kind: melee && ranged ? 'melee or ranged' : melee ? 'melee' : 'ranged',
    toHit: readBonus(bonus[0]),
    ...(reach !== undefined && {reach: Number(reach)}),
    ...(range && {range}),
    damage: hitRolls(desc).map(({dice, type}) => ({dice, ...(type && {type})}))
  }
}

/** The SRD's prose for an attack. With neither reach nor range it is a melee attack that reaches 5 feet. */
export function writeAttack({toHit, damage, reach, range}: TypedAttack): string {
  const kind = range === undefined ? 'Melee' : reach === undefined ? 'Ranged' : 'Melee or Ranged'
  const distances = [
    ...(kind === 'Ranged' ? [] : [`reach ${reach ?? 5} ft.`]),
    ...(range === undefined ? [] : [`range ${writeRange(range)}`])
  ]
  const parts = damage.map(({dice, type}) => `${formatRoll(dice)} ${type ? `${type} ` : ''}damage`)
  const hit = parts.length > 0 ? ` Hit: ${parts.join(' plus ')}.` : ''
  return `${kind} Weapon Attack: ${signed(toHit)} to hit, ${distances.join(' or ')}, one target.${hit}`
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
    if (endsHit) break
    const isAdded = /(?:\bplus|\band|\+)[\s*_]{0,4}$/i.test(between.slice(-10))
    // In "5 plus 3, or 2 plus 1 if…" the last part belongs to the alternative. In "5, or 6 if…, plus 3" it does not.
    const extendsAlternative = rolls.at(-1)?.end !== end && /^[\s*_]{0,4}(?:plus|and|\+)[\s*_]{0,4}$/i.test(between)
    if (rolls.length === 0 || (isAdded && !extendsAlternative)) rolls.push(roll)
    end = roll.end
  }
  return rolls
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

function writeRange(range: AttackRange | string | number): string {
  const feet = typeof range === 'object' ? range : readRange(`range ${String(range).trim()}`)
  return feet ? `${feet.normal}${feet.long === undefined ? '' : `/${feet.long}`} ft.` : String(range)
}
