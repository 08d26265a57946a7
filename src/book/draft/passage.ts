import type {Element} from 'hast'
import type {BookPart} from '../book.js'
import {hasClass, lineOf} from '../tree.js'
import type {Edit, Lines} from './edit.js'

/** The whole blocks that an edit has touched. */
export interface Passage extends Run {
  /** Their text as it is now, and the line at which that starts. */
  source: {text: string; first: number}
}

/** Some blocks, and their lines before the edit. */
interface Run extends Lines {
  /** The one that holds them. */
  part: BookPart
  /** Where they start among its blocks. */
  start: number
  /** With the footnotes that they call. */
  blocks: Element[]
}

interface Note extends Lines {
  block: Element
}

/** `parts` are those of the edited file. Gives nothing if the edit reaches into several, or stands before the first. */
export function passageOf(edit: Edit, before: string[], after: string[], parts: BookPart[]): Passage | undefined {
  const widened = upToBlankLines(edit, before, after)
  const notes = notesIn(parts, before)
  const edited = edit.growth === 0 && notes.find(({first, last}) => first <= edit.first && edit.last <= last)
  const touchesNote = notes.some(({first, last}) => first <= widened.last && widened.first <= last)
  if (touchesNote && !edited) return undefined
  const run = blocksAt(edited ? callerOf(edited, parts) : widened, before, parts)
  return run && {...run, source: sourceOf(run, notes, edit, after)}
}

/** A footnote that something calls. It stands after that block, wherever it was typed. */
export function isNote(block: Element | undefined): boolean {
  return block?.tagName === 'aside' && hasClass(block, 'mb-footnote') && block.properties.id !== undefined
}

function blocksAt({first, last}: Lines, before: string[], parts: BookPart[]): Run | undefined {
  const place = parts.findLastIndex(({line}) => line <= first)
  const part = parts[place]
  const end = parts[place + 1]?.line ?? before.length + 1
  if (!part || last >= end) return undefined
  // A block that we added has no line.
  const lines = part.blocks.map((block) => (isNote(block) ? undefined : lineOf(block)))
  const indexAt = (wanted: number) => lines.findLastIndex((line) => line !== undefined && line <= wanted)
  const opening = part.blocks[indexAt(first)]?.position
  if (!opening) return undefined
  let stop = indexAt(last) + 1
  while (isNote(part.blocks[stop])) stop++

  const isBetweenBlocks = opening.end.line < first && before.slice(first - 1, last).every(isBlank)
  if (isBetweenBlocks) return {part, start: stop, blocks: [], first, last}

  // One directive may have made several blocks.
  const start = lines.indexOf(opening.start.line)
  const next = lines.find((line) => line !== undefined && line > last) ?? end
  return {part, start, blocks: part.blocks.slice(start, stop), first: opening.start.line, last: next - 1}
}

// With the run's own footnotes and no others. Blank lines stand for what lies between, so that all keep their distance.
function sourceOf(run: Run, notes: Note[], edit: Edit, after: string[]): Passage['source'] {
  const own = notes.filter(({block}) => run.blocks.includes(block))
  const first = own.reduce((least, note) => Math.min(least, note.first), run.first)
  const lines: string[] = []
  function copy(from: number, to: number): void {
    for (let line = from; line <= to; line++) lines[line - first] = after[line - 1] ?? ''
  }

  copy(run.first, run.last + edit.growth)
  for (const note of notes.filter((each) => each.first >= first)) {
    const shift = note.first > edit.last ? edit.growth : 0
    if (own.includes(note)) copy(note.first + shift, note.last + shift)
    else lines.fill('', note.first + shift - first, note.last + shift - first + 1)
  }
  return {first, text: lines.join('\n')}
}

function notesIn(parts: BookPart[], text: string[]): Note[] {
  const notes = parts.flatMap(({blocks}) => blocks.filter(isNote))
  return notes.map((block) => ({block, first: lineOf(block) ?? 0, last: endOfNote(block, text)}))
}

function callerOf({block: note}: Note, parts: BookPart[]): Lines {
  const blocks = parts.find((part) => part.blocks.includes(note))?.blocks ?? []
  const caller = blocks.slice(0, blocks.indexOf(note)).findLast((block) => !isNote(block))
  const line = (caller && lineOf(caller)) ?? 0
  return {first: line, last: line}
}

// Its position is that of its first paragraph. Any others are indented.
function endOfNote({position}: Element, text: string[]): number {
  let last = position?.end.line ?? 0
  for (let line = last + 1; /^(?:\s*$| {4}|\t)/.test(text[line - 1] ?? 'end'); line++) {
    if (!isBlank(text[line - 1] ?? '')) last = line
  }
  return last
}

// A line joins the block of any line that it touches, before the edit or after it.
function upToBlankLines({first, last, growth}: Edit, before: string[], after: string[]): Lines {
  const lineOfText = (lines: string[], line: number) => !isBlank(lines[line - 1] ?? '')
  const joinsAbove = lineOfText(before, first) || lineOfText(after, first)
  const joinsBelow = lineOfText(before, last) || lineOfText(after, last + growth)
  while (joinsAbove && lineOfText(before, first - 1)) first--
  while (joinsBelow && lineOfText(before, last + 1)) last++
  return {first, last}
}

function isBlank(line: string): boolean {
  return line.trim() === ''
}
