import type {Attack} from '../model/action.js'
import {mean} from '../model/dice.js'
import {splitUsage} from '../model/entries.js'
import {clamp, sum} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'
import {timesUsed, turnOf} from '../rules/turn.js'

export const armorClasses = Array.from({length: 13}, (_, step) => 10 + step)

/** What one attack deals on average, against each of `armorClasses`. */
interface AttackAverages {
  name: string
  /** How many rolls the figures stand for: all that a turn allows against one creature. */
  times: number
  fresh: number[]
  /** Absent where wounds do not weaken it. */
  bloodied?: number[]
  /** Whether a hit also calls for a save against damage, which the figures leave out. */
  hasSave: boolean
}

/** With these, a unit's attack rolls can be skipped. */
export function averagesByAc({actions}: Unit): AttackAverages[] {
  const turn = turnOf(actions)
  return turn.attacks.flatMap((action) => {
    const {name, attack, bloodied, save} = action
    if (!attack || attack.damage.length === 0) return []
    const times = timesUsed(turn, action)
    const against = (each: Attack, share: number) =>
      armorClasses.map((ac) => Math.floor((times * share * inTwentyRolls(each, ac)) / 20))
    return {
      name: splitUsage(name).title,
      times,
      fresh: against(attack, 1),
      bloodied: bloodied && against(bloodied.attack ?? attack, bloodied.halved ? 0.5 : 1),
      hasSave: Boolean(save?.damage.length)
    }
  })
}

/** The damage of all the d20's faces together. A 1 misses, and a 20 hits and doubles the dice. */
function inTwentyRolls({toHit, damage}: Attack, ac: number): number {
  const hits = 21 - clamp(ac - toHit, 2, 20)
  const hit = Math.max(0, sum(damage.map(({dice}) => mean(dice))))
  const extraDice = sum(damage.map(({dice}) => mean({...dice, bonus: 0})))
  return hits * hit + extraDice
}
