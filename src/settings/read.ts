import type * as z from 'zod'
import type {Report} from '../diagnostics/diagnostic.js'
import {nameKey} from '../diagnostics/name-key.js'
import {isRecord} from '../input/clean-text.js'
import {validate} from '../input/validate.js'
import {readYaml} from '../input/yaml/read.js'

interface ReadSettings<Value> {
  value: Partial<Value>
  lineOf(key: string, index?: number): number
}

const mostFaults = 100
// A rule, some prose and another rule look the same, so the first line inside must be a key or a comment.
const opening =
  /^[ \n]{0,20}---[ \t]*\n(?=[ \n]{0,20}(?:(?:#.*\n[ \n]{0,20}){0,20}["']?[\p{L}$_][\p{L}\d -_]{0,40}:|---))/u

/** Takes the front matter off a text. Blank lines stand in for it, so that every other line keeps its number. */
export function splitFrontMatter(text: string): {yaml?: string; body: string} {
  const start = opening.exec(text)
  if (!start) return {body: text}
  const closing = /^(?:---|\.\.\.)[ \t]*$/gm
  closing.lastIndex = start[0].length
  const end = closing.exec(text)
  if (!end) return {body: text}
  const blank = (part: string) => part.replace(/[^\n]+/g, '')
  return {
    yaml: blank(start[0]) + text.slice(start[0].length, end.index),
    body: blank(text.slice(0, end.index)) + text.slice(closing.lastIndex)
  }
}

/** Reads settings from YAML. A key with a wrong value is reported and left out, so that the rest still apply. */
export function readSettings<Schema extends z.ZodType<object>>(
  yaml: string,
  schema: Schema,
  report: Report
): ReadSettings<z.output<Schema>> {
  const {data = {}, problems, lineOf} = readYaml(yaml)
  const checked = validate(schema, data)
  for (const problem of problems) report(problem)
  // Finding a key's line reads all the keys, and nobody reads a thousand faults.
  const faults = checked.problems.slice(0, mostFaults)
  for (const problem of faults) report({...problem, line: lineOf(problem.path)})

  const faulty = new Set(checked.problems.map(({path}) => nameKey(String(path[0]))))
  const sound = isRecord(data) ? Object.entries(data).filter(([key]) => !faulty.has(nameKey(key))) : []
  return {
    value: checked.value ?? validate(schema, Object.fromEntries(sound)).value ?? {},
    lineOf: (key, index) => lineOf(index === undefined ? [key] : [key, index]) ?? 1
  }
}
