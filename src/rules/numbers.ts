/** `1,000`, with a real minus. Intl would do it, but is slow to start. */
export function formatNumber(value: number): string {
  const [whole = '', fraction] = String(Math.abs(value)).split('.')
  let text = whole.slice(0, whole.length % 3 || 3)
  for (let place = whole.length % 3 || 3; place < whole.length; place += 3) text += `,${whole.slice(place, place + 3)}`
  return `${value < 0 ? '−' : ''}${text}${fraction === undefined ? '' : `.${fraction}`}`
}

/** `+2`, `+0`, `−1` */
export function signed(value: number): string {
  return value < 0 ? formatNumber(value) : `+${formatNumber(value)}`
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
  return 5 * roundRatio(feet, 5)
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value))
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
