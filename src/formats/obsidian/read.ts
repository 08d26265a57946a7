import * as z from 'zod'
import {nameKey} from '../../diagnostics/name-key.js'
import {capitalize} from '../../diagnostics/words.js'
import {isRecord, quote} from '../../input/clean-text.js'
import {type PathProblem, validate} from '../../input/validate.js'
import {text, toText} from '../../input/values.js'
import {readYaml} from '../../input/yaml/read.js'
import type {CreatureChanges, VerbatimLine} from '../../model/creature.js'
import {checkCreature} from '../../wording/block/arithmetic.js'
import {listKeys} from '../../wording/vocabulary.js'
import type {Bestiary, Definition} from '../bestiary.js'
import {creatureShape, toChanges, toEntryList} from '../keys/creature.js'
import {type Data, list, words} from '../records.js'

const listKey = new Set<string>([...Object.values(listKeys), 'lair_actions'].map(nameKey))
const sections = {mythic_actions: 'Mythic Actions', regional_effects: 'Regional Effects'}
const verbatimLines: Record<string, VerbatimLine> = {
  ac: 'ac',
  hp: 'hp',
  cr: 'challenge',
  saves: 'saves',
  skillsaves: 'skills'
}
let schema: ReturnType<typeof createSchema> | undefined

/** Reads Fantasy Statblocks YAML: one creature, or a list of them. Lines count from the start of `source`. */
export function readFantasyStatblocks(source: string): Bestiary {
  const {data, problems, lineOf} = readYaml(source)
  const wrapper = isRecord(data) ? ['creatures', 'monsters'].find((key) => Array.isArray(data[key])) : undefined
  const items = wrapper && isRecord(data) ? data[wrapper] : data
  const definitions: Definition[] = []
  for (const [index, item] of list(items).entries()) {
    const at = [...(wrapper ? [wrapper] : []), ...(Array.isArray(items) ? [index] : [])]
    const read = readFantasyData(item)
    if (read.definition) definitions.push({...read.definition, line: lineOf(at) ?? 1})
    for (const {rule, message, path} of read.problems)
      problems.push({rule, message, line: lineOf([...at, ...path]) ?? 1})
  }
  return {definitions, problems}
}

/** The same, already parsed. Every JSON form is put into these keys, so that values are checked in one place. */
export function readFantasyData(item: unknown): {definition?: Omit<Definition, 'line'>; problems: PathProblem[]} {
  schema ??= createSchema()
  const data = isRecord(item) ? withOurKeys(item) : {}
  const first = validate(schema, data)
  const unread = new Set(
    first.problems.filter(({rule}) => rule === 'invalid-value').map(({path}) => nameKey(String(path[0])))
  )
  const rest = Object.fromEntries(Object.entries(data).filter(([key]) => !unread.has(nameKey(key))))
  const fields = unread.size > 0 ? validate(schema, rest).value : first.value
  const base = fields?.extends ?? fields?.monster ?? fields?.creature
  const name = fields?.name || base
  if (!fields || !name) {
    return {
      problems: [{rule: 'bestiary-entry', message: `Skipped ${quote(item)}: a creature needs a \`name\`.`, path: []}]
    }
  }

  const changes = toChanges(fields)
  for (const [key, title] of Object.entries(sections)) {
    const entries = toChanges({traits: fields[key as keyof typeof sections]}).traits
    if (entries?.length) changes.extraSections = [...(changes.extraSections ?? []), {title, entries}]
  }
  for (const [key, value] of Object.entries(data)) if (unread.has(nameKey(key))) keepAsText(key, value, changes)
  // With a base, its figure would quietly stand in for the one that cannot be read, so that stays an error.
  const problems = first.problems.map((problem): PathProblem => {
    if (base || problem.rule !== 'invalid-value') return problem
    return {...problem, rule: 'bestiary-entry', message: `${name}: ${problem.message} It is kept as text.`}
  })
  for (const problem of checkCreature(changes)) {
    const key = problem.rule === 'wrong-xp' ? 'xp' : 'hp'
    problems.push({...problem, message: `${name}: ${problem.message}`, path: [key]})
  }
  return {definition: {name, ...(base && {base}), changes}, problems}
}

function createSchema() {
  const name = text.optional()
  const entries = creatureShape.traits
  return z.object({
    ...creatureShape,
    name,
    extends: name,
    monster: name,
    creature: name,
    mythic_actions: entries,
    regional_effects: entries
  })
}

/** Undoes what only Fantasy Statblocks has: `actions+` and its kin, `spells`, and keys left blank. */
function withOurKeys(item: Data): Data {
  const data = new Map<string, unknown>()
  const add = (key: string, items: unknown[]) => data.set(key, [data.get(key) ?? [], items].flat())
  for (const [typed, value] of Object.entries(item)) {
    if (value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0)) continue
    const key = nameKey(typed).replace(/[+~]$/, '')
    if (listKey.has(key) && typed.endsWith('-')) add('remove', list(value).map(words))
    else if (listKey.has(key)) add(key, [toEntryList(value)].flat().flatMap(toOurEntry))
    else if (key === 'cr' && /^[—–-]+$/.test(toText(value) ?? '')) continue
    else if (key !== 'spells') data.set(key === 'skills' ? 'skillsaves' : typed, value)
  }
  if (Array.isArray(item.spells) && item.spells.length > 0)
    add('traits', [{name: 'Spellcasting', desc: flatten(item.spells, '\n\n')}])
  return Object.fromEntries(data)
}

function toOurEntry(entry: unknown): unknown[] {
  if (!isRecord(entry)) return toText(entry) ? [{desc: entry}] : []
  const fields = Object.fromEntries(Object.entries(entry).map(([key, value]) => [key.toLowerCase(), value]))
  if ('to_hit' in fields) return [entry]
  // Other tools repeat an attack's figures beside its prose, and part paragraphs with one line break.
  const desc = flatten(fields.desc, '\n')
    .replace(/\n(?![a-z\n])|\n\n/g, '\n\n')
    .replace(/^[-•] (?=Cantrips|\d|At will)/gim, '')
  const nested = [toEntryList(fields.traits ?? [])].flat().flatMap(toOurEntry)
  return fields.name || desc ? [{name: fields.name, desc}, ...nested] : nested
}

function keepAsText(key: string, value: unknown, changes: CreatureChanges): void {
  const text = flatten(value, ', ')
  const line = Object.hasOwn(verbatimLines, nameKey(key)) ? verbatimLines[nameKey(key)] : undefined
  if (line) changes.verbatim = {...changes.verbatim, [line]: text}
  else changes.extraLines = [...(changes.extraLines ?? []), {label: capitalize(key.replaceAll('_', ' ')), text}]
}

function flatten(value: unknown, separator: string): string {
  if (Array.isArray(value)) return value.map((item) => flatten(item, ', ')).join(separator)
  if (!isRecord(value)) return toText(value) ?? ''
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${flatten(item, ', ')}`)
    .join(separator)
}
