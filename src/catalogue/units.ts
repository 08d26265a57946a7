import {createRatedUnit, type RatedUnitOptions} from '../battle/rated-unit.js'
import {ProblemError} from '../diagnostics/problem.js'
import {didYouMean} from '../diagnostics/suggest.js'
import type {Creature} from '../model/creature.js'
import type {Unit} from '../model/unit.js'
import {Catalogues} from './catalogues.js'

/** A mount or a leader may be given by its name in the SRD. */
export interface SrdUnitOptions extends Omit<RatedUnitOptions, 'mount' | 'leader'> {
  mount?: Creature | string
  leader?: Creature | string
}

/** So many of one creature, played as one, with the SRD's spells. Throws a `ProblemError` where something will not do. */
export function createSrdUnit(member: Creature, options: SrdUnitOptions = {}, catalogues = Catalogues.of(2014)): Unit {
  const [mount, leader] = [options.mount, options.leader].map((given) =>
    typeof given === 'string' ? srdCreature(given, catalogues) : given
  )
  const {findSpell = (name) => catalogues.spell(name)} = options
  return createRatedUnit(member, {...options, findSpell, mount, leader})
}

export function srdCreature(name: string, catalogues: Catalogues): Creature {
  const creature = catalogues.creature(name)
  if (creature) return creature
  const names = catalogues.all('creatures').map((each) => each.name.toLowerCase())
  const fix = didYouMean(name, names) || ' Only the SRD is known here: see `musterbook list creatures`.'
  throw new ProblemError('unknown-creature', `Unknown creature \`${name}\`.${fix}`)
}
