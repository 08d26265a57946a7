import type {DamagePart} from './attack.js'
import type {Ability, Entry, EntryList} from './creature.js'
import {average} from './dice.js'
import type {Area} from './effect.js'
import {sum} from './numbers.js'

export type {Attack, AttackRange} from './attack.js'

/** An entry's prose, with what was read from it. Rules, ratings, battles and exports use the data alone. */
export interface Action extends Entry {
  list: EntryList
  /** What follows a hit, or the whole effect of an action that is no attack. */
  save?: Save
  /** Damage that needs no attack roll and allows no save. */
  damage?: DamagePart[]
  /** What a hit or an area imposes with no save: a grapple. */
  conditions?: string[]
  area?: Area
  /** How far an action that is no attack carries, in feet. */
  range?: number
  /** How many creatures or places it is aimed at, where that is more than one. A routine is made against each. */
  targets?: number
  uses?: Uses
  /** The entry that lists it as one of several, which share their uses: `Breath Weapons (Recharge 5–6)`. */
  group?: string
  /** For a spell that a whole unit casts: the entry that lists it. Those with one `pool` share their uses. */
  castFrom?: string
  pool?: string
  /** In legendary actions, where it is more than one. */
  cost?: number
  /** What takes the place of its figures at half hit points or fewer. `halved` halves whatever is rolled. */
  bloodied?: Pick<Action, 'attack' | 'save' | 'damage'> & {halved?: boolean}
  /** The ways to take an action that calls for others: a Multiattack, or a legendary "makes a tail attack". */
  routines?: Routine[]
  /** What a trait or a reaction does in a fight. */
  role?: Role
  /** What must be so before it works. */
  needs?: Need
  /** How far a charge must run, in feet. */
  approach?: number
  /** What a target goes on taking each turn: a wound, flames, or a swallower's acid. */
  lingering?: DamagePart[]
  /** It clings to its target, so that what lingers takes the place of further attacks. */
  attaches?: boolean
  /** What a hit or a Multiattack adds only at times: after a charge, or if both claws hit. */
  occasional?: DamagePart[]
  /** Its hit points each turn, and the types of damage that stop it for a turn. */
  regains?: {amount: number; stoppedBy: string[]}
  /** A legendary action that cannot be repeated in a round. */
  oncePerRound?: boolean
}

/**
 * `included` is damage that its attacks already show. `elusive` makes it hard to attack: it hides, or is unseen at times.
 * One that is `invisible` stays so as it attacks.
 */
export type Role =
  | 'pack tactics'
  | 'advantage'
  | 'magic weapons'
  | 'included'
  | 'extra damage'
  | 'extra attack'
  | 'bonus action'
  | 'aura'
  | 'retaliation'
  | 'death burst'
  | 'regeneration'
  | 'legendary resistance'
  | 'last stand'
  | 'elusive'
  | 'invisible'
  | 'parry'

/** `hold` is a target that it has grappled or swallowed, `ally` one that an ally stands beside, and `occasion` anything else. */
export type Need = 'ally' | 'charge' | 'surprise' | 'hold' | 'prone' | 'helpless' | 'water' | 'occasion'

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

export function averageDamage(damage: DamagePart[] = []): number {
  return sum(damage.map(({dice}) => average(dice)))
}

/** The most that a hit with one of these does, on average. */
export function strongestHit(actions: Action[]): number {
  return actions.reduce((most, {attack}) => Math.max(most, averageDamage(attack?.damage)), 0)
}
