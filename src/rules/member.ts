import {ProblemError} from '../diagnostics/problem.js'
import type {Creature, Entry, Size} from '../model/creature.js'
import {average} from '../model/dice.js'
import {entryKey, mapEntryLists} from '../model/entries.js'
import {singleSpaced} from '../wording/patterns.js'
import {selfReferences} from '../wording/unit/self-reference.js'

/** A creature with every figure that the rules need. */
export type Member = Creature & Required<Pick<Creature, 'size' | 'hp' | 'cr'>>

/** The side of one creature's space, in feet. */
export const creatureSides: Record<Size, number> = {Tiny: 2.5, Small: 5, Medium: 5, Large: 10, Huge: 15, Gargantuan: 20}

export function sizeOfSide(side: number): Size {
  return side >= 20 ? 'Gargantuan' : side >= 15 ? 'Huge' : side >= 10 ? 'Large' : 'Medium'
}

export function checkMember(creature: Creature): Member {
  const {name, size, cr, hitDice, type = '', subtype = ''} = creature
  const who = name ? `\`${name}\`` : 'The member'
  const isUnit =
    /\bunit\b/i.test(`${type} ${subtype}`) || creature.traits.some((trait) => entryKey(trait.name) === 'unit')
  if (isUnit || /\bswarm\b/i.test(`${type} ${subtype}`)) {
    throw new ProblemError(
      'member-is-swarm',
      `${who} is already a ${isUnit ? 'unit' : 'swarm'}, and a swarm or a unit cannot be a member. Use the single creature that it is made of, with a larger \`count\`.`
    )
  }
  const hp = creature.hp ?? (hitDice && average(hitDice))
  if (size !== undefined && hp && cr !== undefined) {
    const tidy = (entries: Entry[]) => entries.map(({name, desc}) => ({name, desc: singleSpaced(desc)}))
    return {...mapEntryLists(creature, tidy), size, hp, cr}
  }
  const missing = [
    ...(size === undefined ? [['size', 'size: Medium']] : []),
    ...(hp ? [] : [['hit points', 'hp: 11']]),
    ...(cr === undefined ? [['challenge rating (CR)', 'cr: 1/4']] : [])
  ]
  const figures = missing.map(([figure]) => figure).join(' and no ')
  const example = missing.map(([, typed]) => typed).join(', ')
  throw new ProblemError(
    'member-incomplete',
    `${who} has no ${figures}, which the rules need. Supply ${missing.length > 1 ? 'them' : 'it'} in the unit's body, as in \`member: {${example}}\`.`
  )
}

/** What a unit takes over from its member: the same block, speaking of "the unit", without what no unit can use. */
export function inherit(member: Member): Creature {
  const toUnit = selfReferences(member)
  const {hitDice, xp, proficiencyBonus, subtype, verbatim, ...block} = mapEntryLists(member, (entries) =>
    entries.map(({name, desc}) => ({name, desc: toUnit(desc)}))
  )
  const {type, hp, challenge, ...lines} = verbatim ?? {}
  return {
    ...block,
    traits: block.traits.filter((trait) => !onlyRegainsHitPoints(trait)),
    ...(block.legendaryDescription && {legendaryDescription: toUnit(block.legendaryDescription)}),
    ...(Object.keys(lines).length > 0 && {verbatim: lines})
  }
}

function onlyRegainsHitPoints({name, desc}: Entry): boolean {
  if (/^regeneration\b/i.test(name)) return true
  if (!desc.includes('regains')) return false
  const [first = '', ...others] = desc.trim().split(/\.\s/)
  const regains = /^(?:[^,.]{1,80}, )?(?:the unit|it) regains [^,.]{1,30} hit points?\b/i.exec(first)
  if (!regains || /\band (?!is|has)/.test(first.slice(regains[0].length))) return false
  return others.every((sentence) => /\bthis trait\b|\bregenerate/i.test(sentence))
}
