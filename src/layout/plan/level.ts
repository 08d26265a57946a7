import {nextAcross} from './across.js'
import type {Space} from './bands.js'
import {leadsOn, type Piece, startWithin} from './block.js'
import {passingCost} from './column.js'
import {breakCost, costs} from './costs.js'
import {advance, endsPage, type Flow, freeText, type Progress, waitingFloat} from './flow.js'
import {type Column, emptyStack, fitCost, fits, push, type Stack} from './stack.js'

export interface Levelled {
  columns: Column[]
  progress: Progress
  cost: number
}

/** Blocks in the order in which they are to be set, before they are shared between two columns. */
interface Run {
  stack: Stack
  progress: Progress
  cost: number
  /** How many come before a typed column break. */
  breakAt?: number
}

/** A box that is shorter than this share of the page is not split just to bring two columns level. */
const shortestSplitBox = 0.45

/** The ways to set what comes next in two level columns, as far as something wide or the end of the page's text. */
export function levelColumns(flow: Flow, start: Progress, spaces: Space[]): Levelled[] {
  const [left, right] = spaces
  if (!left || !right) return []
  const found: Levelled[] = []

  // Once text has passed a float, that float is set across the page or not in this band at all.
  const extend = (run: Run, hasPassed: boolean): void => {
    const {stack, progress, cost} = run
    if (!fits(stack, left.height + right.height + flow.shape.bandGap)) return
    const isLast = endsPage(flow, progress)
    // A heading goes across the page with what follows it.
    const stops = isLast || (!leadsOn(stack.pieces.at(-1)) && nextAcross(flow, progress).length > 0)
    const levelled = stops && stack.pieces.length > 0 && level(run, [left, right], isLast, flow.shape.height)
    if (levelled) found.push(levelled)
    if (isLast) return

    const float = waitingFloat(flow, progress)
    const text = freeText(flow, progress)
    const add = (piece: Piece, added: number) => ({
      stack: push(stack, piece),
      progress: advance(progress, piece),
      cost: cost + added,
      breakAt: run.breakAt
    })
    if (float && !float.block.wide && !hasPassed && !progress.textFrom) extend(add(float, 0), false)
    if (!text || text.block.wide) return
    if (text.block.role === 'column-break') {
      const breakAt = stack.pieces.length || undefined
      if (!run.breakAt) extend({...run, progress: advance(progress, text), breakAt}, false)
    } else if (!float || text.from || waitsToSpan(float, text, flow, progress)) {
      extend(add(text, passingCost(text, float)), Boolean(float && !text.from))
    }
  }

  extend({stack: emptyStack, progress: start, cost: 0}, false)
  return found
}

// Text runs on above a float that can be set across the page, as far as the next float that is wide itself.
function waitsToSpan({block}: Piece, text: Piece, {floats}: Flow, progress: Progress): boolean {
  const next = floats[progress.floats + 1]
  return (block.wide || block.wideForm !== undefined) && !(next?.wide && next.index < text.block.index)
}

function level(run: Run, spaces: [Space, Space], isLast: boolean, pageHeight: number): Levelled | undefined {
  const [left, right] = spaces
  const {pieces, height} = run.stack
  const evenShare = (height + right.top - left.top) / 2
  const share = Math.min(left.height, Math.max(evenShare, height - right.height))
  const divisions = run.breakAt ? [divideAt(pieces, run.breakAt)] : divisionsNear(pieces, share, pageHeight)

  let best: Levelled | undefined
  for (const [first, second] of divisions) {
    if (!fits(first, left.height) || !fits(second, right.height)) continue
    if (first.pieces.length === 0 && left.height >= right.height) continue
    const firstEnd = left.top + Math.min(first.height, left.height)
    const secondEnd = right.top + Math.min(second.height, right.height)
    const column = (stack: Stack, {top, height: room}: Space) => {
      const height = Math.min(room, Math.max(firstEnd, secondEnd) - top)
      return {stack, top, height, spreads: !isLast && !run.breakAt}
    }
    const columns = [column(first, left), column(second, right)]

    // A second column that is longer than the first looks like a mistake.
    const unevenness = firstEnd >= secondEnd ? firstEnd - secondEnd : 1.5 * (secondEnd - firstEnd)
    let cost = run.cost + (run.breakAt ? 0 : (costs.uneven * unevenness) / pageHeight)
    for (const each of columns) cost += fitCost(each, pageHeight)
    if (second.pieces.length > 0 && !run.breakAt) cost += breakCost(first.pieces.at(-1), pageHeight)
    if (!best || cost < best.cost) best = {columns, progress: run.progress, cost}
  }
  return best
}

// Between the blocks around the one in which the first column's share runs out, and at the cuts of it nearest to there.
function divisionsNear(pieces: Piece[], share: number, pageHeight: number): [Stack, Stack][] {
  let above = emptyStack
  for (const piece of pieces.slice(0, -1)) {
    const longer = push(above, piece)
    if (longer.height > share) break
    above = longer
  }
  const middle = above.pieces.length
  const counts = [middle + 1, middle + 2, middle, middle - 1, middle - 2]
  const divisions = counts.filter((count) => count >= 0 && count <= pieces.length).map((at) => divideAt(pieces, at))

  const piece = pieces[middle]
  if (!piece || (piece.block.role !== 'text' && piece.block.height < shortestSplitBox * pageHeight)) return divisions
  for (const leeway of [96, 24, 0]) {
    const start = startWithin(piece, above.pieces.at(-1), share - above.height + leeway)
    if (!start) continue
    const rest = [{block: start.block, from: start.to}, ...pieces.slice(middle + 1)]
    divisions.push([push(above, start), rest.reduce(push, emptyStack)])
  }
  return divisions
}

function divideAt(pieces: Piece[], count: number): [Stack, Stack] {
  return [pieces.slice(0, count).reduce(push, emptyStack), pieces.slice(count).reduce(push, emptyStack)]
}
