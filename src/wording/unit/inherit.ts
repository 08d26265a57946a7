import type {Creature, Entry} from '../../model/creature.js'
import {entryKey, mapEntryLists} from '../../model/entries.js'
import {isRegeneration, withoutHealing} from './healing.js'
import {selfReferences} from './self-reference.js'

const size = '(?:Tiny|Small|Medium|Large|Huge|Gargantuan)'
/** What is true of one body, and how a unit's block says it. */
const refits: [RegExp, string][] = [
  // `While enlarged, the unit is Large, doubles…`
  [
    new RegExp(String.raw`(?<!\b(?:[Ii]f|[Ww]hile|[Ww]hen) )\bthe unit (?=(?:is|becomes) ${size}\b)`, 'g'),
    'each member '
  ],
  // `If the unit lacks the room to become Large`
  [/\bIf the unit (?=lacks (?:the )?room\b)/g, 'If a member '],
  // `The unit has two claws, each of which can grapple`
  [/\bThe unit (?=has (?:two|three|four|five|six|seven|eight|nine|ten) [a-z]+s[,.])/g, 'Each member ']
]

/** What a unit takes over from its member: the same block, speaking of "the unit", without what no unit can use. */
export function inherit(member: Creature): Creature {
  const toUnit = selfReferences(member)
  const refit = (desc: string) => refits.reduce((text, [pattern, words]) => text.replace(pattern, words), desc)
  const spoken = mapEntryLists(member, (entries) => entries.map((entry) => ({...entry, desc: toUnit(entry.desc)})))
  spoken.traits = spoken.traits.filter((trait) => !isRegeneration(trait))
  const {hitDice, xp, proficiencyBonus, subtype, verbatim, ...block} = mapEntryLists(spoken, (entries) =>
    withoutHealing(entries).map((entry) => ({...entry, desc: refit(entry.desc)}))
  )
  const {type, hp, challenge, ...lines} = verbatim ?? {}
  if (block.legendaryDescription) block.legendaryDescription = toUnit(block.legendaryDescription)
  return Object.keys(lines).length > 0 ? {...block, verbatim: lines} : block
}

/** `If the horse moves at least 20 feet straight toward a creature` */
export function isCharge({name, desc}: Entry): boolean {
  return (
    /\b(?:charge|pounce|trample)\b/i.test(name) || /\b(?:mov|fl[iy]|div|swim)\w* [^.]{0,30}\bstraight\b/i.test(desc)
  )
}

/** Whether a creature is many already. Some books give a swarm its members' type, and only its trait tells. */
export function crowdKind({type = '', subtype = '', traits}: Creature): 'unit' | 'swarm' | undefined {
  const marks = [...`${type} ${subtype}`.toLowerCase().split(/\W+/), ...traits.map(({name}) => entryKey(name))]
  return (['unit', 'swarm'] as const).find((kind) => marks.includes(kind))
}

/** A list of spells, which some blocks give as an action. */
export function isSpellcasting({name}: Entry): boolean {
  return entryKey(name).includes('spellcasting')
}
