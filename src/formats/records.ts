import {ProblemError} from '../diagnostics/problem.js'
import {isRecord, quote} from '../input/clean-text.js'
import {type Dice, formatDice} from '../model/dice.js'

// Other tools' JSON is read leniently here, and checked once it stands under our keys.

export type Data = Record<string, unknown>

export function record(value: unknown): Data {
  return isRecord(value) ? value : {}
}

export function list(value: unknown): unknown[] {
  return value === undefined || value === null || value === '' ? [] : [value].flat()
}

/** Text, a number, or the name of a reference such as `{index, name, url}`. */
export function words(value: unknown): string {
  if (isRecord(value)) return words(value.name)
  if (typeof value === 'number') return String(finite(value))
  return typeof value === 'string' ? value : ''
}

/** 0 where there is no number. */
export function figure(value: unknown): number {
  return finite(Number(words(value)) || 0)
}

/** Without the entries that say nothing. */
export function present(value: unknown): Data {
  return Object.fromEntries(Object.entries(record(value)).filter(([, item]) => item !== null && item !== undefined))
}

export function isBlank(value: unknown): boolean {
  return list(value).length === 0 || (isRecord(value) && Object.keys(value).length === 0)
}

/** Any value as words, for what can only be kept as text. */
export function flatten(value: unknown, separator = ', ', joint = ': '): string {
  if (Array.isArray(value)) return value.map((item) => flatten(item, ', ', joint)).join(separator)
  if (!isRecord(value)) return String(value ?? '').trim()
  const pairs = Object.entries(value).map(([key, item]) => key + joint + flatten(item, ', ', joint))
  return pairs.join(separator)
}

/** The text, lists and maps of a value, with each text changed. */
export function mapText(value: unknown, change: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return change(value, key)
  if (Array.isArray(value)) return value.map((item) => mapText(item, change, key))
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapText(item, change, name)]))
}

/** JSON reads `1e999` as infinity. */
export function finite(value: number, key = ''): number {
  if (Number.isFinite(value)) return value
  // An item of a list has its place for a key.
  const isNamed = /\D/.test(key)
  throw new ProblemError('unusable-creature', `${isNamed ? quote(key) : 'A figure'} is too large to be a number.`)
}

/** `2d6 - 1`. Other tools' dice rollers know only the hyphen. */
export function plainDice(dice: Dice): string {
  return formatDice(dice).replace('−', '-')
}
