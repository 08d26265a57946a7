import {sum} from '../model/numbers.js'
import type {FindSpell} from '../model/spell.js'
import {type Difficulty, partyDifficulty} from './difficulty.js'
import {ratingOf} from './rating/rating.js'
import {type Side, withLeaders} from './sides.js'

/** How hard the last side is for a party that fights beside the first, or alone where there is only one. */
export function encounterDifficulty(sides: Side[], levels: number[], findSpell: FindSpell): Difficulty {
  const totals = sides.map((side) => sideExperience(side, findSpell))
  const [foes = 0, allies = 0] = totals.reverse()
  return partyDifficulty(levels, foes, allies)
}

function sideExperience(side: Side, findSpell: FindSpell): number {
  return sum(withLeaders(side).forces.map(({subject, count = 1}) => count * ratingOf(subject, findSpell).xp))
}
