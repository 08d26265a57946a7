import {ProblemError} from '../diagnostics/problem.js'
import type {Creature, Entry, Size} from '../model/creature.js'
import {average} from '../model/dice.js'
import {mapEntryLists} from '../model/entries.js'
import {singleSpaced} from '../wording/patterns.js'
import {crowdKind} from '../wording/unit/inherit.js'

/** A creature with every figure that the rules need. */
export type Member = Creature & Required<Pick<Creature, 'size' | 'hp' | 'cr'>>

const neededFigures = [
  {key: 'size', title: 'size', example: 'size: Medium'},
  {key: 'hp', title: 'hit points', example: 'hp: 11'},
  {key: 'cr', title: 'challenge rating (CR)', example: 'cr: 1/4'}
] as const

export function checkMember(creature: Creature): Member {
  const who = creature.name ? `\`${creature.name}\`` : 'The member'
  const crowd = crowdKind(creature)
  if (crowd) {
    throw new ProblemError(
      'member-is-swarm',
      `${who} is already a ${crowd}, and a swarm or a unit cannot be a member. Use the single creature that it is made of, with a larger \`count\`.`
    )
  }
  const hp = creature.hp ?? (creature.hitDice && average(creature.hitDice))
  const member = {...mapEntryLists(creature, (entries) => entries.map(tidy)), hp: hp || undefined}
  const missing = neededFigures.filter(({key}) => member[key] === undefined)
  if (missing.length === 0) return member as Member
  const figures = missing.map(({title}) => title).join(' and no ')
  const examples = missing.map(({example}) => example).join(', ')
  throw new ProblemError(
    'member-incomplete',
    `${who} has no ${figures}, which the rules need. Supply ${missing.length > 1 ? 'them' : 'it'} in the unit's body, as in \`member: {${examples}}\`.`
  )
}

export function sizeOfSide(side: number): Size {
  if (side >= 20) return 'Gargantuan'
  if (side >= 15) return 'Huge'
  return side >= 10 ? 'Large' : 'Medium'
}

function tidy(entry: Entry): Entry {
  return {...entry, desc: singleSpaced(entry.desc)}
}
