import type {Band, Block} from './block.js'
import {holeShare, type Progress, type Tactic} from './plan-column.js'
import {type PageShape, type PlannedPage, planPage} from './plan-page.js'

/** Some pages, and a way to set the next one that has not been tried yet. */
interface Draft {
  cost: number
  progress: Progress
  pageCount: number
  pages?: {bands: Band[]; before: Draft['pages']}
  tactics: Tactic[]
}

// What a reader would mind, in one currency.
const costs = {
  hole: 10,
  holePerPage: 40,
  splitTable: 4,
  splitStatBlock: 21,
  overleaf: 8,
  strayFloat: 60,
  lateFloat: 1000
}
// How far back a hole is worth mending, in pages, and how many ways one page is tried.
const lookBack = 3
const triesPerPage = 150

const plain: Tactic = {floats: Infinity, spare: 0}
const tactics: [Tactic, cost: number][] = [
  [plain, 0],
  [{...plain, spare: 0.1}, 1],
  [{...plain, floats: 1}, 1],
  [{...plain, floats: 0}, 1],
  [{...plain, remedy: 'shrink'}, 1],
  [{...plain, remedy: 'split-table'}, 2],
  [{...plain, remedy: 'split'}, 3]
]

/**
 * Decides what goes on which page. Filling each column as full as it goes is nearly always right, and is tried first.
 * Where that leaves a hole, the pages before it are tried in other ways, cheapest first. It is all arithmetic on
 * measured heights, so trying costs no reflow.
 */
export function planPages(blocks: Block[], shape: PageShape): {pages: Band[][]; hasHoles: boolean; cost: number} {
  const alternatives = tactics
    .flatMap(([left, leftCost]) =>
      tactics.map(([right, rightCost]) => ({tactics: [left, right], cost: leftCost + rightCost}))
    )
    .filter(({tactics: [, right], cost}) => cost > 0 && (shape.columns > 1 || right === plain))
  // Dearest first, so that the next to try is the last.
  let drafts: Draft[] = [{cost: 0, progress: {next: 0, waiting: []}, pageCount: 0, tactics: []}]
  const cheapest = new Map<string, number>()
  const tries: number[] = []

  function add(draft: Draft): void {
    drafts.splice(drafts.findLastIndex(({cost}) => cost >= draft.cost) + 1, 0, draft)
  }

  for (let draft = drafts.pop(); draft; draft = drafts.pop()) {
    const {progress: start, pageCount} = draft
    if (start.next >= blocks.length && start.waiting.length === 0) {
      return {pages: pagesOf(draft), hasHoles: draft.cost >= costs.hole, cost: draft.cost}
    }
    if (pageCount === tries.length) drafts = drafts.filter((other) => other.pageCount >= pageCount - lookBack)
    tries[pageCount] = (tries[pageCount] ?? 0) + 1
    if (tries[pageCount] > triesPerPage) continue

    const page = planPage(blocks, start, shape, draft.tactics)
    const {bands, progress} = page
    const hasFloats =
      start.waiting.length > 0 ||
      blocks.slice(start.next, progress.next + 1).some(({role}) => role === 'float' || role === 'pinned')
    if (draft.tactics.length === 0 && hasFloats) {
      for (const {tactics, cost} of alternatives) add({...draft, tactics, cost: draft.cost + cost})
    }

    const cost = draft.cost + costOf(page, start, blocks, shape)
    const key = keyOf(progress)
    if (key === keyOf(start) || cost >= (cheapest.get(key) ?? Infinity)) continue
    cheapest.set(key, cost)
    add({cost, progress, pageCount: pageCount + 1, pages: {bands, before: draft.pages}, tactics: []})
  }
  // The proof then names the content that found no place.
  return {pages: [], hasHoles: true, cost: Infinity}
}

function costOf({bands, progress, ended}: PlannedPage, start: Progress, blocks: Block[], shape: PageShape): number {
  const last = bands.at(-1)
  if (!last || last.columns[0]?.pieces[0]?.block.fullPage) return 0
  const late = progress.waiting.some(({block, from}) => !from && start.waiting.some((piece) => piece.block === block))
  let cost = late ? costs.lateFloat : 0
  // A float that was written right at the top of this page belongs to the text on the page before.
  let firstText = start.next
  while (blocks[firstText]?.role === 'float') firstText++
  const strays =
    progress.next < firstText ||
    progress.waiting.some(({block, from}) => !from && block.index >= start.next && block.index < firstText)
  // Deep in a run of floats there is no text to stay near.
  const followsText = blocks.slice(Math.max(0, start.next - 2), start.next).some(({role}) => role === 'text')
  if (strays && followsText) cost += costs.strayFloat

  const top = bands.slice(0, -1).reduce((sum, {height}) => sum + height + shape.bandGap, 0)
  for (let index = 0; index < shape.columns && !ended; index++) {
    const gap = 1 - (top + (last.columns[last.wide ? 0 : index]?.used ?? 0)) / shape.height
    if (gap > holeShare) cost += costs.hole + costs.holePerPage * gap
  }
  for (const {pieces} of bands.flatMap(({columns}) => columns)) {
    const {block, to} = pieces.at(-1) ?? {}
    if (to && block && block.role !== 'text' && block.height <= shape.height) {
      cost += block.divisible ? costs.splitTable : costs.splitStatBlock
      if (!block.divisible && pieces === last.columns.at(-1)?.pieces) cost += costs.overleaf
    }
  }
  return cost
}

function keyOf({next, from, waiting}: Progress): string {
  return `${next} ${from?.top} ${waiting.length} ${waiting[0]?.from?.top}`
}

function pagesOf(draft: Draft): Band[][] {
  const pages: Band[][] = []
  for (let page = draft.pages; page; page = page.before) if (page.bands.length > 0) pages.push(page.bands)
  return pages.reverse()
}
