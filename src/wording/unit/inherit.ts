import type {Creature, Entry} from '../../model/creature.js'
import {entryKey, mapEntryLists} from '../../model/entries.js'
import {selfReferences} from './self-reference.js'

const size = '(?:Tiny|Small|Medium|Large|Huge|Gargantuan)'
/** What is true of one body, or of what can heal, and how a unit's block says it. */
const refits: [RegExp, string][] = [
  // `While enlarged, the unit is Large, doubles…`
  [
    new RegExp(String.raw`(?<!\b(?:[Ii]f|[Ww]hile|[Ww]hen) )\bthe unit (?=(?:is|becomes) ${size}\b)`, 'g'),
    'each member '
  ],
  // `If the unit lacks the room to become Large`
  [/\bIf the unit (?=lacks (?:the )?room\b)/g, 'If a member '],
  // `The unit has two claws, each of which can grapple`
  [/\bThe unit (?=has (?:two|three|four|five|six|seven|eight|nine|ten) [a-z]+s[,.])/g, 'Each member '],
  // `…, and the unit regains hit points equal to that amount`
  [/,? and the unit regains (?:[\d ()d+]{1,20} |(?:as|that) many )?hit points\b[^.,]{0,80}(?=\.)/gi, ''],
  // `If the target dies, the unit regains 10 (3d6) hit points.`
  [/(?<=\.) (?:If [^.,]{1,60}, t|T)he unit regains [\d ()d+]{1,20} [Hh]it [Pp]oints\b[^.,]{0,80}\./g, '']
]

/** What a unit takes over from its member: the same block, speaking of "the unit", without what no unit can use. */
export function inherit(member: Creature): Creature {
  const toUnit = selfReferences(member)
  const refit = (desc: string) => refits.reduce((text, [pattern, words]) => text.replace(pattern, words), desc)
  const spoken = mapEntryLists(member, (entries) => entries.map((entry) => ({...entry, desc: toUnit(entry.desc)})))
  spoken.traits = spoken.traits.filter((trait) => !onlyRegainsHitPoints(trait))
  const {hitDice, xp, proficiencyBonus, subtype, verbatim, ...block} = mapEntryLists(spoken, (entries) =>
    entries.map((entry) => ({...entry, desc: refit(entry.desc)}))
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
