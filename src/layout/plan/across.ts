import {leadsOn, type Piece} from './block.js'
import {advance, type Flow, nextInOrder, type Progress} from './flow.js'

/**
 * What can be set across the page next: a wide block or a stat block in its wide form, under any headings and tagline
 * that lead straight to it. Empty if there is none.
 */
export function nextAcross(flow: Flow, start: Progress): Piece[] {
  const pieces: Piece[] = []
  let progress = start
  for (let piece = nextInOrder(flow, progress); piece; piece = nextInOrder(flow, progress)) {
    const {block, from} = piece
    if (block.fullPage) break
    if (block.wide) return [...pieces, piece]
    if (block.wideForm && !from) return [...pieces, {block, wideForm: block.wideForm}]
    if (!leadsOn(piece)) break
    pieces.push(piece)
    progress = advance(progress, piece)
  }
  return []
}
