import {Memo} from '../../model/memo.js'
import type {FindSpell} from '../../model/spell.js'
import type {Side} from '../sides.js'
import {type BattleOptions, type BattleResult, Simulation} from './simulation.js'

// A preview builds its book again at each save, and the same battle always gives the same figures.
const results = new Memo<BattleResult>(500)

/** A battle's result, once `play` has taken it as far as it wants. */
export function simulate(
  sides: [Side, Side],
  options: BattleOptions,
  findSpell: FindSpell,
  play: (simulation: Simulation) => void
): BattleResult {
  const simulation = new Simulation(sides, options, findSpell)
  return results.get(simulation.inputs(), () => {
    play(simulation)
    return simulation.result()
  })
}
