import type {CastingTime} from '../../model/spell.js'

const feetInAMile = 5280

/** `1 action`, `Bonus Action`, `1 reaction, which you take when…`, `10 minutes` */
export function readCastingTime(text: string): CastingTime {
  const kind = /bonus|reaction|action|minute|hour|day|round/i.exec(text)?.[0].toLowerCase() ?? 'action'
  if (kind === 'bonus') return 'bonus action'
  return kind === 'action' || kind === 'reaction' ? kind : 'longer'
}

/** `120 feet`, `Touch` or `1 mile`, in feet. Nothing for `Self (15-foot cone)` or `Sight`. */
export function readSpellRange(text: string): number | undefined {
  if (/^\s*touch/i.test(text)) return 5
  const {count, miles} = /^\s*(?<count>\d[\d,]{0,6}) ?(?<miles>miles?)?/i.exec(text)?.groups ?? {}
  if (!count) return undefined
  return Number(count.replaceAll(',', '')) * (miles ? feetInAMile : 1)
}
