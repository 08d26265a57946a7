import type {DamagePart} from './attack.js'
import type {Ability} from './creature.js'
import type {Dice} from './dice.js'

export type {DamagePart}

/** An area as its text gives it, in feet. The area rule reduces these to sphere, cone, cube and line. */
export type Area =
  | {shape: 'sphere' | 'cylinder' | 'emanation' | 'circle'; radius: number}
  | {shape: 'cone'; length: number}
  | {shape: 'cube' | 'square'; side: number}
  | {shape: 'line'; length: number; width: number}
  | {shape: 'wall'; length: number}

/** A spell, a breath or anything else that covers an area. */
export interface Effect {
  /** `Fireball`, or `Fire Breath` for a creature's action. */
  name: string
  /** The creature whose action this is. */
  creature?: string
  breath?: boolean
  area: Area
  /** How many such areas one use makes. */
  areas?: {count: number; joined: boolean}
  /** A cap on targets makes it no area effect. `pool` is a cap in hit points (Sleep). */
  cap?: {targets: number} | {pool: Dice}
  damage: DamagePart[]
  /** Its text deals damage that could not be read. */
  unreadDamage?: boolean
  /** Absent where no saving throw is allowed. */
  save?: Ability
  /** What a successful save leaves of the damage. Half unless given. */
  onSave?: 'half' | 'none'
  dc?: number
  /** Lower case, the main one first. */
  conditions: string[]
  /** The only types of creature that it affects, in lower case. */
  types?: string[]
  /** The types that it never affects. */
  spares?: string[]
  /** Applies again while it lasts. */
  lasting?: boolean
  level?: number
  classes?: string[]
}

/** What an effect does to one creature, wherever it falls. */
export type Impact = Omit<Effect, 'area'>

/** Fog and darkness do not, and would only pad a table. */
export function actsOnCreatures({damage, save, conditions}: Effect): boolean {
  return damage.length > 0 || conditions.length > 0 || save !== undefined
}

/** The one figure that gives an area's size, in feet: its radius, its side or its length. */
export function extentOf(area: Area): number {
  if ('radius' in area) return area.radius
  return 'side' in area ? area.side : area.length
}
