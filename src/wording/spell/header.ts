import {capitalize} from '../../diagnostics/words.js'
import type {Edition} from '../../model/edition.js'
import {ordinal} from '../../model/numbers.js'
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

/** What an author gives for the head of a spell entry. */
export interface SpellHeader {
  level?: number
  school?: string
  ritual?: boolean
  time?: string
  range?: string
  components?: string
  duration?: string
  classes?: string
}

/** The line under a spell's name, and its labelled lines. */
export function writeSpellHeader(header: SpellHeader, edition: Edition) {
  const {time, range, components, duration, classes} = header
  const facts = {'Casting Time': time, Range: range, Components: components, Duration: duration}
  if (edition === 2014) return {kind: kindIn2014(header), facts: {...facts, Classes: classes}}
  return {kind: kindIn2024(header), facts: {...facts, 'Casting Time': timeIn2024(header)}}
}

/** `2nd-level evocation (ritual)`, `evocation cantrip` */
function kindIn2014({level, school, ritual}: SpellHeader): string {
  const words = [
    level && `${ordinal(level)}-level`,
    school?.toLowerCase(),
    level === 0 && 'cantrip',
    ritual && '(ritual)'
  ]
  return words.filter(Boolean).join(' ')
}

/** `Level 2 Evocation (Sorcerer, Wizard)`, `Evocation Cantrip` */
function kindIn2024({level, school, classes}: SpellHeader): string {
  const users = classes?.replace(/(?<=^|, ?)\p{Ll}/gu, capitalize)
  const words = [
    level && `Level ${level}`,
    school && capitalize(school),
    level === 0 && 'Cantrip',
    users && `(${users})`
  ]
  return words.filter(Boolean).join(' ')
}

/** `1 bonus action` is `Bonus Action`, and a ritual is `1 minute or Ritual`. */
function timeIn2024({time = '', ritual}: SpellHeader): string {
  const usual = time.replace(/^(?:1 )?((?:bonus )?action|reaction)\b/i, (_, kind) =>
    kind.replace(/\b[a-z]/g, capitalize)
  )
  if (!ritual || /ritual/i.test(time)) return usual
  return usual ? `${usual} or Ritual` : 'Ritual'
}
