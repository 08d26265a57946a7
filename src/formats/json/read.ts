import * as z from 'zod'
import {nameKey} from '../../diagnostics/name-key.js'
import {type Problem, ProblemError} from '../../diagnostics/problem.js'
import {isRecord, quote} from '../../input/clean-text.js'
import {validate} from '../../input/validate.js'
import {maximumDepth} from '../../input/yaml/scalars.js'
import {resolveCopy} from '../5etools/copy.js'
import {from5etools} from '../5etools/read.js'
import type {Bestiary} from '../bestiary.js'
import {readFantasyData} from '../obsidian/read.js'
import {fromOpenData} from '../open5e/read.js'
import {type Data, figure, list, record, words} from '../records.js'
import {exportVersion} from './write.js'

type Read = ReturnType<typeof readFantasyData>

/** Reads one creature or many from 5e-database, Open5e, 5etools, Fantasy Statblocks or our own export. */
export function readJson(text: string): Bestiary {
  const nameLines = scan(text)
  const data = parse(text)
  const {results, monster, monsters, creatures} = record(data)
  const items = list([results, monster, monsters, creatures].find(Array.isArray) ?? data)
  const byName = new Map(items.toReversed().map((item) => [nameKey(words(item)), record(item)]))
  const bestiary: Bestiary = {definitions: [], problems: []}
  for (const item of items) {
    const line = nameLines.get(words(record(item).name)) ?? 1
    try {
      const {definition, problems} = readItem(record(item), byName)
      if (definition) bestiary.definitions.push({...definition, line})
      for (const {rule, message} of problems) bestiary.problems.push({rule, message, line})
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
      bestiary.problems.push({rule: error.rule, message: error.message, line})
    }
  }
  return bestiary
}

function readItem(item: Data, byName: Map<string, Data>): Read {
  if (item.format === 'musterbook') return readOwn(item)
  if ('armor_class' in item || 'hit_points' in item) return readFantasyData(fromOpenData(item))
  if (item._copy || 'str' in item || isRecord(item.hp)) {
    const {monster, base, remove, skipped} = resolveCopy(item, byName)
    const read = readFantasyData({...from5etools(monster), extends: base, remove})
    const message = `${words(item.name)}: these \`_copy\` changes were not made: ${[...new Set(skipped)].map(quote).join(', ')}.`
    if (skipped.length > 0) read.problems.push({rule: 'bestiary-entry', message, path: []})
    return read
  }
  if (['ac', 'hp', 'stats', 'extends'].some((key) => key in item)) return readFantasyData(item)
  const message = `Skipped ${quote(item.name ?? item)}: it has no Armor Class, hit points or ability scores.`
  return {problems: [{rule: 'bestiary-entry', message, path: []}]}
}

function readOwn({format: _, version, verbatim, extra_lines, extra_sections, ...keys}: Data): Read {
  if (figure(version) !== exportVersion) {
    const message = `Unexpected export version ${quote(version)}, expected \`${exportVersion}\`. Export it again, or update Musterbook.`
    throw new ProblemError('invalid-bestiary', message)
  }
  const text = z.string()
  const extras = z.object({
    verbatim: z.record(text, text).optional(),
    extraLines: z.array(z.object({label: text, text})).optional(),
    extraSections: z.array(z.object({title: text, entries: z.array(z.object({name: text, desc: text}))})).optional()
  })
  const {value, problems} = validate(extras, {verbatim, extra_lines, extra_sections})
  const read = readFantasyData(keys)
  if (read.definition) Object.assign(read.definition.changes, value)
  return {...read, problems: [...read.problems, ...problems]}
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const {message} = error as Error
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? 0)
    throw invalid(`Cannot read the JSON: ${message.replace(/\s+/g, ' ')}.`, text.slice(0, offset).split('\n').length)
  }
}

/** Holds the nesting to its limit, and notes where each name first stands, since parsed JSON has no lines. */
function scan(text: string): Map<string, number> {
  const lines = new Map<string, number>()
  let line = 1
  let depth = 0
  let isInString = false
  for (const {0: mark, index} of text.matchAll(/\\.|["\n[\]{}]/g)) {
    if (mark === '\n') line++
    else if (mark === '"') {
      const name = isInString ? undefined : /^"name": ?"([^"\\]*)"/.exec(text.slice(index, index + 120))?.[1]
      if (name && !lines.has(name)) lines.set(name, line)
      isInString = !isInString
    } else if (!isInString && '[{'.includes(mark)) depth++
    else if (!isInString) depth--
    if (depth > maximumDepth) throw invalid(`JSON is nested more than ${maximumDepth} deep, which is the limit.`, line)
  }
  return lines
}

function invalid(message: string, line: Problem['line']): ProblemError {
  return new ProblemError('invalid-bestiary', message, line)
}
