import {countLeading} from '../../diagnostics/lists.js'

/** A top-level block as the planner sees it. Lengths are CSS pixels. */
export interface Block {
  /** Its place in the section. */
  index: number
  /** A `picture` bleeds off its page, and stands outside the columns. */
  role: 'text' | 'heading' | 'float' | 'pinned' | 'picture' | 'page-break' | 'column-break'
  /** The level of the heading that it is, or that it opens with. 0 for none. */
  depth: number
  height: number
  marginTop: number
  marginBottom: number
  wide: boolean
  /** Takes a page to itself. */
  fullPage: boolean
  /** A line or two under a heading, which say too little to stand without what follows them. */
  isTagline: boolean
  /** A table or a sidebar, which reads well enough in parts. A stat block or a handout does not. */
  divisible: boolean
  /** May be set a little smaller. */
  shrinks: boolean
  /** How many entries or rows it has that may be set a little further apart. */
  joints: number
  /** The footnotes that it calls, by the height at which it calls them. */
  notes: {index: number; top: number; height: number}[]
  /** Where it may be split, from the top down. */
  cuts(): Cut[]
  /** Its wide form, if it has one. */
  wideForm?: WideForm
  /** What a picture takes from each column. */
  covers?: Inset[]
}

export interface Cut {
  /** From the top of the block. */
  top: number
  /** What the part above needs below the cut: borders and padding. */
  closing: number
  /** What the part below needs above the cut: those, a repeated header and a "continued" line. */
  opening: number
  /** Where the part below starts. Found late, as most cuts are never used. */
  locate(): {node: Node; offset: number}
}

/** A block that fits a column, set across the page instead. */
export interface WideForm {
  height: number
  /** A table of figures keeps the height that it had, though some of its cells now need a line less. */
  tableHeight?: number
  /** A stat block becomes two halves side by side in one box. */
  halves?: Halves
}

export interface Halves {
  /** The child of the block with which the second starts. */
  second: ChildNode
  /** Between them. */
  gap: number
  /** How far the entries of each move apart, so that the shorter comes nearer to the length of the other. */
  spreads: [number, number]
  /** How much shorter it still is. */
  shortfall: number
}

export interface Inset {
  top: number
  bottom: number
}

/** A block, or the part of it between two cuts. */
export interface Piece {
  block: Block
  from?: Cut
  to?: Cut
  /** For a block that is set in its wide form. */
  wideForm?: WideForm
}

export interface PageShape {
  height: number
  columns: number
  /** Between a band of columns and a band across the page. */
  bandGap: number
  /** The number of the section's first page. Without it, the plan holds on either side of a spread. */
  firstPage?: number
}

/** A single line or row between two cuts would be as lonely as a widow. */
const shortestPart = 26

export function heightOf({block, from, to, wideForm}: Piece): number {
  if (wideForm) return wideForm.height
  const bottom = to ? to.top + to.closing : block.height
  const top = from ? from.top - from.opening : 0
  return bottom - top
}

/** Whether it is a heading or a tagline, and so belongs to what was written after it. */
export function leadsOn(piece: Piece | undefined): boolean {
  return piece?.block.role === 'heading' || Boolean(piece?.block.isTagline)
}

export function notesOf({block, from, to}: Piece): Block['notes'] {
  if (block.notes.length === 0) return block.notes
  return block.notes.filter(({top}) => top >= (from?.top ?? -Infinity) && top < (to?.top ?? Infinity))
}

/** Margins collapse between neighbours, and vanish at the top of a column. */
export function gapBetween(above: Piece | undefined, below: Piece): number {
  return above ? Math.max(above.block.marginBottom, below.block.marginTop) : 0
}

/** Spare height goes above headings and around boxes, where it does not show, and never between paragraphs. */
export function gapStretches(above: Piece | undefined, below: Piece): boolean {
  if (!above || above.block.role === 'heading') return false
  return above.block.role !== 'text' || below.block.role !== 'text'
}

/** The height that a piece adds to a column, its footnotes included. */
export function spaceFor(piece: Piece, above: Piece | undefined): number {
  return gapBetween(above, piece) + heightOf(piece) + notesOf(piece).reduce((sum, note) => sum + note.height, 0)
}

/** The longest start of a piece that takes no more than `space` under `above`, if it can be split so. */
export function startWithin(piece: Piece, above: Piece | undefined, space: number): Piece | undefined {
  const {block, from} = piece
  const cuts = block.cuts()
  const first = from ? countAbove(cuts, from.top + shortestPart) : 0
  for (let index = countAbove(cuts, (from?.top ?? 0) + space) - 1; index >= first; index--) {
    const start = {block, from, to: cuts[index]}
    if (spaceFor(start, above) <= space) return start
  }
  return undefined
}

/** How many cuts lie above a height. A long list has thousands. */
export function countAbove(cuts: Cut[], height: number): number {
  return countLeading(cuts.length, (place) => (cuts[place]?.top ?? Infinity) < height)
}
