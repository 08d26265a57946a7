import type {Creature, Entry} from '../../model/creature.js'
import {entryKey, mapEntryLists} from '../../model/entries.js'
import {selfReferences} from './self-reference.js'

/** What a unit takes over from its member: the same block, speaking of "the unit", without what no unit can use. */
export function inherit(member: Creature): Creature {
  const toUnit = selfReferences(member)
  const {hitDice, xp, proficiencyBonus, subtype, verbatim, ...block} = mapEntryLists(member, (entries) =>
    entries.map((entry) => ({...entry, desc: toUnit(entry.desc)}))
  )
  const {type, hp, challenge, ...lines} = verbatim ?? {}
  return {
    ...block,
    traits: block.traits.filter((trait) => !onlyRegainsHitPoints(trait)),
    ...(block.legendaryDescription && {legendaryDescription: toUnit(block.legendaryDescription)}),
    ...(Object.keys(lines).length > 0 && {verbatim: lines})
  }
}

/** Whether a creature is many already. */
export function crowdKind({type = '', subtype = '', traits}: Creature): 'unit' | 'swarm' | undefined {
  if (/\bunit\b/i.test(`${type} ${subtype}`) || traits.some(({name}) => entryKey(name) === 'unit')) return 'unit'
  return /\bswarm\b/i.test(`${type} ${subtype}`) ? 'swarm' : undefined
}

/** A list of spells, which some blocks give as an action. */
export function isSpellcasting({name}: Entry): boolean {
  return entryKey(name).includes('spellcasting')
}

function onlyRegainsHitPoints({name, desc}: Entry): boolean {
  if (/^regeneration\b/i.test(name)) return true
  if (!desc.includes('regains')) return false
  const [first = '', ...others] = desc.trim().split(/\.\s/)
  const regains = /^(?:[^,.]{1,80}, )?(?:the unit|it) regains [^,.]{1,30} hit points?\b/i.exec(first)
  if (!regains || /\band (?!is|has)/.test(first.slice(regains[0].length))) return false
  return others.every((sentence) => /\bthis trait\b|\bregenerate/i.test(sentence))
}
