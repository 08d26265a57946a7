import * as z from 'zod'
import {nameKey} from '../diagnostics/name-key.js'
import type {Fix} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import {diceLimits, parseDice} from '../model/dice.js'
import {formatNumber, parseInteger} from '../model/numbers.js'
import {cleanText, quote} from './clean-text.js'

interface Reader<Value> {
  /** Ends the sentence "Unexpected X, expected …". */
  expected: string
  /** What an editor should accept, as JSON Schema. */
  json: Record<string, unknown>
  /** Undefined refuses the value. Text arrives trimmed, with ordinary spaces. */
  read(value: unknown): Value | undefined
  /** A sentence on the likely fix, with a space before it. */
  hint?(found: string): string
  /** What was likely meant, where the value is a slip. */
  findFix?(found: string): Fix | undefined
}

/** A value as people type it, in YAML or in an attribute. */
export function typed<Value>({expected, json, read, ...advice}: Reader<Value>) {
  return z
    .unknown()
    .transform((input, context) => {
      const value = read(typeof input === 'string' ? cleanText(input).trim() : input)
      if (value !== undefined) return value
      const found = typeof input === 'object' || input === undefined ? '' : String(input)
      const fix = found ? advice.findFix?.(found) : undefined
      const rest = `${expected}.${askAbout(fix)}${advice.hint?.(found) ?? ''}`
      context.issues.push({code: 'custom', input, message: `Expected ${rest}`, params: {expected: rest, fix}})
      return z.NEVER
    })
    .meta(json)
}

export function integer(minimum: number, maximum: number) {
  return typed({
    expected: `a whole number from ${formatNumber(minimum)} to ${formatNumber(maximum)}`,
    json: {type: ['integer', 'string'], minimum, maximum},
    read: (value) => within(parseInteger(value), minimum, maximum),
    hint: separatorHint
  })
}

/** One of a few words, whatever its case, spaces or hyphens. */
export function choice<const Option extends string | number>(options: readonly Option[]) {
  return typed({
    expected: `one of ${options.map(quote).join(', ')}`,
    // YAML reads a bare `2024` as a number.
    json: {enum: [...new Set(options.flatMap((option) => [option, Number(option) || option]))]},
    read: (value) => options.find((option) => nameKey(String(option)) === nameKey(toText(value) ?? '')),
    findFix: (found) => findFix(found, options.map(String))
  })
}

export const feet = typed({
  expected: 'a distance of up to 100,000 feet, such as `30` or `30 ft.`',
  json: {type: ['integer', 'string'], minimum: 0},
  read: (value) => within(parseInteger(toText(value)?.replace(/[ -]?(?:feet|foot|ft\.?|['’′])$/i, '')), 0, 100_000),
  hint: separatorHint
})

export const flag = typed({
  expected: '`true` or `false`',
  json: {type: 'boolean'},
  read(value) {
    // An attribute with no value arrives as the empty string.
    if (/^(?:true|yes|on|)$/i.test(toText(value) ?? '?')) return true
    return /^(?:false|no|off)$/i.test(toText(value) ?? '') ? false : undefined
  }
})

export const text = typed({expected: 'text', json: {type: ['string', 'number']}, read: toText})

export const nameList = typed({
  expected: 'a list of names, or names with commas between them',
  json: {type: ['array', 'string'], items: {type: ['string', 'number']}},
  read(value) {
    // A comma in brackets is part of a name: `Bite (Wolf, Hybrid)`.
    const names = Array.isArray(value) ? value.map(toText) : toText(value)?.split(/,(?![^()]{0,100}\))/)
    return names?.every((name) => name !== undefined) ? names.map((name) => name.trim()).filter(Boolean) : undefined
  }
})

// `2`, `0.5`, `1/3` or `10%`
const fractionPattern =
  /^(?<numerator>\d{1,9}|\d{0,9}\.\d{1,20})(?: ?[/⁄∕] ?(?<denominator>[1-9]\d{0,8})| ?(?<percent>%))?$/

export const fraction = typed({
  expected: 'a number or a fraction, such as `2`, `0.5` or `1/3`',
  json: {type: ['number', 'string'], minimum: 0},
  read(value) {
    // NFKC spells `½` out, which would turn `1½` into eleven halves.
    const spelled = toText(value)?.replace(/^[¼-¾⅐-⅞]$/, (mark) => mark.normalize('NFKC'))
    const {numerator, denominator = 1, percent} = fractionPattern.exec(spelled ?? '')?.groups ?? {}
    return numerator === undefined ? undefined : Number(numerator) / (percent ? 100 : Number(denominator))
  },
  hint: separatorHint
})

export const dice = typed({
  expected: `dice such as \`2d6 + 3\`, with at most ${formatNumber(diceLimits.count)} dice of ${formatNumber(diceLimits.sides)} sides`,
  json: {type: ['string', 'integer']},
  read: (value) => parseDice(toText(value) ?? '')
})

export function toText(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? cleanText(String(value)).trim() : undefined
}

export function within(value: number | undefined, minimum: number, maximum: number): number | undefined {
  return value !== undefined && value >= minimum && value <= maximum ? value : undefined
}

function separatorHint(found: string): string {
  if (/^\d{1,9},\d{1,2}$|^\d{1,3}\.\d{3}$/.test(found)) {
    return ' That is ambiguous: write thousands as `1,000` or `1000`, and decimals with a point.'
  }
  return found.endsWith(',') ? ' Attributes have spaces between them, not commas.' : ''
}
