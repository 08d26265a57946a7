import {toText, typed} from './values.js'

/** A share of something, or else points. */
export type Length = {share: number} | {points: number}

/** A place in a picture, in percent from its top left. */
export type Point = [across: number, down: number]

const pointsPerUnit = new Map(Object.entries({in: 72, '"': 72, mm: 72 / 25.4, cm: 72 / 2.54, pt: 1, px: 0.75}))
// `40%`, `2.5in` or `8 cm`.
const lengthPattern = /^(?<amount>\d{0,4}\.?\d{1,4}) ?(?<unit>\D+)$/
// `30% 60%` or `30%, 60%`.
const percentages = /^(?<across>\d{1,3}(?:\.\d+)?) ?%[ ,]+(?<down>\d{1,3}(?:\.\d+)?) ?%$/
const compassWords = new Map<string, Partial<{across: number; down: number}>>([
  ['left', {across: 0}],
  ['right', {across: 100}],
  ['top', {down: 0}],
  ['bottom', {down: 100}],
  ['center', {}],
  ['centre', {}],
  ['middle', {}]
])

export function parseLength(value: unknown): Length | undefined {
  const {amount, unit = ''} = lengthPattern.exec(toText(value)?.toLowerCase() ?? '')?.groups ?? {}
  if (unit === '%') return {share: Number(amount) / 100}
  const points = pointsPerUnit.get(unit)
  return points === undefined ? undefined : {points: Number(amount) * points}
}

/** A size, which stays text so that it can pass through an HTML attribute. */
export const size = typed({
  expected: 'a share from `1%` to `100%`, or a length such as `3in` or `8cm`',
  json: {type: 'string'},
  read(value) {
    const length = parseLength(value)
    if (!length) return undefined
    const isSound = 'share' in length ? length.share >= 0.01 && length.share <= 1 : length.points >= 1
    return isSound ? toText(value) : undefined
  }
})

export const point = typed({
  expected: 'a place such as `top`, `bottom left` or `30% 60%` (across, then down)',
  json: {type: ['string', 'array']},
  read(value): Point | undefined {
    const typedPoint = toText(Array.isArray(value) ? value.join(' ') : value)?.toLowerCase() ?? ''
    const figures = percentages.exec(typedPoint)?.groups
    const parts = figures ? [figures] : typedPoint.split(/[ ,-]+/).map((word) => compassWords.get(word))
    if (!parts.every(Boolean)) return undefined
    const {across = 50, down = 50} = Object.fromEntries(parts.flatMap((part) => Object.entries(part ?? {})))
    return across <= 100 && down <= 100 ? [Number(across), Number(down)] : undefined
  }
})

const groundUnits = [
  {pattern: /^(?:|ft\.?|feet|foot|['’′])$/, feetEach: 1, unit: {one: 'ft.', many: 'ft.'}},
  {pattern: /^(?:yds?\.?|yards?)$/, feetEach: 3, unit: {one: 'yard', many: 'yards'}},
  {pattern: /^(?:mi\.?|miles?)$/, feetEach: 5280, unit: {one: 'mile', many: 'miles'}},
  {pattern: /^(?:m|met(?:er|re)s?)$/, feetEach: 1 / 0.3048, unit: {one: 'm', many: 'm'}},
  {pattern: /^(?:km|kilomet(?:er|re)s?)$/, feetEach: 1000 / 0.3048, unit: {one: 'km', many: 'km'}}
]
// `1,200 ft.`, `1.5 miles` or `600`.
const distancePattern = /^(?<figure>(?:\d{1,3}(?:,\d{3}){1,2}|\d{0,9})(?:\.\d{1,4})?)[ -]?(?<word>\D*)$/

/** A stretch of ground, in the unit that it was typed in. */
export const distance = typed({
  expected: 'a distance such as `600 ft.`, `12 miles` or `5 km`',
  json: {type: ['string', 'number']},
  read(value) {
    const {figure = '', word = ''} = distancePattern.exec(toText(value)?.toLowerCase() ?? '')?.groups ?? {}
    const amount = Number(figure.replaceAll(',', ''))
    const found = groundUnits.find(({pattern}) => pattern.test(word))
    return found && amount > 0 ? {amount, feetEach: found.feetEach, unit: found.unit} : undefined
  }
})
