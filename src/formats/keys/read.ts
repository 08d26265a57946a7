import * as z from 'zod'
import {nameKey} from '../../diagnostics/name-key.js'
import {capitalize} from '../../diagnostics/words.js'
import {type PathProblem, validate} from '../../input/validate.js'
import {text} from '../../input/values.js'
import type {CreatureChanges} from '../../model/creature.js'
import {checkCreature} from '../../wording/block/arithmetic.js'
import {readField} from '../../wording/block/read-fields.js'
import {typeLineOf} from '../../wording/block/type-line.js'
import {type Data, flatten, isBlank, words} from '../records.js'
import {unreadKey} from '../unread-keys.js'
import {creatureShape, entries, toChanges, toEntry} from './creature.js'

export interface ReadKeys {
  changes: CreatureChanges
  problems: PathProblem[]
}

/** The stat block's line for each key whose text may say more than figures do. */
const lineKinds = new Map(
  Object.entries({ac: 'ac', hp: 'hp', cr: 'challenge', saves: 'saves', skillsaves: 'skills'} as const)
)
let schema: ReturnType<typeof createSchema> | undefined

/**
 * Reads a bestiary's creature once it stands under our keys, so that every format's values are checked in one place.
 * What cannot be read is kept as text, unless a base's figure would quietly stand in for it.
 */
export function readKeys(given: Data, hasBase = false): ReadKeys {
  schema ??= createSchema()
  const known = new Set(Object.keys(schema.shape).map(nameKey))
  const filled = Object.entries(given).filter(([, value]) => !isBlank(value))
  const first = validate(schema, Object.fromEntries(filled))
  const faulty = new Set(first.problems.filter(({rule}) => rule === 'invalid-value').map(keyOf))
  const sound = filled.filter(([key]) => !faulty.has(nameKey(key)))
  const fields = first.value ?? validate(schema, Object.fromEntries(sound)).value ?? {}
  const changes = toAllChanges(fields)
  for (const [key, value] of filled) if (faulty.has(nameKey(key))) keepAsText(key, value, changes)

  const name = words(given.name).slice(0, 100)
  const problems = first.problems.flatMap((problem) => {
    if (problem.rule !== 'invalid-value') return problem
    // A size of its own prints in the type line, and nothing is amiss unless it is a slip for a standard one.
    if (keyOf(problem) === 'size' && !hasBase && !problem.fix) return []
    if (hasBase) return problem
    return {...problem, rule: 'bestiary-entry' as const, message: `${name}: ${problem.message} It is kept as text.`}
  })
  const reported = new Set(problems.map(keyOf))
  for (const [key] of filled) {
    if (!known.has(nameKey(key)) && !reported.has(nameKey(key))) problems.push(unreadKey([key]))
  }
  for (const {rule, message} of checkCreature(changes)) {
    problems.push({rule, message: `${name}: ${message}`, path: [rule === 'wrong-xp' ? 'xp' : 'hp']})
  }
  return {changes, problems}
}

function createSchema() {
  return z.object({
    ...creatureShape,
    name: text.optional(),
    gear: creatureShape.languages,
    mythic_description: text.optional(),
    mythic_actions: entries.optional(),
    regional_effects: entries.optional(),
    verbatim: z.record(z.string(), text).optional(),
    extra_lines: z.array(z.object({label: text, text})).optional(),
    extra_sections: z.array(z.object({title: text, entries})).optional()
  })
}

function toAllChanges(fields: z.output<ReturnType<typeof createSchema>>): CreatureChanges {
  const {gear, verbatim, mythic_description: desc, mythic_actions: mythic = [], regional_effects: regional} = fields
  const changes = toChanges(fields)
  const typedSections = [
    {title: 'Mythic Actions', entries: desc ? [{desc}, ...mythic] : mythic},
    {title: 'Lair Actions', entries: fields.lair_actions ?? []},
    {title: 'Regional Effects', entries: regional ?? []}
  ]
  const sections = [...typedSections.filter(({entries}) => entries.length > 0), ...(fields.extra_sections ?? [])]
  const lines = [...(gear ? [{label: 'Gear', text: gear}] : []), ...(fields.extra_lines ?? [])]
  if (sections.length > 0) {
    changes.extraSections = sections.map(({title, entries}) => ({title, entries: entries.map(toEntry)}))
  }
  if (lines.length > 0) changes.extraLines = lines
  if (verbatim) changes.verbatim = {...changes.verbatim, ...verbatim}
  return changes
}

function keepAsText(key: string, value: unknown, changes: CreatureChanges): void {
  const kind = lineKinds.get(nameKey(key))
  if (nameKey(key) === 'size') {
    const {size, verbatim} = typeLineOf(flatten(value, ' or '), changes)
    Object.assign(changes, {size, verbatim: {...changes.verbatim, ...verbatim}})
  } else if (kind) {
    // As in a pasted block, the rules still take what figures the line has: `Dex +4, Wis +2 plus PB`.
    const line = flatten(value, ', ', ' ').replace(/(?<=^|, )[a-z](?=[a-z ]{2,20} [+−-]?\d)/g, capitalize)
    const figures = readField({kind, label: key, value: line, line: 1})
    Object.assign(changes, figures, {verbatim: {...changes.verbatim, [kind]: line}})
  } else {
    const label = nameKey(key) === 'stats' ? 'Ability Scores' : capitalize(key.replaceAll('_', ' '))
    changes.extraLines = [...(changes.extraLines ?? []), {label, text: flatten(value)}]
  }
}

function keyOf({path}: PathProblem): string {
  return nameKey(String(path[0]))
}
