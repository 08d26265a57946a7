import {nameKey} from '../../diagnostics/name-key.js'
import {quote} from '../../input/clean-text.js'
import {type Creature, type CreatureChanges, type Entry, emptyCreature, entryLists} from '../../model/creature.js'
import {entryKey} from '../../model/entries.js'
import {applyChanges} from '../../rules/changes.js'
import {isSpellcasting} from '../../wording/unit/inherit.js'
import {textKeys} from '../../wording/vocabulary.js'
import type {Definition, Warn} from '../bestiary.js'
import type {SortedKeys} from './keys.js'

type Layers = Omit<SortedKeys, 'own' | 'added' | 'swapped'> & Record<'own' | 'added' | 'swapped', CreatureChanges>

const textFields = Object.keys(textKeys) as (keyof typeof textKeys)[]

/**
 * How Fantasy Statblocks builds one creature on others. Under `extends` a list merges by name, and under `monster` it
 * replaces the whole list. Then `-` drops entries of that list, `~` replaces those that are there, and `+` always adds.
 */
export function inherit(name: string, layers: Layers): Pick<Definition, 'changes' | 'derive'> {
  const {extended, shown, own, added, swapped, given, removed} = layers
  const changes = append(append(own, swapped), added)
  const baseNames = shown ? [...extended, shown] : extended
  const isUnchanged = baseNames.length === 1 && given.size + removed.size + Object.keys(changes).length === 0
  if (baseNames.length === 0 || isUnchanged) return {changes}
  return {
    changes,
    derive(originals, warn) {
      const bases = baseNames.map((base) => originals.creature(base))
      const inherited = bases.reduce((earlier, later) => applyChanges(earlier, later))
      const merged = applyChanges(withoutReplaced(inherited, layers), own)
      return append(editLists(merged, layers, name, warn), added)
    }
  }
}

function withoutReplaced(inherited: Creature, {given, shown}: Layers): Creature {
  const kept = {...inherited}
  for (const field of textFields) if (given.has(nameKey(textKeys[field]))) delete kept[field]
  if (given.has('saves')) kept.saves = {}
  if (given.has('skillsaves')) kept.skills = {}
  if (!shown) return kept
  for (const list of entryLists) if (given.has(nameKey(list))) kept[list] = []
  // Its `spells` stand apart from its traits, and are a trait only here.
  if (given.has('traits') && !given.has('spells')) kept.traits = inherited.traits.filter(isSpellcasting)
  if (given.has('legendaryactions') && !given.has('legendarydescription')) delete kept.legendaryDescription
  if (kept.extraSections) kept.extraSections = kept.extraSections.filter(({title}) => !given.has(nameKey(title)))
  return kept
}

function editLists(creature: Creature, {removed, swapped}: Layers, owner: string, warn: Warn): Creature {
  function edit(title: string, entries: Entry[], swaps: Entry[] = []): Entry[] {
    const isThere = (name: string, sign: string) => {
      if (entries.some((entry) => entryKey(entry.name) === entryKey(name))) return true
      const message = `${owner}: there is no ${quote(name)} in that list for \`${sign}\` to change, so nothing changes.`
      warn({rule: 'bestiary-entry', message})
      return false
    }
    const remove = (removed.get(nameKey(title)) ?? []).filter((name) => isThere(name, '-'))
    const actions = swaps.filter(({name}) => isThere(name, '~'))
    return applyChanges({...emptyCreature(owner), actions: entries}, {remove, actions}).actions
  }
  const edited = {...creature}
  for (const list of entryLists) edited[list] = edit(list, creature[list], swapped[list])
  if (creature.extraSections) {
    edited.extraSections = creature.extraSections.map(({title, entries}) => {
      const swaps = swapped.extraSections?.find((section) => section.title === title)?.entries
      return {title, entries: edit(title, entries, swaps)}
    })
  }
  return edited
}

/** Lists and text grow, bonuses join the others, and a figure takes the old one's place. */
function append<Known extends CreatureChanges>(known: Known, added: CreatureChanges): Known {
  const result = {...known, ...added}
  for (const list of entryLists) if (added[list]) result[list] = addEntries(known[list], added[list])
  for (const field of textFields) {
    const [start, end] = [known[field], added[field]]
    if (start && end) result[field] = /^[,;]/.test(end) ? start + end : `${start}, ${end}`
  }
  if (added.saves) result.saves = {...known.saves, ...added.saves}
  if (added.skills) result.skills = {...known.skills, ...added.skills}
  if (added.verbatim) result.verbatim = {...known.verbatim, ...added.verbatim}
  if (added.extraLines) result.extraLines = [...(known.extraLines ?? []), ...added.extraLines]
  if (added.extraSections) {
    const sections = new Map<string, Entry[]>()
    for (const {title, entries} of [...(known.extraSections ?? []), ...added.extraSections]) {
      sections.set(title, addEntries(sections.get(title), entries))
    }
    result.extraSections = [...sections].map(([title, entries]) => ({title, entries}))
  }
  return result
}

/** `spells+` adds lines to the Spellcasting that is there. */
function addEntries(known: Entry[] = [], added: Entry[] = []): Entry[] {
  const isSpells = ({name}: Entry) => name === 'Spellcasting'
  const more = known.some(isSpells) ? added.find(isSpells) : undefined
  const grown = known.map((entry) =>
    more && isSpells(entry) ? {...entry, desc: `${entry.desc}\n\n${more.desc}`} : entry
  )
  return [...grown, ...added.filter((entry) => entry !== more)]
}
