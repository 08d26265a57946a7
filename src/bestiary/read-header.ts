import type {Creature} from '../rules/creature.js'
import {parseTypeLine} from './figures.js'
import {markedEntry, plainEntry} from './read-entries.js'
import {isScoreLine} from './read-scores.js'
import {boldStart, type Field, fieldsOf, sectionOf} from './stat-labels.js'
import {type StatLine, toPlain, toStatLine} from './stat-lines.js'

/** A stat block's lines, sorted by what they are. */
export interface Parts {
  name?: string
  type?: Partial<Creature>
  fields: Field[]
  scores: StatLine[]
  /** Entries, headings and whatever else is text. */
  body: StatLine[]
}

const mayWrap = /^(?:speed|saves|skills|damage|condition|immunities|senses|languages|extra)/

export function sortLines(lines: StatLine[]): Parts {
  const parts: Parts = {fields: [], scores: [], body: []}
  const seen = new Set<Field['kind']>()
  let hasEntries = false
  let isInSections = false
  let open: Field | undefined
  let previous: StatLine | undefined

  for (const line of lines) {
    const isFirst = !parts.name && !parts.type && parts.fields.length + parts.scores.length === 0
    const fields = isInSections ? [] : figuresOn(line, seen, hasEntries, line.heading > 0 && isFirst)
    const type = parts.type || hasEntries || isInSections ? undefined : parseTypeLine(line.plain)
    const isEntry = Boolean(markedEntry(line) ?? plainEntry(line, true))
    const wraps =
      open &&
      !line.heading &&
      !line.isBullet &&
      (!open.value || (previous?.text && continues(open, line, previous, isEntry)))
    if (!line.text) parts.body.push(line)
    else if (fields.length > 0) {
      for (const field of fields) {
        seen.add(field.kind)
        if (field.kind === 'scores') parts.scores.push(toStatLine(`${field.label} ${field.value}`, line.line))
        else parts.fields.push(field)
      }
      open = fields.at(-1)?.kind === 'scores' ? undefined : fields.at(-1)
    } else if (open && wraps && !sectionOf(line) && !/^\|? ?str\b[ |]*(?:dex|\d|$)/i.test(line.plain)) {
      // What wrapped may hold the next label too, so the whole line is read again. Four hundred marks is no wrap.
      const whole = `${open.label} ${open.value} ${line.plain}`
      const again = whole.length < 400 && open.kind !== 'extra' ? fieldsOf(toStatLine(whole, open.line)) : []
      if (again.length > 1 && again.every(({kind}) => kind !== 'scores')) parts.fields.splice(-1, 1, ...again)
      else
        open.value += open.value
          ? `${/[,;]$/.test(previous?.plain ?? '') ? previous?.plain.at(-1) : ''} ${line.plain}`
          : line.plain
      open = parts.fields.at(-1)
    } else {
      open = undefined
      if (!hasEntries && !isInSections && isScoreRow(line, parts)) parts.scores.push(line)
      else if (isFirst && isNameLine(line, Boolean(type), lines)) parts.name = line.plain
      else if (type && !line.heading) parts.type = type
      else if (
        !(
          line.heading &&
          /^(?:ability scores|abilities|stat(?:istic)?s)$/i.test(line.plain) &&
          parts.scores.length === 0
        )
      ) {
        parts.type ??= parts.fields.length === 0 ? typeInSentence(line) : undefined
        parts.body.push(line)
        hasEntries ||= isEntry && parts.fields.length > 0
        isInSections ||= parts.fields.length > 0 && sectionOf(line) !== undefined
      }
    }
    previous = line
  }
  return parts
}

function figuresOn(line: StatLine, seen: Set<Field['kind']>, hasEntries: boolean, isTitle: boolean): Field[] {
  if (isTitle || !line.text) return []
  const fields = fieldsOf(line)
  const [first] = fields
  const bold = boldStart(line.text)
  if (!first) return hasEntries || !bold ? [] : ownLabel(line, bold, seen)

  const isFigure = /^[\d+−½¼⅛]/.test(first.value)
  if (seen.has(first.kind) && first.kind !== 'extra') return hasEntries || !bold ? [] : ownLabel(line, bold, seen)
  // `Damage Resistance. The golem…` is a trait, and `hit points…` at the start of a wrapped line is prose.
  const isTrait =
    !isFigure && /\.$/.test(bold?.name ?? line.plain.slice(0, first.label.length + 1)) && seen.has('challenge')
  if (isTrait || (hasEntries && !bold && !(isFigure && /^[A-Z]/.test(first.label)))) return []
  const isProse =
    !bold && !isFigure && (seen.size === 0 || (seen.has('challenge') && plainEntry(line, true) !== undefined))
  return isProse && line.plain[first.label.length] !== ':' && first.value !== '' ? [] : fields
}

/** `**Equipment** Sickle` is a labelled line. `**Keen Smell** The wolf has advantage.` is a trait. */
function ownLabel(
  {line, heading}: StatLine,
  bold: NonNullable<ReturnType<typeof boldStart>>,
  seen: Set<Field['kind']>
): Field[] {
  const value = bold.rest.replace(/^: ?/, '')
  const isSentence = /(?<!\bft)[.!?](?: |$)/.test(value) || (/^\p{Ll}/u.test(value) && value.length > 60)
  const isEntry = bold.isItalic || /[.!?]$/.test(bold.name) || /^[.(]/.test(value) || isSentence
  if (heading || seen.size === 0 || isEntry || !value || isScoreLine(toPlain(`${bold.name} ${value}`))) return []
  return [{kind: 'extra', label: bold.name.replace(/:$/, ''), value, line}]
}

function continues(field: Field, line: StatLine, previous: StatLine, isEntry: boolean): boolean {
  if (previous.endsInBreak || line.text.startsWith('|') || boldStart(line.text)) return false
  const isOpen = /[,;]$/.test(previous.plain) || field.value.lastIndexOf('(') > field.value.lastIndexOf(')')
  if (field.value.length > 1000) return false
  if (isOpen || /^\((?!.*\d+ \()/.test(line.plain.slice(0, 100))) return true
  return (
    mayWrap.test(field.kind) &&
    !isEntry &&
    !(isScoreLine(line.plain) && field.kind === 'speed') &&
    !/^(?:mod|save)\b/i.test(line.plain)
  )
}

/** A table whose cells are words is taken whole, so that it can be kept whole. */
function isScoreRow(line: StatLine, {scores}: Parts): boolean {
  return isScoreLine(line.plain) && !line.heading ? true : scores.length > 0 && line.text.startsWith('|')
}

function isNameLine(line: StatLine, looksLikeType: boolean, lines: StatLine[]): boolean {
  if (sectionOf(line)?.list) return false
  if (line.heading) return true
  // `Huge Spider` is a name if a type line comes next.
  const next = looksLikeType ? lines.find((other) => other.line > line.line && other.text) : undefined
  if (looksLikeType) return parseTypeLine(next?.plain ?? '') !== undefined
  return line.plain.length <= 80 && !/[.!?]$/.test(line.plain)
}

/** `The ooze is a *Large Aberration, Chaotic Evil*, from below.` */
function typeInSentence({text}: StatLine): Partial<Creature> | undefined {
  const span = /(?<![*_])[*_]([A-Z][^*_]{5,100},[^*_]{3,60})[*_]/.exec(text)?.[1]
  return span ? parseTypeLine(span) : undefined
}
