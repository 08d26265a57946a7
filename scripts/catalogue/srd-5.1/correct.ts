import {type Creature, type Entry, type EntryList, entryLists} from '../../../src/model/creature.js'
import {readJson} from '../source.js'

/** Where the package differs from the SRD's text, for one creature. */
interface Correction {
  /** Fields to replace. `null` clears one. */
  set?: Record<string, unknown>
  rename?: Record<string, string>
  /** The names that a list should have, in order, or a whole entry where the package lacks it. */
  lists?: Partial<Record<EntryList, (string | Entry)[]>>
  /** By entry: pairs of the package's words and the SRD's. */
  reword?: Record<string, [string, string][]>
}

const corrections = readJson<Record<string, Correction>>(new URL('corrections.json', import.meta.url))
// The package leaves out what stands in brackets after an AC.
const armor = Object.entries(readJson<Record<string, string[]>>(new URL('armor.json', import.meta.url)))

export function correct(creature: Creature): Creature {
  const {set = {}, rename = {}, lists = {}, reword = {}} = corrections[creature.name] ?? {}
  const corrected = {...creature, acClass: armor.find(([, names]) => names.includes(creature.name))?.[0]}
  for (const [key, value] of Object.entries(set)) Object.assign(corrected, {[key]: value ?? undefined})
  const renamed = (list: EntryList) => creature[list].map(({name, desc}) => ({name: rename[name] ?? name, desc}))
  for (const list of entryLists) {
    const pool = [...renamed(list), ...entryLists.flatMap(renamed)]
    const entries = lists[list]?.map((item) => (typeof item === 'string' ? find(pool, item) : item)) ?? renamed(list)
    corrected[list] = entries.map(({name, desc}) => ({name, desc: (reword[name] ?? []).reduce(replace, desc)}))
  }
  return corrected
}

function find(entries: Entry[], name: string): Entry {
  const entry = entries.find((entry) => entry.name === name)
  if (!entry) throw new Error(`A correction names ${name}, which the package does not have`)
  return entry
}

function replace(text: string, [wrong, right]: [string, string]): string {
  if (!text.includes(wrong)) throw new Error(`A correction expects "${wrong}" in: ${text}`)
  return text.replace(wrong, () => right)
}
