import {isRecord} from '../input/clean-text.js'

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
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

/** 0 where there is no number. */
export function figure(value: unknown): number {
  return Number(words(value)) || 0
}

/** Without the entries that say nothing. */
export function present(value: unknown): Data {
  return Object.fromEntries(Object.entries(record(value)).filter(([, item]) => item !== null && item !== undefined))
}
