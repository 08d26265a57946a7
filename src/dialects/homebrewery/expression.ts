import {limits} from '../../diagnostics/limits.js'
import {capitalize} from '../../diagnostics/words.js'
import {signed} from '../../model/numbers.js'

const numerals = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1
})
const smallNumbers =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen`.split(/\s/)
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const largeNumbers = Object.entries({million: 1e6, thousand: 1000, hundred: 100})
const functions = new Map<string, (...values: number[]) => number>(
  Object.entries({round: Math.round, floor: Math.floor, ceil: Math.ceil, abs: Math.abs, min: Math.min, max: Math.max})
)
const formats = new Map<string, (value: number) => string>([
  ['signed', signed],
  ['sign', (value) => (value < 0 ? '−' : '+')],
  ['toRomans', roman],
  ['toRomansUpper', roman],
  ['toRomansLower', (value) => roman(value).toLowerCase()],
  ['toWords', inWords],
  ['toWordsLower', inWords],
  ['toWordsUpper', (value) => inWords(value).toUpperCase()],
  ['toWordsCaps', (value) => inWords(value).replace(/\b\w/g, capitalize)],
  ['toChar', letter],
  ['toCharUpper', letter],
  ['toCharLower', (value) => letter(value).toLowerCase()]
])

/** Works out the arithmetic of `$[floor(level / 2) + 1]`, or gives nothing. */
export function evaluate(expression: string, lookUp: (name: string) => string | undefined): string | undefined {
  const tokens = expression.split(/([-+*/^(),])/).flatMap((token) => token.trim() || [])
  const format = tokens[1] === '(' && tokens.at(-1) === ')' ? formats.get(tokens[0] ?? '') : undefined
  let index = format ? 1 : 0
  const takes = (token: string) => tokens[index] === token && ++index > 0

  function sum(depth: number): number {
    let value = product(depth)
    for (;;) {
      if (takes('+')) value += product(depth)
      else if (takes('-')) value -= product(depth)
      else return value
    }
  }

  function product(depth: number): number {
    let value = power(depth)
    for (;;) {
      if (takes('*')) value *= power(depth)
      else if (takes('/')) value /= power(depth)
      else return value
    }
  }

  function power(depth: number): number {
    if (depth > limits.nesting) return Number.NaN
    if (takes('-')) return -power(depth + 1)
    const base = operand(depth + 1)
    return takes('^') ? base ** power(depth + 1) : base
  }

  function operand(depth: number): number {
    const token = tokens[index++] ?? ''
    const apply = functions.has(token) && takes('(') ? functions.get(token) : undefined
    if (!apply && token !== '(') return Number(/^[\d.]+$/.test(token) ? token : lookUp(token)?.replace('−', '-'))
    const values = [sum(depth)]
    while (apply && takes(',')) values.push(sum(depth))
    return takes(')') ? (apply ?? Number)(...values) : Number.NaN
  }

  const value = sum(0)
  if (index !== tokens.length || !Number.isFinite(value)) return undefined
  return format ? format(value) : String(Number(value.toPrecision(12)))
}

function roman(value: number): string {
  if (value < 1 || value >= 4000) return String(value)
  let rest = Math.floor(value)
  let written = ''
  for (const [numeral, worth] of numerals) {
    written += numeral.repeat(rest / worth)
    rest %= worth
  }
  return written
}

function inWords(value: number): string {
  if (!Number.isInteger(value) || Math.abs(value) >= 1e9) return String(value)
  if (value < 0) return `minus ${inWords(-value)}`
  if (value < 20) return smallNumbers[value] ?? ''
  const [name, worth] = largeNumbers.find(([, each]) => value >= each) ?? []
  const rest = value % (worth ?? 10)
  const head = worth ? `${inWords(Math.floor(value / worth))} ${name}` : tens[Math.floor(value / 10) - 2]
  return rest > 0 ? `${head}${worth ? ' ' : '-'}${inWords(rest)}` : `${head}`
}

function letter(value: number): string {
  return 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[value - 1] ?? String(value)
}
