import type {Block} from '../plan/block.js'
import {longestStretch} from './fit.js'

/** A longer footnote stays in the text, where it can be split. */
const longestFootnote = 900
/** The most of a page that some lines may take together with the footnotes that they call. */
const tallestShare = 0.8

/**
 * Hands each footnote to the block that calls it, for the foot of its column, and returns the blocks that are left.
 * Footnotes that would crowd their caller off its page stay in the text, after it.
 */
export function takeFootnotes(blocks: Block[], elements: HTMLElement[], pageHeight: number): Block[] {
  const untaken = new Map<string, Block>()
  for (const block of blocks) {
    const element = elements[block.index]
    if (element?.matches('.mb-footnote[id]') && element.textContent.length < longestFootnote && !block.wide) {
      untaken.set(`#${element.id}`, block)
    }
  }

  const taken = new Set<number>()
  for (const block of untaken.size > 0 ? blocks : []) {
    const element = elements[block.index]
    if (!element || block.fullPage || block.role === 'picture' || element.matches('.mb-footnote')) continue
    const origin = element.getBoundingClientRect().top
    const notes = [...element.querySelectorAll('.mb-footnote-call a')].flatMap((call) => {
      const address = call.getAttribute('href') ?? ''
      const note = untaken.get(address)
      if (!note) return []
      untaken.delete(address)
      const {top, bottom} = call.getBoundingClientRect()
      return {index: note.index, top: (top + bottom) / 2 - origin, height: note.height + note.marginTop + 1}
    })
    if (notes.length === 0 || !haveRoom(block, notes, tallestShare * pageHeight)) continue
    block.notes = notes
    for (const {index} of notes) taken.add(index)
  }
  return blocks.filter(({index}) => !taken.has(index))
}

function haveRoom(block: Block, notes: Block['notes'], room: number): boolean {
  const calledBetween = (from: number, to: number) =>
    notes.reduce((sum, {top, height}) => (top >= from && top < to ? sum + height : sum), 0)
  if (block.height + calledBetween(-Infinity, Infinity) <= room) return true
  // A part that resumes holds two lines at least.
  const cuts = block.cuts().filter((_, index) => index % 2 === 0)
  return longestStretch(block.height, cuts, calledBetween) <= room
}
