import {stepsBetween} from '../model/challenge.js'
import type {Creature} from '../model/creature.js'
import type {FindSpell} from '../model/spell.js'
import type {Unit, UnitOptions} from '../model/unit.js'
import {createUnit} from '../rules/create-unit.js'
import {fitUnit} from './fit.js'
import {ratingOf} from './rating/rating.js'

export interface RatedUnitOptions extends UnitOptions {
  /** `measured` prints the measured rating alone, where a mob would print its rule's. */
  challenge?: 'rules' | 'measured'
  /** Scales hit points and damage until it measures this rating. */
  fit?: number
}

/** A rule's rating that is this far from the measured one would mislead by itself. */
const misleadingSteps = 2

/** A unit with the rating that its stat block prints: the typed one, the measured one, or its rule's. */
export function createRatedUnit(member: Creature, options: RatedUnitOptions & {findSpell: FindSpell}): Unit {
  const {challenge, fit, overrides, findSpell} = options
  const unit = fit === undefined ? createUnit(member, options) : fitUnit(member, options, fit)
  const {measured, working} = ratingOf(unit, findSpell)
  const block = {...unit.block}
  if (overrides?.cr === undefined) {
    if (block.cr === undefined || challenge === 'measured' || fit !== undefined) block.cr = measured
    else if (stepsBetween(block.cr, measured) >= misleadingSteps) block.playsAs = measured
  }
  return {...unit, block, working: [...unit.working, ...working]}
}
