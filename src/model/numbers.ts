/** `1,000`, with a real minus. Intl would do it, but is slow to start. */
export function formatNumber(value: number): string {
  const [whole = '', fraction] = String(Math.abs(value)).split('.')
  let text = whole.slice(0, whole.length % 3 || 3)
  for (let place = whole.length % 3 || 3; place < whole.length; place += 3) text += `,${whole.slice(place, place + 3)}`
  return `${value < 0 ? '−' : ''}${text}${fraction === undefined ? '' : `.${fraction}`}`
}

/** `1,000`, `+3`, `−1` */
export function parseInteger(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isInteger(value) ? value : undefined
  if (typeof value !== 'string') return undefined
  const [, sign, digits] = /^([+−–—-]?)\s?(\d{1,3}(?:[,\s]\d{3}){1,4}|\d{1,15})$/.exec(value.trim()) ?? []
  if (!digits) return undefined
  const size = Number(digits.replace(/\D/g, ''))
  return sign && sign !== '+' ? 0 - size : size
}

/** `+2`, `+0`, `−1` */
export function signed(value: number): string {
  return value < 0 ? formatNumber(value) : `+${formatNumber(value)}`
}

/** `1st`, `2nd`, `9th`: a spell's level. */
export function ordinal(level: number): string {
  return `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}`
}

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2)
}

export function half(value: number): number {
  return Math.floor(value / 2)
}

/** To the nearest, halves up. Dividing once keeps a half exact, where `0.06 * 25` would not be. */
export function roundRatio(numerator: number, denominator: number): number {
  return Math.floor((2 * numerator + denominator) / (2 * denominator))
}

export function roundToFive(feet: number): number {
  // A formation's k of 1/3 is inexact, and must not leave a true half just short.
  return 5 * roundRatio(feet + 1e-9, 5)
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value))
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

const numberWords = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']

/** `three`, as the SRD counts attacks, and figures above ten. */
export function spellNumber(value: number): string {
  return numberWords[value] ?? formatNumber(value)
}

/** Reads `three` or `3`. */
export function readCount(text: string): number | undefined {
  const count = /^\d{1,3}$/.test(text) ? Number(text) : numberWords.indexOf(text.toLowerCase())
  return count < 0 ? undefined : count
}
