/** A top-level block as the planner sees it. Lengths are CSS pixels. */
export interface Block {
  /** Its place in the section. */
  index: number
  role: 'text' | 'heading' | 'float' | 'pinned' | 'page-break' | 'column-break'
  height: number
  marginTop: number
  marginBottom: number
  wide: boolean
  /** Takes a page to itself. */
  fullPage: boolean
  /** May be split to fill a hole, though it would fit in a column. */
  divisible: boolean
  /** How much smaller it may be set to close a hole. 1 for most blocks. */
  leastScale: number
  /** The footnotes that it calls, by the height at which it calls them. */
  notes: {index: number; top: number; height: number}[]
  /** Where it may be split, from the top down. */
  cuts(): Cut[]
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

/** A block, or the part of it between two cuts. */
export interface Piece {
  block: Block
  from?: Cut
  to?: Cut
  /** For a whole block that is set a little smaller. */
  scale?: number
}

export interface Column {
  pieces: Piece[]
  used: number
}

/** Columns side by side. A band across the page has one. */
export interface Band {
  columns: Column[]
  wide: boolean
  height: number
  /** Free height under it, for blocks that grow when they are placed. */
  reserve: number
  /** Whether its columns should end level with the foot of the page. */
  full: boolean
}

function heightOf({block, from, to, scale = 1}: Piece): number {
  return (to ? to.top + to.closing : block.height * scale) - (from ? from.top - from.opening : 0)
}

export function notesOf({block, from, to}: Piece): Block['notes'] {
  return block.notes.filter(({top}) => top >= (from?.top ?? -Infinity) && top < (to?.top ?? Infinity))
}

/** Margins collapse between neighbours, and vanish at the top of a column. */
export function gapBetween(above: Piece | undefined, below: Piece): number {
  return above ? Math.max(above.block.marginBottom, below.block.marginTop) : 0
}

/** The height that a piece adds to a column, its footnotes included. */
export function spaceFor(piece: Piece, above: Piece | undefined): number {
  return gapBetween(above, piece) + heightOf(piece) + notesOf(piece).reduce((sum, note) => sum + note.height, 0)
}
