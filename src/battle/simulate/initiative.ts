import {mostCombatants} from '../sides.js'
import type {Combatant} from './combatant.js'
import type {Roller} from './dice.js'

/** The coin that breaks a tie has so many sides, so that it hardly ever ties itself. */
const coinSides = 1_000_000

/** The order of turns. A roll, its coin and its owner make one number, as numbers sort several times quicker. */
export class Initiative {
  private readonly keys: Float64Array
  private readonly order: Combatant[]

  constructor(private readonly combatants: Combatant[]) {
    this.keys = new Float64Array(combatants.length)
    this.order = [...combatants]
  }

  /** Highest first. The list is reused. */
  roll(roller: Roller): Combatant[] {
    const {combatants, keys, order} = this
    for (let index = 0; index < keys.length; index++) {
      const total = roller.die(20) + (combatants[index] as Combatant).troop.fighter.initiative
      keys[index] = (roller.index(coinSides) - total * coinSides) * mostCombatants + index
    }
    keys.sort()
    for (let place = 0; place < keys.length; place++) {
      const key = keys[place] as number
      order[place] = combatants[key - Math.floor(key / mostCombatants) * mostCombatants] as Combatant
    }
    return order
  }
}
