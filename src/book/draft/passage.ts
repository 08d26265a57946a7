import type {Element} from 'hast'
import type {BookPart} from '../book.js'
import {hasClass, lineOf} from '../tree.js'
import type {Edit} from './edit.js'

/** The whole blocks that an edit has touched. */
export interface Passage {
  /** The place in the book of the one part that holds them. */
  part: number
  /** Where they start among its blocks. */
  start: number
  blocks: Element[]
  /** Their lines, before the edit. */
  first: number
  last: number
}

/** Gives nothing if the edit reaches into several parts, or stands before the first. */
export function passageOf(edit: Edit, before: string[], after: string[], parts: BookPart[], file: string) {
  const {first, last} = upToBlankLines(edit, before, after)
  // A footnote stands after the block that calls it, and a block that we added has no line.
  const blocks = parts.flatMap((each, part) => {
    if (each.file !== file) return []
    const placed = each.blocks.map((block, index) => ({part, index, block, line: lineOf(block) ?? 0}))
    return placed.filter(({block, line}) => line > 0 && !hasClass(block, 'mb-footnote'))
  })
  const opening = blocks.findLast(({line}) => line <= first)
  const closing = blocks.findLast(({line}) => line <= last)
  if (!opening || opening.part !== closing?.part) return undefined

  const {part} = opening
  const wasBlank = before.slice(first - 1, last).every(isBlank)
  const isBetweenBlocks = wasBlank && (opening.block.position?.end.line ?? first) < first
  if (isBetweenBlocks) return {part, start: opening.index + 1, blocks: [], first, last} satisfies Passage

  // One directive may have made several blocks.
  const start = blocks.find(({line}) => line === opening.line)?.index ?? opening.index
  const next = blocks.find(({line}) => line > last)?.line ?? before.length + 1
  const touched = parts[part]?.blocks.slice(start, closing.index + 1) ?? []
  return {part, start, blocks: touched, first: opening.line, last: next - 1} satisfies Passage
}

// A line joins the block of any line that it touches, before the edit or after it.
function upToBlankLines({first, last, growth}: Edit, before: string[], after: string[]): Pick<Edit, 'first' | 'last'> {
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
