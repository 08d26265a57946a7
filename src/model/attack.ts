import type {Dice} from './dice.js'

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

export interface DamagePart {
  dice: Dice
  /** Lower case: `fire`. Absent where the caster or a roll chooses it. */
  type?: string
}
