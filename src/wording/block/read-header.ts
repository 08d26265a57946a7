import type {Creature} from '../../model/creature.js'
import {findAbility} from '../vocabulary.js'
import {boldStart, type Field, fieldsOf, sectionOf} from './labels.js'
import {type StatLine, toPlain, toStatLine} from './lines.js'
import {markedEntry, plainEntry} from './read-entries.js'
import {isScoreLine, startsScores} from './read-scores.js'
import {parseTypeLine} from './type-line.js'
import {joinWrapped} from './wrapping.js'

/** A stat block's lines, sorted by what they are. */
interface Parts {
  name?: string
  type?: Partial<Creature>
  fields: Field[]
  scores: StatLine[]
  /** Entries, headings and whatever else is text. */
  body: StatLine[]
}

interface Progress {
  seen: Set<Field['kind']>
  /** A figure may still follow a trait, but hardly a section's heading. */
  stage: 'figures' | 'traits' | 'sections'
}

type Bold = NonNullable<ReturnType<typeof boldStart>>

const mayWrap = /^(?:speed|saves|skills|damage|condition|immunities|senses|languages|extra)/
const longestWrap = 1000

export function sortLines(lines: StatLine[]): Parts {
  const parts: Parts = {fields: [], scores: [], body: []}
  const progress: Progress = {seen: new Set(), stage: 'figures'}
  let open: Field | undefined

  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1]
    if (!line.text || (progress.stage === 'sections' && !isLateFigure(line, progress))) {
      parts.body.push(line)
      continue
    }
    const isFirst = parts.name === undefined && !parts.type && parts.fields.length + parts.scores.length === 0
    let fields = isFirst && line.heading ? [] : figuresOn(line, progress)
    if (fields.length === 0 && open && previous && continues(open, line, previous)) {
      parts.fields.pop()
      progress.seen.delete(open.kind)
      fields = unwrap(open, line, previous)
    }
    for (const field of fields) {
      // A label that comes twice must not replace what it said the first time.
      if (field.kind !== 'scores' && progress.seen.has(field.kind)) field.kind = 'extra'
      progress.seen.add(field.kind)
      if (field.kind === 'scores') parts.scores.push(toStatLine(`${field.label} ${field.value}`, line.line))
      else parts.fields.push(field)
    }
    open = fields.at(-1)?.kind === 'scores' || progress.stage === 'sections' ? undefined : fields.at(-1)
    if (fields.length > 0) continue
    if (isFirst && isNameLine(line, lines, index)) parts.name = line.plain
    else if (isSubtitle(line, lines, index, parts)) parts.type = {verbatim: {type: line.plain}}
    else sortUnlabelled(line, parts, progress)
  }
  return parts
}

function sortUnlabelled(line: StatLine, parts: Parts, progress: Progress): void {
  if (progress.stage === 'figures') {
    const type = parts.type || line.heading ? undefined : parseTypeLine(line.plain)
    if (type) parts.type = type
    else if (isScoreRow(line, parts)) parts.scores.push(line)
    else if (parts.fields.length === 0) parts.type ??= typeInSentence(line)
    const isTableTitle = parts.scores.length === 0 && /^(?:ability scores|stats|statistics):?$/i.test(line.plain)
    if (type || parts.scores.at(-1) === line || isTableTitle) return
  }
  parts.body.push(line)
  if (parts.fields.length === 0) return
  if (sectionOf(line)) progress.stage = 'sections'
  else if (isEntry(line)) progress.stage = 'traits'
}

/** `Challenge 3 (700 XP)` at the very foot of a block, or wherever a PDF's second column put it. */
function isLateFigure(line: StatLine, {seen}: Progress): boolean {
  const [first] = fieldsOf(line)
  if (!first || seen.has(first.kind) || !/^(?:ac|hp|speed|initiative|challenge|proficiencyBonus)$/.test(first.kind))
    return false
  return /^[A-Z]/.test(first.label) && /^[\d+½¼⅛]/.test(first.value) && !/(?<!\bft)[.:]/.test(first.value)
}

function figuresOn(line: StatLine, {seen, stage}: Progress): Field[] {
  const fields = fieldsOf(line)
  const [first] = fields
  const bold = boldStart(line.text)
  if (!first || (seen.has(first.kind) && first.kind !== 'extra' && first.kind !== 'scores')) {
    return bold && stage === 'figures' && seen.size > 0 ? ownLabel(line, bold) : []
  }
  const isFigure = /^[\d+−½¼⅛]/.test(first.value)
  // Among the traits, `hit points…` at the start of a wrapped line is prose.
  if (stage === 'traits' && !bold) return isFigure && /^[A-Z]/.test(first.label) ? fields : []
  if (isFigure || first.kind === 'scores') return fields
  const mark = bold ? bold.name.at(-1) : line.plain[first.label.length]
  // `Damage Resistance. The golem…` and `Speed Burst. It…` are traits.
  if (mark === '.' && (seen.has('challenge') || stage === 'traits')) return []
  if (bold || mark === ':' || first.value === '') return fields
  return seen.size === 0 || (seen.has('challenge') && plainEntry(line, true)) ? [] : fields
}

/** `**Equipment** Sickle` is a labelled line. `**Keen Smell** The wolf has advantage.` is a trait. */
function ownLabel({line, heading}: StatLine, bold: Bold): Field[] {
  const value = bold.rest.replace(/^: ?/, '')
  const isSentence = /(?<!\bft)[.!?](?: |$)/.test(value) || (/^\p{Ll}/u.test(value) && value.length > 60)
  const isTrait = bold.isItalic || /[.!?]$/.test(bold.name) || /^[.(]/.test(value) || isSentence
  if (heading || isTrait || !value || isScoreLine(toPlain(`${bold.name} ${value}`))) return []
  return [{kind: 'extra', label: bold.name.replace(/:$/, ''), value, line}]
}

/** Whether a line is the rest of the one above, as in text copied from a PDF. */
function continues(field: Field, line: StatLine, previous: StatLine): boolean {
  if (line.heading || line.isBullet || sectionOf(line) || startsScores(line.plain)) return false
  if (field.value === '') return !markedEntry(line)
  if (!previous.text || previous.endsInBreak || field.value.length > longestWrap) return false
  if (line.text.startsWith('|') || boldStart(line.text)) return false
  const isOpen = /[,;]$/.test(previous.plain) || field.value.lastIndexOf('(') > field.value.lastIndexOf(')')
  if (isOpen || (/^[(a-z]/.test(line.plain) && !isScoreLine(line.plain.replace(/^\(/, '?')))) return true
  const isTable = isScoreLine(line.plain) && (field.kind === 'speed' || /mod|save/i.test(line.plain))
  return mayWrap.test(field.kind) && !isEntry(line) && !isTable
}

/** What wrapped may hold the next label too, so the two lines are read again as one. */
function unwrap(field: Field, line: StatLine, previous: StatLine): Field[] {
  const comma = (field.value && /[,;]$/.exec(previous.plain)?.[0]) ?? ''
  const value = joinWrapped(field.value.replace(/[,;]$/, '') + comma, line.plain).trim()
  const fields = field.kind === 'extra' ? [] : fieldsOf(toStatLine(`${field.label} ${value}`, field.line))
  return fields[0]?.kind === field.kind ? fields : [{...field, value}]
}

function isEntry(line: StatLine): boolean {
  return Boolean(markedEntry(line) ?? plainEntry(line, true))
}

/** A row with words for figures (`| Str | your choice |`) is taken too, so that the table is kept whole. */
function isScoreRow({plain, heading}: StatLine, {scores}: Parts): boolean {
  if (isScoreLine(plain)) return !heading
  return (
    scores.length > 0 && findAbility(/^\| ?(?<cell>[a-z]{3,12}) ?\|/i.exec(plain)?.groups?.cell ?? '') !== undefined
  )
}

function isNameLine(line: StatLine, lines: StatLine[], index: number): boolean {
  if (sectionOf(line)?.list || startsScores(line.plain)) return false
  if (line.heading) return true
  if (!parseTypeLine(line.plain)) return line.plain.length <= 80 && !/[.!?]$/.test(line.plain)
  // `Huge Spider` is a name if a type line comes next.
  const next = lines.slice(index + 1, index + 5).find(({text}) => text)
  return parseTypeLine(next?.plain ?? '') !== undefined
}

/** Whatever few words stand alone between the name and the first figure have the type line's place: `Demigod`. */
function isSubtitle(line: StatLine, lines: StatLine[], index: number, parts: Parts): boolean {
  const isSecond = parts.name !== undefined && !parts.type && parts.fields.length + parts.scores.length === 0
  if (!isSecond || line.heading || parseTypeLine(line.plain) || isScoreLine(line.plain)) return false
  const below = lines.slice(index + 1, index + 30).filter(({text}) => text)
  const isLast = below[0] !== undefined && fieldsOf(below[0]).length > 0
  return isLast && /^[^.!?:|]{2,80}$/.test(line.plain) && !below.some(({plain}) => parseTypeLine(plain)?.size)
}

/** `The ooze is a *Large Aberration, Chaotic Evil*, from below.` */
function typeInSentence({text}: StatLine): Partial<Creature> | undefined {
  const span = /(?<![*_])[*_](?<span>[A-Z][^*_,]{5,100},[^*_]{3,60})[*_]/.exec(text)?.groups?.span
  return span ? parseTypeLine(span) : undefined
}
