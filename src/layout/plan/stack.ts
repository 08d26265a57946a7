import {gapStretches, heightOf, type Piece, spaceFor} from './block.js'
import {costs, gapCost} from './costs.js'

/** Pieces one under another, at their natural size. */
export interface Stack {
  pieces: Piece[]
  height: number
  /** The height of those that may be set smaller. */
  shrinkable: number
  /** How many of the gaps between them may grow, with the joints inside them as parts of a gap. */
  gaps: number
}

/** A stack in its place, from the top of the page's text. */
export interface Column {
  stack: Stack
  top: number
  height: number
  /** Whether its gaps grow to bring its last line down to its foot. */
  spreads: boolean
}

/** A reader does not notice type that is this much smaller than its neighbours. */
const smallestType = 0.92
/** Borders do not shrink with the type, and lines are rounded, so a block gives up only this share of what it should. */
const yieldOfShrinking = 0.96
/** The most that one gap grows, in pixels. */
const mostStretch = 36
/** A joint inside a block grows by this share of what a gap between blocks does. */
export const jointShare = 0.14

/** The search goes one call deeper for each piece, and empty blocks would otherwise never fill a column. */
const mostPieces = 300

export const emptyStack: Stack = {pieces: [], height: 0, shrinkable: 0, gaps: 0}

export function push(stack: Stack, piece: Piece): Stack {
  const above = stack.pieces.at(-1)
  return {
    pieces: [...stack.pieces, piece],
    height: stack.height + spaceFor(piece, above),
    shrinkable: stack.shrinkable + (shrinks(piece) ? heightOf(piece) : 0),
    gaps: stack.gaps + (gapStretches(above, piece) ? 1 : 0) + jointShare * jointsOf(piece)
  }
}

/** The parts of a split block would not match if one of them shrank. */
export function shrinks({block, from, to}: Piece): boolean {
  return block.shrinks && !from && !to
}

export function jointsOf({block, from, to, wideForm}: Piece): number {
  return from || to || wideForm?.halves ? 0 : block.joints
}

/** The size at which its boxes must be set for the stack to fit a height. */
export function scaleFor(stack: Stack, height: number): number {
  const excess = stack.height - height
  return excess > 0.01 ? 1 - (excess + 2) / (yieldOfShrinking * stack.shrinkable) : 1
}

export function fits(stack: Stack, height: number): boolean {
  return stack.pieces.length <= mostPieces && scaleFor(stack, height) >= smallestType
}

/** By how much each of its gaps that may grow does. */
export function stretchOf({stack, height, spreads}: Column): number {
  return spreads ? stretchFor(height - stack.height, stack.gaps) : 0
}

export function stretchFor(spare: number, gaps: number): number {
  return spare > 0 && gaps > 0 ? Math.min(mostStretch, spare / gaps) : 0
}

export function stretchCost(stretch: number, gaps: number): number {
  return costs.stretchedGap * gaps * (stretch / mostStretch) ** 2
}

/** For the smaller type, or the empty height, that a stack has in its column. */
export function fitCost(column: Column, pageHeight: number): number {
  const {stack, height, spreads} = column
  if (stack.height > height) return 100 * costs.smallerType * (1 - scaleFor(stack, height))
  if (!spreads) return 0
  const stretch = stretchOf(column)
  return gapCost((height - stack.height - stack.gaps * stretch) / pageHeight) + stretchCost(stretch, stack.gaps)
}

export function bottomOf({top, height}: Column): number {
  return top + height
}
