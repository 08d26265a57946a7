import {distinctName} from '../diagnostics/words.js'
import {formatChallenge} from '../model/challenge.js'
import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import {allEntries} from '../model/entries.js'
import type {Move} from '../model/spell.js'
import type {Unit} from '../model/unit.js'
import {reword} from '../wording/edition/reword.js'

/** What an export is written from. */
export interface Publication {
  title: string
  authors: string[]
  edition: Edition
  /** What the licences of its material ask to be kept with it. */
  notice?: string
  date: Date
  items: ExportItem[]
}

export interface ExportItem {
  /** What prints. For a unit, its `block`. */
  creature: Creature
  unit?: Unit
  /** Its traits, actions and spells with their figures, for the formats that hold figures. */
  actions?: Move[]
  measured?: number
}

export interface ExportFile {
  /** With `/` between folders. */
  name: string
  content: string
}

/** In the words that the book prints it in. Its actions' names follow. */
export function inEdition(item: ExportItem, edition: Edition): ExportItem {
  const {wording, ...creature} = reword(item.creature, edition)
  const worded = allEntries(creature)
  const names = new Map(allEntries(item.creature).map(({name}, place) => [name, worded[place]?.name]))
  const follow = (move: Move) => ({
    ...move,
    name: names.get(move.name) ?? move.name,
    group: move.group && names.get(move.group)
  })
  return {...item, creature, actions: item.actions?.map(follow)}
}

/** Its lines outside the standard set, for tools whose rating is a bare figure. */
export function extraLinesOf({extraLines = [], playsAs}: Creature): NonNullable<Creature['extraLines']> {
  if (playsAs === undefined) return extraLines
  return [...extraLines, {label: 'Plays As', text: `CR ${formatChallenge(playsAs)}`}]
}

/** For tools that know a creature by its name: one printed twice is one, and a namesake gets a number. */
export function withOwnNames(items: ExportItem[]): ExportItem[] {
  const distinct = new Map(items.map((item) => [JSON.stringify(item.creature), item]))
  const taken = new Set<string>()
  return [...distinct.values()].map((item) => {
    const name = distinctName(item.creature.name || 'Creature', (each) => taken.has(each.toLowerCase()))
    taken.add(name.toLowerCase())
    return {...item, creature: {...item.creature, name}}
  })
}

/** Small letters, digits and hyphens, for an id or a file's name. Empty for a name in another script. */
export function asciiSlug(name: string): string {
  const letters = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
  return (letters.slice(0, 60).match(/[a-z\d]+/g) ?? []).join('-')
}
