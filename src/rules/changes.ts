import {nameKey} from '../diagnostics/name-key.js'
import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import {proficiencyBonus} from '../model/challenge.js'
import {
  type Creature,
  type CreatureChanges,
  type Entry,
  entryLists,
  perceptionBonus,
  type VerbatimLine
} from '../model/creature.js'
import {average} from '../model/dice.js'
import {allEntries, entryKey, mapEntryLists, splitUsage} from '../model/entries.js'
import {followRenames} from '../wording/action/mentions.js'
import {mendMultiattack} from '../wording/unit/mend-multiattack.js'

const verbatimFields: [VerbatimLine, (keyof Creature)[]][] = [
  ['type', ['size', 'type', 'subtype', 'alignment']],
  ['ac', ['ac', 'acClass']],
  ['initiative', ['initiative']],
  ['hp', ['hp', 'hitDice']],
  ['saves', ['saves']],
  ['skills', ['skills']],
  ['challenge', ['cr', 'xp']]
]

/** What an author typed, laid over a creature. Inherited figures that the typed ones contradict follow or go. */
export function applyChanges(creature: Creature, changes: CreatureChanges): Creature {
  const {remove = [], rename = {}, ...fields} = changes
  const typed: Partial<Creature> = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
  const kept = removeEntries(creature, remove)
  const result: Creature = {
    ...kept,
    ...typed,
    saves: {...kept.saves, ...typed.saves},
    skills: Object.fromEntries(
      mergeBy(Object.entries(kept.skills), Object.entries(typed.skills ?? {}), ([skill]) => nameKey(skill))
    )
  }
  const newNames = new Map(Object.entries(rename).map(([from, to]) => [entryKey(to), from]))
  for (const list of entryLists) {
    // An entry typed under its new name replaces the one that is being renamed.
    const entries = (typed[list] ?? []).map((entry) => {
      const isNew = !kept[list].some(({name}) => entryKey(name) === entryKey(entry.name))
      return {...entry, name: (isNew && newNames.get(entryKey(entry.name))) || entry.name}
    })
    result[list] = mergeEntries(kept[list], entries)
  }
  if (typed.extraLines)
    result.extraLines = mergeBy(kept.extraLines ?? [], typed.extraLines, ({label}) => nameKey(label))
  if (typed.extraSections) {
    const sections = typed.extraSections.map(({title, entries}) => {
      const known = kept.extraSections?.find((section) => nameKey(section.title) === nameKey(title))
      return {title, entries: mergeEntries(known?.entries ?? [], entries)}
    })
    result.extraSections = mergeBy(kept.extraSections ?? [], sections, ({title}) => nameKey(title))
  }
  followFigures(result, creature, typed)
  const lost = creature.actions.filter(
    ({name}) => !result.actions.some((entry) => entryKey(entry.name) === entryKey(name))
  )
  const mended = lost.length > 0 ? mendMultiattack(result, creature, lost) : result
  return renameEntries(mended, rename)
}

function followFigures(result: Creature, before: Creature, typed: Partial<Creature>): void {
  if (typed.hitDice && typed.hp === undefined) result.hp = average(typed.hitDice)
  if (!typed.hitDice && before.hitDice && typed.hp !== undefined && typed.hp !== average(before.hitDice)) {
    delete result.hitDice
  }
  if (typed.ac !== undefined && typed.acClass === undefined) delete result.acClass
  if (typed.cr !== undefined && typed.cr !== before.cr) {
    if (typed.xp === undefined) delete result.xp
    if (before.proficiencyBonus !== undefined) {
      result.proficiencyBonus = typed.proficiencyBonus ?? proficiencyBonus(typed.cr)
    }
  }
  if (before.passivePerception !== undefined && typed.passivePerception === undefined) {
    // By the difference, which keeps a bonus that the block already had for keen senses.
    result.passivePerception = before.passivePerception + perceptionBonus(result) - perceptionBonus(before)
  }
  if (before.verbatim) {
    const verbatim = {...before.verbatim}
    for (const [line, fields] of verbatimFields) {
      if (fields.some((field) => isTyped(typed[field]))) delete verbatim[line]
    }
    result.verbatim = {...verbatim, ...typed.verbatim}
  }
}

function isTyped(value: unknown): boolean {
  return value !== undefined && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0)
}

function mergeEntries(known: Entry[], typed: Entry[]): Entry[] {
  const result = [...known]
  const places = new Map<string, number[]>()
  for (const [place, {name}] of known.entries()) {
    if (name !== '') places.set(entryKey(name), [...(places.get(entryKey(name)) ?? []), place])
  }
  for (const entry of typed) {
    // Two entries can differ only in their brackets, as a shapechanger's do.
    const candidates = places.get(entryKey(entry.name)) ?? []
    const exact = candidates.findIndex((place) => nameKey(known[place]?.name ?? '') === nameKey(entry.name))
    const [place = result.length] = candidates.splice(Math.max(0, exact), 1)
    result[place] = entry
  }
  return result
}

function mergeBy<Item>(known: Item[], typed: Item[], key: (item: Item) => string): Item[] {
  return [...new Map([...known, ...typed].map((item) => [key(item), item])).values()]
}

function removeEntries(creature: Creature, names: string[]): Creature {
  const removed = new Set(names.flatMap((name) => findEntries(creature, name, 'remove')))
  return mapEntryLists(creature, (entries) => entries.filter((entry) => !removed.has(entry)))
}

export function renameEntries(creature: Creature, rename: Record<string, string>): Creature {
  const names = new Map<Entry, string>()
  const mentions = new Map<string, string>()
  for (const [from, to] of Object.entries(rename)) {
    for (const entry of findEntries(creature, from, 'rename')) {
      // A breath that is renamed still recharges.
      names.set(entry, to.includes('(') ? to : to + splitUsage(entry.name).usage)
      mentions.set(entry.name, to)
    }
  }
  const renamed = mapEntryLists(creature, (entries) =>
    entries.map((entry) => ({...entry, name: names.get(entry) ?? entry.name}))
  )
  return followRenames(renamed, mentions)
}

function findEntries(creature: Creature, name: string, key: 'remove' | 'rename'): Entry[] {
  const entries = allEntries(creature).filter((entry) => entry.name !== '')
  const matches = entries.filter((entry) => entryKey(entry.name) === entryKey(name))
  const exact = matches.filter((entry) => nameKey(entry.name) === nameKey(name))
  if (matches.length > 0) return name.includes('(') && exact.length > 0 ? exact : matches
  const titles = [...new Set(entries.map((entry) => splitUsage(entry.name).title))]
  const fix = findFix(name, titles)
  const hint = askAbout(fix) || (titles.length > 0 ? ` It has: ${titles.join(', ')}.` : '')
  const message = `Cannot ${key} \`${name}\`: ${creature.name} has no trait or action of that name.${hint}`
  throw new ProblemError('unknown-entry', message, undefined, fix)
}
