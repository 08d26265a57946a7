import {nameKey} from '../diagnostics/name-key.js'
import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import type {Action} from './action.js'
import {abilityModifier, type Creature, type CreatureChanges} from './creature.js'
import type {FormationRule, HouseRules} from './house-rules.js'
import {clamp, half} from './numbers.js'
import type {FindSpell} from './spell.js'

export const ruleSetNames = ['mob', 'platoon'] as const
export type RuleSet = (typeof ruleSetNames)[number]

/** The traits that a rule set may give a unit. */
export type UnitTrait =
  | 'unit'
  | 'massResistance'
  | 'unitResistance'
  | 'multiBodied'
  | 'areaWeakness'
  | 'unitDestroyer'
  | 'bloodied'
  | 'formation'
  | 'leader'

export interface UnitOptions {
  name?: string
  rules?: RuleSet
  count?: number
  /** How many attacks a mob splits its damage into. Unless given, one for every 20 members, up to four. */
  multiattack?: number
  /** How a mob takes area damage. */
  area?: 'save' | 'platoon'
  /** What each member rides. */
  mount?: Creature
  leader?: Creature
  /** How many members work each weapon. */
  crew?: number
  /** Factors for the computed hit points and damage. What is typed stays. */
  scale?: {hp?: number; damage?: number}
  /** Gives the figures of the spells that a member casts. */
  findSpell?: FindSpell
  /** What is typed on the unit itself. It prints as typed, and what depends on it follows. */
  overrides?: CreatureChanges
  houseRules?: HouseRules
}

/** Plain data, safe to pass through JSON. */
export interface Unit {
  name: string
  rules: RuleSet
  count: number
  area: 'save' | 'platoon'
  /** With its mount, if it has one. */
  member: Creature
  leader?: Creature
  /** Exactly what prints. */
  block: Creature
  /** The block's traits and actions, with their figures. */
  actions: Action[]
  /** The printed name of each trait that the rules gave it. Ask this, and not `rules`, how a unit behaves. */
  traits: Partial<Record<UnitTrait, string>>
  hp: number
  /** One member's hit points, which are the most that an attack deals under Unit Resistance. */
  memberHp: number
  /** Of its space, in feet. A platoon's is that of its first formation. */
  side: number
  /** Empty for a mob. */
  formations: Formation[]
  defenses: Defenses
  houseRules: HouseRules
  working: Step[]
}

/** What protects a creature from area effects. The lists hold damage types, `spells` or `all`. */
export interface Defenses {
  resistances: string[]
  immunities: string[]
  vulnerabilities: string[]
  conditionImmunities: string[]
  magicResistance: boolean
  evasion: boolean
  massResistance: boolean
  /** The members' type, in lower case, for effects that touch only some types. */
  creatureType?: string
  /** What its leader adds to Wisdom saves. */
  leaderBonus?: number
  /** True where its Bloodied trait was removed, so that wounds give it no resistance. */
  neverBloodied?: boolean
}

export interface Formation extends FormationRule {
  side: number
}

/** One line of the working behind a figure. */
export interface Step {
  field: string
  text: string
  source: 'original' | 'ours' | 'override' | 'house'
}

/** Whether it takes area damage by the ground that an effect covers, in place of a saving throw. */
export function takesAreaRule({area}: Pick<Unit, 'area'>): boolean {
  return area !== 'save'
}

export function membersLost({count, hp}: Pick<Unit, 'count' | 'hp'>, damage: number): number {
  return clamp(Math.floor((damage * count) / hp), 0, count)
}

/** A unit is bloodied at this many hit points or fewer. */
export function bloodiedAt({hp}: Pick<Unit, 'hp'>): number {
  return half(hp)
}

/** What a bloodied platoon loses to a failed morale save. */
export function moraleLoss({hp, houseRules}: Pick<Unit, 'hp' | 'houseRules'>): number {
  // A tenth is inexact, and must not leave a whole number just short.
  return Math.floor(hp * houseRules.moraleLoss + 1e-6)
}

/** What a leader adds to its unit's Wisdom saves. */
export function leaderBonus(leader: Creature): number {
  return Math.max(1, abilityModifier(leader, 'cha'))
}

/** What a condition does to a platoon for each target, in place of its effect. */
export function conditionDamage({memberHp}: Pick<Unit, 'memberHp'>): number {
  return Math.max(1, half(memberHp))
}

/** By id or name. With none given it is the one that the unit starts in. A mob has none. */
export function findFormation({formations}: Pick<Unit, 'formations'>, wanted?: string): Formation | undefined {
  if (!wanted || formations.length === 0) return formations[0]
  const found =
    formations.find(({id}) => id === wanted) ??
    formations.find(({id, name}) => [id, name].map(nameKey).includes(nameKey(wanted)))
  if (found) return found
  const ids = formations.map(({id}) => id)
  const fix = findFix(wanted, ids)
  const message = `Unknown formation \`${wanted}\`, expected one of ${ids.join(', ')}.${askAbout(fix)}`
  throw new ProblemError('invalid-value', message, undefined, fix)
}
