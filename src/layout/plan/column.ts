import {leadsOn, type Piece, startWithin} from './block.js'
import {breakCost, costs, holeShare, widestMargin} from './costs.js'
import {advance, endsPage, type Flow, freeText, keyOf, type Progress, waitingFloat} from './flow.js'
import {emptyStack, fitCost, fits, push, type Stack} from './stack.js'

/** One way to fill a column. */
export interface Filling {
  stack: Stack
  progress: Progress
  cost: number
  /** False where the text ends or a typed break ends it, so that the space left is no hole. */
  spreads: boolean
}

const mostFillings = 8

/** The ways to fill a column that are worth trying: the cheapest for each point at which it can end. */
export function fillColumn(flow: Flow, start: Progress, height: number): Filling[] {
  const pageHeight = flow.shape.height
  const found: Filling[] = []
  const reached = new Set<string>()
  let cheapest = Infinity

  function end(stack: Stack, progress: Progress, costSoFar: number, spreads: boolean): void {
    let cost = costSoFar + fitCost({stack, top: 0, height, spreads}, pageHeight)
    if (spreads) cost += breakCost(stack.pieces.at(-1), pageHeight)
    cheapest = Math.min(cheapest, cost)
    if (cost <= cheapest + widestMargin) found.push({stack, progress, cost, spreads})
  }

  // `hasPassed` says that text in this column has run on past the waiting float, which then waits while it can.
  function extend(stack: Stack, progress: Progress, cost: number, hasPassed: boolean): void {
    if (progress.floats > start.floats) {
      // The order in which they were written is tried first. Another order of the same blocks gains nothing.
      const key = `${keyOf(progress)} ${hasPassed}`
      if (reached.has(key)) return
      reached.add(key)
    }
    const float = waitingFloat(flow, progress)
    const text = freeText(flow, progress)
    if (text?.block.role === 'column-break') {
      // A typed break that follows a natural one would leave an empty column.
      if (stack.pieces.length === 0) extend(stack, advance(progress, text), cost, false)
      else end(stack, advance(progress, text), cost, false)
      return
    }
    const isLast = endsPage(flow, progress)
    end(stack, progress, cost, !isLast)
    if (isLast) return

    const waitsOn = hasPassed && (text || leadsOn(stack.pieces.at(-1)))
    if (float && !float.block.wide && !waitsOn) {
      // A float above the rest of a paragraph parts its lines.
      const added = progress.textFrom ? costs.passedByText : 0
      place(float, stack, progress, cost + added, false)
    }
    const staysInPlace =
      float && !text?.from && !hasPassed && isSmall(float, pageHeight) && fits(push(stack, float), height)
    if (text && !text.block.wide && !staysInPlace) {
      place(text, stack, progress, cost + passingCost(text, float), Boolean(float && !text.from))
    }
  }

  function place(piece: Piece, stack: Stack, progress: Progress, cost: number, hasPassed: boolean): void {
    const whole = push(stack, piece)
    if (fits(whole, height)) extend(whole, advance(progress, piece), cost, hasPassed)
    // Only one block at a time is left unfinished.
    if (whole.height <= height || (progress.textFrom && !piece.from)) return
    const start = startWithin(piece, stack.pieces.at(-1), height - stack.height)
    if (start) end(push(stack, start), advance(progress, start), cost, true)
  }

  extend(emptyStack, start, 0, false)
  // Of those that cost the same, the one that holds more comes first.
  const ways = cheapestOfEach(found.filter(({cost}) => cost <= cheapest + widestMargin).reverse())
  return ways.sort((left, right) => left.cost - right.cost).slice(0, mostFillings)
}

// Moving such a float, where it fits, changes too little to be worth the search.
function isSmall({block}: Piece, pageHeight: number): boolean {
  return !block.wide && block.height < holeShare * pageHeight
}

/** For setting text ahead of a float that was written before it. */
export function passingCost(text: Piece, float: Piece | undefined): number {
  if (!float || text.from) return 0
  return text.block.depth > 0 ? costs.passedByHeading : costs.passedByText
}

/** Of the ways that come to the same point, only the cheapest can be part of the best plan. */
export function cheapestOfEach<Way extends {progress: Progress; cost: number}>(ways: Way[]): Way[] {
  const best = new Map<string, Way>()
  for (const way of ways) {
    const key = keyOf(way.progress)
    if (way.cost < (best.get(key)?.cost ?? Infinity)) best.set(key, way)
  }
  return [...best.values()]
}
