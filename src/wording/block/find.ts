import {withoutCode} from '../../markdown/code-blocks.js'
import {readAttack} from '../action/attack.js'
import {armorLines, boldStart, fieldsOf, mentionsArmorClass, sectionOf} from './labels.js'
import {type StatLine, tableTag, toStatLine} from './lines.js'
import {describes, isSpellLine, markedEntry, plainEntry} from './read-entries.js'
import {isScoreLine} from './read-scores.js'
import {parseTypeLine} from './type-line.js'

export interface FoundStatBlock {
  /** Counted from 1. Both lines belong to the block. */
  startLine: number
  endLine: number
  text: string
}

const dataFence = /^[\s>]{0,20}:{3,}(?:unit|creature)\b/
// Matches `:::note`, `\page`, `</div>` and `[^1]: A footnote`.
const boundary = /^[\s>]{0,20}(?:```|~~~|:{2,20}[a-z]|:{3,}\s*$|\\page|<\/div>|\[\^?[^\]]{1,100}\]:)/i
const quoteMark = /^\s{0,8}>/
const sectionWords = /\b(?:actions?|reactions?|traits|features|abilities|attacks|spellcasting|regional effects)\b/i
const ruleWords =
  /\b(?:target|creature|the unit|saving throw|DC \d|damage|hit points|(?:its|next) turn|(?:bonus |an )action|spells?|disadvantage|advantage|attack rolls?)\b|\dd\d/i

/** The stat blocks in a Markdown file, but for those in code or in the body of a `unit` or `creature`. */
export function findStatBlocks(markdown: string): FoundStatBlock[] {
  if (!mentionsArmorClass(markdown)) return []
  const source = markdown.replace(/^\ufeff/, '').split(/\r\n?|\n/)
  const heads: {start: number; armor: number}[] = []
  for (const armor of findArmor(source)) {
    const start = findStart(source, armor, heads.at(-1)?.armor ?? -1)
    if (start !== undefined) heads.push({start, armor})
  }
  return heads.flatMap(({start, armor}, place) => {
    const end = findEnd(source, start, armor, heads[place + 1]?.start ?? source.length)
    if (end === undefined) return []
    return {startLine: start + 1, endLine: end + 1, text: source.slice(start, end + 1).join('\n')}
  })
}

function findArmor(source: string[]): number[] {
  const found: number[] = []
  let inData = false
  for (const [index, line] of withoutCode(source).entries()) {
    if (inData) inData = !/^[\s>]{0,20}:{3,}\s*$/.test(line)
    else if (armorLines(line)[0]?.hasFigure) found.push(index)
    else inData = dataFence.test(line)
  }
  return found
}

function lineAt(source: string[], index: number): StatLine {
  const unquoted = (source[index] ?? '').replace(/^[\s>]{0,20}/, '')
  return toStatLine(unquoted.replace(tableTag, ' '), index + 1)
}

/** The name: a heading a little above the Armor Class, or a short line directly above the type line. */
function findStart(source: string[], armor: number, floor: number): number | undefined {
  let isAboveType = false
  let passed = 0
  for (let index = armor - 1; index > Math.max(floor, armor - 30) && passed < 6; index--) {
    if (boundary.test(source[index] ?? '')) return undefined
    const {text, plain, heading} = lineAt(source, index)
    if (!text) continue
    if (heading) return isAboveType || passed < 3 ? index : undefined
    const isItalic = /^[*_][^*_]/.test(text)
    const couldBeName = plain.length <= 60 && !/[.!?:]$/.test(plain) && !isItalic
    if (isAboveType && passed === 1 && couldBeName) return index
    isAboveType ||= parseTypeLine(plain) !== undefined
    passed++
  }
  return undefined
}

/** The last line, or nothing where this is only an object with an Armor Class and hit points. */
function findEnd(source: string[], start: number, armor: number, limit: number): number | undefined {
  const title = lineAt(source, start)
  const isQuoted = quoteMark.test(source[armor] ?? '')
  const isBraced = source.slice(Math.max(0, start - 2), start).some((line) => /^\s{0,8}\{\{.{0,60}monster/.test(line))
  const kinds = new Set<string>()
  let depth = 0
  let end = armor
  let previous = title
  let isProse = false
  let isAfterHeading = false

  for (let index = start + 1; index < limit; index++) {
    const typed = source[index] ?? ''
    depth += typed.split('{{').length - typed.split('}}').length
    const isSpacer = isBraced && /^:+\s*$/.test(typed)
    if (depth < 0 || (boundary.test(typed) && !isSpacer)) break
    if (index > armor && crossesQuote(typed, isQuoted, previous)) break
    const line = lineAt(source, index)
    const section = sectionOf(line)
    const fields = fieldsOf(line)
    for (const {kind} of fields) kinds.add(kind)
    if (/^\|? ?(?:str|strength)\b/i.test(line.plain)) kinds.add('scores')
    if (index < armor && parseTypeLine(line.plain)) kinds.add('type')

    const isEnclosed = isQuoted || isBraced || index <= armor
    if (!isEnclosed && section && !section.list && (isProse || !isOwnSection(line, title))) break
    const startsParagraph = line.text && !previous.text && !isAfterHeading
    // The book's own prose may follow with no heading between. It is the block's only if the block goes on after it.
    if (isEnclosed || section) isProse = false
    else if (startsParagraph && isProse) isProse = !resumes(line)
    else if (startsParagraph) isProse = fields.length === 0 && !belongs(line, title.plain)
    if (!isProse && (line.text || /<\/t|\}\}/.test(typed))) end = index
    if (line.text) isAfterHeading = section !== undefined
    previous = line
  }
  return kinds.has('hp') && (kinds.has('scores') || kinds.has('type')) ? end : undefined
}

/** Whether a line opens or closes a blockquote. A quoted paragraph may run on without its `>`. */
function crossesQuote(typed: string, isQuoted: boolean, previous: StatLine): boolean {
  if (quoteMark.test(typed)) return !isQuoted
  return isQuoted && (!typed.trim() || !previous.text)
}

function isOwnSection({heading, plain}: StatLine, title: StatLine): boolean {
  return (heading === 0 || heading > title.heading) && sectionWords.test(plain) && !/^variant/i.test(plain)
}

function resumes(line: StatLine): boolean {
  return readAttack(markedEntry(line)?.desc ?? '') !== undefined
}

function belongs(line: StatLine, name: string): boolean {
  if (describes(line, name) && !markedEntry(line)) return false
  if (markedEntry(line) ?? plainEntry(line, true)) return true
  if (isScoreLine(line.plain) || isSpellLine(line) || line.text.startsWith('|') || /^\\?\*[^*]*$/.test(line.text))
    return true
  const words = name.toLowerCase().match(/\p{L}{3,}/gu) ?? []
  // Rules call it "the hawk", where a description has "the blood hawk".
  const prose =
    words.length > 1 ? line.plain.toLowerCase().replaceAll(name.toLowerCase(), '') : line.plain.toLowerCase()
  if (words.slice(0, 6).some((word) => prose.includes(`the ${word}`))) return true
  return (
    ruleWords.test(line.plain) || line.isBullet || (boldStart(line.text) !== undefined && !line.plain.endsWith('.'))
  )
}
