import {nextAcross} from './across.js'
import {type Band, isNearlyEmpty, lastPieceOf, type Space, spacesUnder, spreadOut} from './bands.js'
import {type Block, type Piece, startWithin} from './block.js'
import {type Filling, fillColumn} from './column.js'
import {costs, gapCost, type NextPage, pageBreakCost, wideFormCost, widestMargin} from './costs.js'
import {
  advance,
  endsPage,
  type Flow,
  freeText,
  keyOf,
  leavesOpening,
  nextInOrder,
  type Progress,
  reachedIndex,
  waitingFloat
} from './flow.js'
import {levelColumns} from './level.js'
import {type Backdrop, backdropsFor, picturesCost} from './pictures.js'
import {type Column, emptyStack, fitCost, fits, push} from './stack.js'

export interface Page {
  bands: Band[]
  pictures: Block[]
}

/** A page, or the top of one, with how far it takes the section and what the section costs up to there. */
export interface Draft {
  bands: Band[]
  progress: Progress
  cost: number
}

/** What the drafts of one page share, whichever way the pages before it were set. */
export interface Round {
  /** Many drafts come to the same column, which is filled only once. */
  fillings: Map<string, Filling[]>
  /** A draft that brings the cost of the section above this is dropped. It falls as cheaper ones are found. */
  limit: number
}

/** What stays the same while one page is drafted. */
interface Setting {
  flow: Flow
  start: Progress
  backdrop: Backdrop
  nextPage: NextPage
  round: Round
  /** How many drafts have come to each point of the section. */
  tries: Map<string, number>
  found: (Draft & Page)[]
}

const usualBands = 5
const mostTries = 30

/** The ways to set the page after `before`, as bands of columns and bands across it in turn. */
export function draftPages(flow: Flow, before: Omit<Draft, 'bands'>, nextPage: NextPage, round: Round) {
  const {progress: start, cost} = before
  const found: Setting['found'] = []
  for (const backdrop of backdropsFor(flow, start)) {
    extend({bands: [], progress: start, cost}, {flow, start, backdrop, nextPage, round, tries: new Map(), found})
  }
  return found
}

function extend(draft: Draft, setting: Setting): void {
  const {flow, backdrop, round} = setting
  if (draft.cost > round.limit || isWellTried(draft, setting)) return
  if (endsPage(flow, draft.progress)) {
    finish(draft, setting)
    return
  }
  finishShort(draft, setting)
  addAcross(draft, setting)

  // Columns may follow columns only where something wide came between them.
  if (draft.bands.at(-1)?.wide === false) return
  const spaces = spacesUnder(draft.bands, backdrop.insets, flow.shape)
  const next = nextInOrder(flow, draft.progress)?.block
  const interrupts = draft.bands.at(-2)?.wide === false && next?.role === 'text' && next.depth === 0
  const above = {...draft, cost: draft.cost + (interrupts ? costs.interruption : 0)}
  addFullColumns(above, [], spaces, setting)
  for (const {columns, progress, cost} of levelColumns(flow, draft.progress, spaces)) {
    extend({bands: [...draft.bands, {columns, wide: false}], progress, cost: above.cost + cost}, setting)
  }
}

// Each small wide block would otherwise double the number of a page's drafts.
function isWellTried({bands, progress}: Draft, {tries}: Setting): boolean {
  const key = `${keyOf(progress)} ${bands.at(-1)?.wide}`
  const count = (tries.get(key) ?? 0) + 1
  tries.set(key, count)
  return count > (bands.length > usualBands ? 1 : mostTries)
}

function addAcross(draft: Draft, setting: Setting): void {
  const pieces = nextAcross(setting.flow, draft.progress)
  const last = pieces.at(-1)
  if (!last) return
  const open = draft.bands.at(-1)?.wide ? draft.bands.at(-1)?.columns[0] : undefined
  const bands = open ? draft.bands.slice(0, -1) : draft.bands
  const spaces = spacesUnder(bands, setting.backdrop.insets, setting.flow.shape)
  const top = Math.max(...spaces.map((space) => space.top))
  const room = Math.min(...spaces.map(({top, height}) => top + height)) - top
  const pageHeight = setting.flow.shape.height

  const above = pieces.slice(0, -1).reduce(push, open?.stack ?? emptyStack)
  const endingWith = (piece: Piece): Draft => {
    const stack = push(above, piece)
    const column = {stack, top, height: Math.min(room, stack.height), spreads: false}
    // Beside a picture in a corner, the other column stays empty down to here.
    const skipped = open ? 0 : gapCost((top - Math.min(...spaces.map((space) => space.top))) / pageHeight)
    return {
      bands: [...bands, {columns: [column], wide: true}],
      progress: [...pieces.slice(0, -1), piece].reduce(advance, draft.progress),
      cost: draft.cost + skipped + fitCost(column, pageHeight) + wideFormCost(piece, pageHeight)
    }
  }

  const whole = push(above, last)
  if (fits(whole, room)) extend(endingWith(last), setting)
  if (whole.height <= room || last.wideForm) return
  const start = startWithin(last, above.pieces.at(-1), room - above.height)
  if (start) finishShort(endingWith(start), setting)
}

function addFullColumns(draft: Draft, columns: Column[], spaces: Space[], setting: Setting): void {
  const {flow, round} = setting
  if (draft.cost > round.limit) return
  const space = spaces[columns.length]
  if (!space) {
    if (columns.every(({stack}) => stack.pieces.length === 0)) return
    // A last page is better level, which it is only where `levelColumns` has found a way.
    const uneven = columns.length > 1 && endsPage(flow, draft.progress) ? costs.uneven : 0
    const bands = [...draft.bands, {columns, wide: false}]
    finish({bands, progress: draft.progress, cost: draft.cost + uneven}, setting)
    return
  }
  const key = `${keyOf(draft.progress)} ${space.height}`
  const ways = round.fillings.get(key) ?? fillColumn(flow, draft.progress, space.height)
  round.fillings.set(key, ways)
  for (const {stack, progress, cost, spreads} of ways) {
    // Text does not skip a column that is as tall as the one that it goes in.
    const before = columns.at(-1)
    if (before?.stack.pieces.length === 0 && before.height >= space.height && stack.pieces.length > 0) continue
    const column = {stack, top: space.top, height: space.height, spreads}
    addFullColumns({bands: draft.bands, progress, cost: draft.cost + cost}, [...columns, column], spaces, setting)
  }
}

function finishShort({bands, progress, cost}: Draft, setting: Setting): void {
  const spread = spreadOut(bands, setting.backdrop.insets, setting.flow.shape)
  finish({bands: spread.bands, progress, cost: cost + spread.cost}, setting)
}

function finish(draft: Draft, {flow, start, backdrop, nextPage, round, found}: Setting): void {
  if (draft.cost > round.limit) return
  const {bands} = draft
  const {pictures} = backdrop
  const last = lastPieceOf(bands)
  const float = waitingFloat(flow, draft.progress)
  const text = freeText(flow, draft.progress)
  const typedBreak = text?.block.role === 'page-break' ? text : undefined
  if (!last && !typedBreak && pictures.length === 0) return

  let cost = draft.cost + picturesCost(flow, backdrop, start, draft.progress)
  if (!last) {
    if (pictures.length > 0) cost += costs.pictureAlone
  } else if (!endsPage(flow, draft.progress)) {
    cost += pageBreakCost(last, flow.shape.height, nextPage)
    if (nextPage !== 'facing' && leavesOpening(flow, draft.progress)) cost += costs.openingEndsPage
  } else if (!typedBreak && pictures.length === 0 && isNearlyEmpty(bands, flow.shape.height)) {
    cost += costs.nearlyEmptyPage
  }
  if (float && !float.from) cost += float.block.index < reachedIndex(flow, start) ? costs.late : costs.floatOnNextPage

  const passed = typedBreak ? advance(draft.progress, typedBreak) : draft.progress
  const progress = pictures.length > 0 ? {...passed, pictures: start.pictures + pictures.length} : passed
  if (cost === Infinity) return
  found.push({bands, pictures, progress, cost})
  round.limit = Math.min(round.limit, cost + widestMargin)
}
