import {Memo} from '../../model/memo.js'
import type {FindSpell} from '../../model/spell.js'
import type {Side} from '../sides.js'
import {type BattleOptions, type BattleResult, Simulation} from './simulation.js'

/** Gives the text that `make` gave for this key in an earlier build, or else calls it. */
export type Remember = (key: string, make: () => string) => string

/** What a book lends to its battles. */
export interface Referee {
  findSpell: FindSpell
  onProgress?: (message: string) => void
  remember?: Remember
}

interface Options extends BattleOptions {
  /** It ends early if one side wins the first so many fights. */
  decisiveFights?: number
}

// A preview builds its book again at each save, and the same battle always gives the same figures.
const tallies = new Memo<string>(500)

/** A battle's result. It is played only if its figures are new. */
export function simulate(sides: [Side, Side], options: Options, referee: Referee): BattleResult {
  const {findSpell, onProgress, remember = (_, make) => make()} = referee
  const {decisiveFights} = options
  const simulation = new Simulation(sides, options, findSpell)

  function play(): string {
    const isDecided = decisiveFights && simulation.play(decisiveFights).isOneSided
    while (!isDecided && !simulation.isOver) {
      const progress = simulation.playPart()
      onProgress?.(progress)
    }
    return JSON.stringify(simulation.tally)
  }

  const key = `${decisiveFights} ${simulation.inputs()}`
  simulation.tally = JSON.parse(tallies.get(key, () => remember(key, play)))
  return simulation.result()
}
