import {sum} from '../../model/numbers.js'
import {type Fighter, withRole} from '../fighter.js'
import {type Allowance, creatureAllowances} from './allowances.js'
import {measureOffense, type Offense, roundsRated} from './offense.js'
import {unitAllowances} from './unit-allowances.js'
import {fittedWeights} from './weights.js'

/** Every figure behind a measured rating. */
export interface Measurement {
  /** With what it regains in a fight. */
  hp: number
  offense: Offense
  /** What its AC and its accuracy multiply its strength by. */
  armor: number
  accuracy: number
  allowances: Allowance[]
  strength: number
  /** Not rounded to a row of the XP table. */
  exactXp: number
}

/** Strength is staying power times damage, so doubling either does the same. XP follows from it by one power law. */
export function measure(fighter: Fighter, weights = fittedWeights): Measurement {
  const regained = sum(withRole(fighter, 'regeneration').map(({regains}) => regains?.amount ?? 0))
  const hp = fighter.hp + regained * roundsRated
  const offense = measureOffense(fighter, weights)
  const armor = Math.exp(weights.armor * fighter.ac)
  const accuracy = Math.exp(weights.accuracy * offense.accuracy)
  const allowances = [...creatureAllowances(fighter, weights), ...unitAllowances(fighter)]
  const strength = allowances.reduce((product, [, factor]) => product * factor, hp * offense.damage * armor * accuracy)
  const exactXp = Math.exp(weights.scale) * strength ** weights.exponent
  return {hp, offense, armor, accuracy, allowances, strength, exactXp}
}
