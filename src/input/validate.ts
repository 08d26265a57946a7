import type * as z from 'zod'
import {nameKey} from '../diagnostics/name-key.js'
import type {Problem} from '../diagnostics/problem.js'
import {askAbout, closest, findFix, nearest} from '../diagnostics/suggest.js'
import {listed} from '../diagnostics/words.js'
import {isRecord, quote} from './clean-text.js'

export type PathProblem = Problem & {path: PropertyKey[]}
type Schema = z.core.$ZodType

/**
 * Checks an author's data and reports everything that is wrong with it. Keys match as names do, and a key with no
 * value counts as absent. A strict object refuses unknown keys; any other warns of near misses only.
 * `value` is there whenever the known keys are right, even beside unknown ones.
 */
export function validate<Type extends z.ZodType>(
  schema: Type,
  data: unknown
): {value?: z.output<Type>; problems: PathProblem[]} {
  const problems: PathProblem[] = []
  const result = schema.safeParse(matchKeys(schema, data, [], problems), {reportInput: true})
  if (result.success) return {value: result.data, problems}
  return {problems: [...problems, ...result.error.issues.flatMap((issue) => toProblems(issue, []))]}
}

function matchKeys(schema: Schema, data: unknown, path: PropertyKey[], problems: PathProblem[]): unknown {
  const {def} = (schema as z.core.$ZodTypes)._zod
  const within = (inner: Schema, value: unknown, key: PropertyKey) => matchKeys(inner, value, [...path, key], problems)
  if ('innerType' in def) return matchKeys(def.innerType, data, path, problems)
  if (def.type === 'pipe')
    return matchKeys(def.in._zod.def.type === 'transform' ? def.out : def.in, data, path, problems)
  if (def.type === 'union') return def.options.reduce((value, option) => matchKeys(option, value, path, problems), data)
  if (def.type === 'array' && Array.isArray(data)) return data.map((item, index) => within(def.element, item, index))
  if (!isRecord(data)) return data
  if (def.type === 'record') {
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, within(def.valueType, value, key)]))
  }
  if (def.type !== 'object') return data

  const known = new Map(Object.entries(def.shape).map((field) => [nameKey(field[0]), field]))
  const isStrict = def.catchall?._zod.def.type === 'never'
  const matched = new Map<string, unknown>()
  for (const [typed, value] of Object.entries(data)) {
    const [key, inner] = known.get(nameKey(typed)) ?? []
    if (key === undefined || !inner) {
      problems.push(...unknownKey(typed, Object.keys(def.shape), isStrict, path))
      if (!isStrict) matched.set(typed, value)
    } else if (matched.has(key)) {
      const message = `\`${key}\` is given twice. Keep one of them.`
      problems.push({rule: 'invalid-value', message, path: [...path, typed]})
    } else if (value !== null && value !== undefined) matched.set(key, within(inner, value, key))
  }
  return Object.fromEntries(matched)
}

// What authors call a key, where that is nothing like its spelling.
const usualNames = new Map(
  Object.entries({
    ac: 'armorclass armourclass armor armour',
    hp: 'hitpoints health',
    cr: 'challenge challengerating',
    stats: 'str dex con int wis cha abilities abilityscores scores',
    saves: 'savingthrows',
    skillsaves: 'skills',
    desc: 'description text',
    count: 'members number',
    time: 'castingtime',
    paper: 'papersize pagesize'
  }).flatMap(([key, names]) => names.split(' ').map((name) => [name, key] as const))
)

function unknownKey(key: string, known: string[], isStrict: boolean, parent: PropertyKey[]): PathProblem[] {
  const path = [...parent, key]
  if (!isStrict && !closest(key, known)) return []
  const usual = usualNames.get(nameKey(key))
  const fix = usual && known.includes(usual) ? {found: key, meant: usual} : findFix(key, known)
  const hint = askAbout(fix) || expectedKeys(key, known)
  return [{rule: isStrict ? 'unknown-key' : 'misspelled-key', message: `Unknown key ${quote(key)}.${hint}`, path, fix}]
}

function expectedKeys(key: string, known: string[]): string {
  if (known.length === 0) return ' Expected no keys here.'
  if (known.length <= 6) return ` Expected one of ${known.map(quote).join(', ')}.`
  return ` The nearest keys are ${listed(nearest(key, known, 3).map(quote))}.`
}

function toProblems(issue: z.core.$ZodIssue, parent: PropertyKey[]): PathProblem[] {
  const path = [...parent, ...issue.path]
  if (issue.code === 'invalid_union') {
    // The option that got furthest is the one that was meant.
    const meant = issue.errors.find((issues) => issues.some((inner) => inner.path.length > 0)) ?? issue.errors[0]
    if (meant) return meant.flatMap((inner) => toProblems(inner, path))
  }
  const fix = issue.code === 'custom' ? issue.params?.fix : undefined
  return [{rule: 'invalid-value', message: messageOf(issue, path), path, fix}]
}

function messageOf(issue: z.core.$ZodIssue, path: PropertyKey[]): string {
  const key = path.findLast((step) => typeof step === 'string')
  const missing = `Missing \`${key ?? 'value'}\``
  if (issue.input === undefined && issue.code !== 'custom') return `${missing}.`
  const expected = expectation(issue)
  if (expected === undefined) return key ? `\`${key}\`: ${issue.message}` : issue.message
  if (issue.input === undefined) return `${missing}, expected ${expected}`
  const found = issue.input === '' ? 'empty value' : quote(issue.input)
  return `Unexpected ${found}${key ? ` for \`${key}\`` : ''}, expected ${expected}`
}

const typeNames: Record<string, string> = {
  object: '`key: value` lines',
  record: '`key: value` lines',
  array: 'a list',
  string: 'text',
  boolean: '`true` or `false`'
}

function expectation(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === 'custom') return issue.params?.expected
  if (issue.code === 'invalid_type') return `${typeNames[issue.expected] ?? `a ${issue.expected}`}.`
  if (issue.code === 'invalid_value') return `one of ${issue.values.map(quote).join(', ')}.`
  return undefined
}
