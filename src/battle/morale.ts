import {saveModifier} from '../model/creature.js'
import {clamp} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'

/** How many of a d20's faces fail a bloodied unit's Wisdom save. */
export function moraleFailures({block, defenses, houseRules}: Unit, isLed: boolean): number {
  const bonus = saveModifier(block, 'wis')
  const leaderBonus = isLed ? (defenses.leaderBonus ?? 0) : 0
  return clamp(houseRules.moraleDc - bonus - leaderBonus - 1, 0, 20)
}
