import {type Block, countAbove, type PageShape, type Piece} from './block.js'
import {cheapestOfEach} from './column.js'
import {costs, type NextPage} from './costs.js'
import {advance, type Flow, flowOf, nextInOrder, type Progress, waitingFloat} from './flow.js'
import {type Draft, draftPages, type Page, type Round} from './page.js'
import {emptyStack, push} from './stack.js'

/** The first pages of a section. */
interface Opening {
  progress: Progress
  cost: number
  pageCount: number
  last?: Page
  before?: Opening
}

/** How many openings of each length are carried on. */
const breadths = {plain: 2, quick: 4, thorough: 12}

/**
 * Decides what goes on which page, by a search over the whole section. Each of the cheapest ways to set its first
 * pages is carried on by one page in every way, until the cheapest of all has reached the end. It is all arithmetic
 * on measured heights, so trying costs no reflow.
 */
export function planPages(blocks: Block[], shape: PageShape): Page[] {
  const flow = flowOf(blocks, shape)
  // Plain text is best set as full as it goes. With blocks too, a narrow search mostly finds pages with nothing to mend.
  const hasBlocks = blocks.some(({role}) => role === 'float' || role === 'pinned' || role === 'picture')
  const openings = search(flow, hasBlocks ? breadths.quick : breadths.plain)
  const hasFlaw = openings.some(({cost, before}) => cost - (before?.cost ?? 0) >= costs.hole)
  const chosen = hasBlocks && hasFlaw ? search(flow, breadths.thorough) : openings
  return chosen.flatMap(({last}) => last ?? [])
}

// The cheapest way that it finds to the end, page by page.
function search(flow: Flow, breadth: number): Opening[] {
  let openings: Opening[] = [{progress: {text: 0, floats: 0, pictures: 0}, cost: 0, pageCount: 0}]
  let best = openings.find(({progress}) => isFinished(flow, progress))

  while (openings.length > 0) {
    const round: Round = {fillings: new Map(), limit: Infinity}
    const longer = openings.flatMap((opening) => carryOn(opening, flow, round))
    const ranked = cheapestOfEach(longer.filter(({cost}) => cost <= round.limit + costs.page))
    ranked.sort((left, right) => left.cost - right.cost)

    const finished = ranked.find(({progress}) => isFinished(flow, progress))
    if (finished && (!best || finished.cost < best.cost)) best = finished
    const limit = best?.cost ?? Infinity
    openings = ranked.filter(({cost}) => cost < limit).slice(0, breadth)
  }
  const way: Opening[] = []
  for (let each = best; each; each = each.before) way.push(each)
  return way.reverse()
}

/** Whether a stat block runs from one page to the next, so that it matters which pages face each other. */
export function splitsOverleaf(pages: Page[]): boolean {
  const starts = pages.flatMap(
    ({bands}) => bands[0]?.columns.find(({stack}) => stack.height > 0)?.stack.pieces[0] ?? []
  )
  return starts.some(({block, from}) => from && !block.divisible)
}

function carryOn(before: Opening, flow: Flow, round: Round): Opening[] {
  const float = waitingFloat(flow, before.progress)
  const drafts = float?.block.fullPage ? [] : draftPages(flow, before, nextPageAfter(before, flow), round)
  const isStuck = drafts.length === 0 && round.limit === Infinity
  if (float?.block.fullPage || isStuck) drafts.push(pageToItself(flow, before))

  return drafts.map((draft) => {
    // Two typed breaks in a row leave no blank page.
    const isBlank = draft.bands.length === 0 && draft.pictures.length === 0
    return {
      progress: draft.progress,
      cost: draft.cost + costs.page,
      pageCount: before.pageCount + (isBlank ? 0 : 1),
      last: isBlank ? undefined : draft,
      before
    }
  })
}

// A page with an even number lies on the left.
function nextPageAfter({pageCount}: Opening, {shape: {firstPage}}: Flow): NextPage {
  if (firstPage === undefined) return 'unknown'
  return (firstPage + pageCount) % 2 === 0 ? 'facing' : 'turn'
}

// For a picture that fills a page, and for whatever fits on none: as little of that as can be split off.
function pageToItself(flow: Flow, {progress, cost}: Opening): Draft & Page {
  const float = waitingFloat(flow, progress)
  const next = (float?.block.fullPage ? float : nextInOrder(flow, progress)) as Piece
  const {block, from} = next
  if (block.role === 'column-break') return {bands: [], pictures: [], progress: advance(progress, next), cost}
  const cuts = block.fullPage ? [] : block.cuts()
  const piece = {block, from, to: cuts[from ? countAbove(cuts, from.top) + 1 : 0]}
  const column = {stack: push(emptyStack, piece), top: 0, height: flow.shape.height, spreads: false}
  return {bands: [{columns: [column], wide: block.wide}], pictures: [], progress: advance(progress, piece), cost}
}

function isFinished(flow: Flow, {text, floats, pictures}: Progress): boolean {
  return text === flow.text.length && floats === flow.floats.length && pictures === flow.pictures.length
}
