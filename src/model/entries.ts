import {nameKey} from '../diagnostics/name-key.js'
import {type Creature, type Entry, entryLists} from './creature.js'

/** `Fire Breath (Recharge 5–6)` is named `Fire Breath` and has the usage ` (Recharge 5–6)`. */
export function splitUsage(name: string): {title: string; usage: string} {
  const bracket = name.indexOf('(')
  if (bracket <= 0) return {title: name.trim(), usage: ''}
  return {title: name.slice(0, bracket).trim(), usage: ` ${name.slice(bracket).trim()}`}
}

/** Entries match whatever their case, usage brackets or closing full stop. */
export function entryKey(name: string): string {
  return nameKey(splitUsage(name).title).replace(/\.$/, '')
}

/** What prints of an entry, without any figures beside it. */
export function proseOf({name, desc}: Entry): Entry {
  return {name, desc}
}

export function allEntries(creature: Partial<Creature>): Entry[] {
  return [
    ...entryLists.flatMap((list) => creature[list] ?? []),
    ...(creature.extraSections ?? []).flatMap((section) => section.entries)
  ]
}

/** The creature with every list of entries changed, the extra sections' too. */
export function mapEntryLists(creature: Creature, change: (entries: Entry[]) => Entry[]): Creature {
  const result = {...creature}
  for (const list of entryLists) result[list] = change(creature[list])
  if (creature.extraSections) {
    result.extraSections = creature.extraSections.map(({title, entries}) => ({title, entries: change(entries)}))
  }
  return result
}
