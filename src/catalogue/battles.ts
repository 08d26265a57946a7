import {type Rating, ratingOf} from '../battle/rating/rating.js'
import type {Side} from '../battle/sides.js'
import {type BattleOptions, type BattleResult, Simulation} from '../battle/simulate/simulation.js'
import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import type {FindSpell} from '../model/spell.js'
import type {Unit} from '../model/unit.js'
import {Catalogues} from './catalogues.js'

// Ratings and battles for programs, whose casters know the SRD's spells.

/** The measured rating of a creature or a unit, from its stat block alone. */
export function measuredRating(subject: Creature | Unit, {edition}: {edition?: Edition} = {}): Rating {
  return ratingOf(subject, srdSpells(edition))
}

/** Plays two sides against each other many times. The same battle always gives the same figures. */
export function simulateBattle(sides: [Side, Side], options: BattleOptions & {edition?: Edition} = {}): BattleResult {
  return new Simulation(sides, options, srdSpells(options.edition)).play().result()
}

function srdSpells(edition: Edition = 2014): FindSpell {
  const catalogues = Catalogues.of(edition)
  return (name) => catalogues.spell(name)
}
