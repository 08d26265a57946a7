import type {FindSpell} from '../../model/spell.js'
import type {Side} from '../sides.js'
import {type BattleOptions, type BattleResult, Simulation} from './simulation.js'

// A preview builds its book again at each save, and the same battle always gives the same figures.
const remembered = new Map<string, BattleResult>()
const mostRemembered = 200

/** Plays a battle to its end. `play` may stop sooner. */
export function simulate(
  sides: [Side, Side],
  options: BattleOptions,
  findSpell: FindSpell,
  play: (simulation: Simulation) => void = (simulation) => simulation.play()
): BattleResult {
  const simulation = new Simulation(sides, options, findSpell)
  const key = simulation.inputs()
  const known = remembered.get(key)
  if (known) return known
  play(simulation)
  if (remembered.size >= mostRemembered) remembered.clear()
  const result = simulation.result()
  remembered.set(key, result)
  return result
}
