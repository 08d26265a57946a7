import type {Ability, Entry, EntryList} from './creature.js'
import type {Area, DamagePart} from './effect.js'

/** An entry's prose, with what was read from it. Rules, ratings, battles and exports use the data alone. */
export interface Action extends Entry {
  list: EntryList
  attack?: Attack
  /** What follows a hit, or the whole effect of an action that is no attack. */
  save?: Save
  /** Damage that needs no attack roll and allows no save. */
  damage?: DamagePart[]
  area?: Area
  /** How far an action that is no attack carries, in feet. */
  range?: number
  /** How many creatures or places it is aimed at, where that is more than one. */
  targets?: number
  uses?: Uses
  /** The ways to take an action that calls for others: a Multiattack, or a legendary "makes a tail attack". */
  routines?: Routine[]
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

export interface AttackRange {
  normal: number
  long?: number
}

export interface Save {
  ability: Ability
  dc: number
  /** After a failure. */
  damage: DamagePart[]
  /** What a success leaves of the damage. */
  onSave: 'half' | 'none'
  /** Lower case, the main one first. */
  conditions: string[]
}

/** `recharge` is the lowest d6 that brings it back. What comes back after a rest counts as once a day. */
export type Uses = {recharge: number} | {perDay: number}

export type Routine = Slot[]

/** So many uses, each of any of these actions, by their printed names. */
export interface Slot {
  count: number
  choices: string[]
  /** The count is an average, or depends on something else: "1d4 attacks", "as many as it has heads". */
  varies?: boolean
}
