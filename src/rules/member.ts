import {ProblemError} from '../diagnostics/problem.js'
import {type Creature, type CreatureChanges, type Entry, hitPointsOf, type Size} from '../model/creature.js'
import {mapEntryLists} from '../model/entries.js'
import {singleSpaced} from '../wording/patterns.js'
import {crowdKind} from '../wording/unit/inherit.js'

/** A creature with every figure that the rules need. */
export type Member = Creature & Required<Pick<Creature, 'size' | 'hp' | 'cr'>>

const figures = {
  size: {title: 'size', example: 'size: Medium'},
  ac: {title: 'Armor Class', example: 'ac: 13'},
  hp: {title: 'hit points', example: 'hp: 11'},
  cr: {title: 'challenge rating (CR)', example: 'cr: 1/4'}
}
type Figure = keyof typeof figures

export function checkMember(creature: Creature, overrides: CreatureChanges): Member {
  refuseCrowd(creature, 'member', 'Use the single creature that it is made of, with a larger `count`.')
  // An Armor Class is only printed, so one in words, or one typed on the unit, will do.
  const hasArmor = creature.verbatim?.ac ?? overrides.ac ?? overrides.verbatim?.ac
  const needed: Figure[] = hasArmor ? ['size', 'hp', 'cr'] : ['size', 'ac', 'hp', 'cr']
  return requireFigures(creature, needed, (examples) => `in the unit's body, as in \`member: {${examples}}\``)
}

export function checkMount(creature: Creature): Member {
  refuseCrowd(creature, 'mount', 'Name the single creature that each member rides.')
  return requireFigures(creature, ['size', 'hp', 'cr'], (examples) => `where it is defined, as in \`${examples}\``)
}

export function checkLeader(creature: Creature): void {
  refuseCrowd(creature, 'leader', 'Name a single creature.')
}

function refuseCrowd(creature: Creature, role: string, advice: string): void {
  const crowd = crowdKind(creature)
  if (!crowd) return
  throw new ProblemError(
    'member-is-swarm',
    `${nameOf(creature)} is already a ${crowd}, and a swarm or a unit cannot be a ${role}. ${advice}`
  )
}

function requireFigures(creature: Creature, needed: Figure[], where: (examples: string) => string): Member {
  const hp = hitPointsOf(creature)
  const member = {...mapEntryLists(creature, (entries) => entries.map(tidy)), hp: hp || undefined}
  const missing = needed.filter((key) => member[key] === undefined).map((key) => figures[key])
  if (missing.length === 0) return member as Member
  const titles = missing.map(({title}) => title).join(' and no ')
  const examples = missing.map(({example}) => example).join(', ')
  throw new ProblemError(
    'member-incomplete',
    `${nameOf(creature)} has no ${titles}, which the rules need. Supply ${missing.length > 1 ? 'them' : 'it'} ${where(examples)}.`
  )
}

function nameOf({name}: Creature): string {
  return name ? `\`${name}\`` : 'The member'
}

export function sizeOfSide(side: number): Size {
  if (side >= 20) return 'Gargantuan'
  if (side >= 15) return 'Huge'
  return side >= 10 ? 'Large' : 'Medium'
}

function tidy(entry: Entry): Entry {
  return {...entry, desc: singleSpaced(entry.desc)}
}
