import {nextAcross} from './across.js'
import {type Block, type Piece, startWithin} from './block.js'
import {type Filling, fillColumn} from './column.js'
import {
  breakCost,
  costs,
  gapCost,
  holeShare,
  type NextPage,
  pageBreakCost,
  wideFormCost,
  widestMargin
} from './costs.js'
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
import {levelColumns, type Space} from './level.js'
import {type Backdrop, backdropsFor, picturesCost} from './pictures.js'
import {type Band, bottomOf, type Column, emptyStack, fitCost, fits, push, stretchCost, stretchFor} from './stack.js'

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
  found: (Draft & Page)[]
}

/** The ways to set the page after `before`, as bands of columns and bands across it in turn. */
export function draftPages(flow: Flow, before: Omit<Draft, 'bands'>, nextPage: NextPage, round: Round) {
  const {progress: start, cost} = before
  const found: Setting['found'] = []
  for (const backdrop of backdropsFor(flow, start)) {
    extend({bands: [], progress: start, cost}, {flow, start, backdrop, nextPage, round, found})
  }
  return found
}

function extend(draft: Draft, setting: Setting): void {
  const {flow, round} = setting
  if (draft.cost > round.limit) return
  const isLast = endsPage(flow, draft.progress)
  if (isLast) finish(draft, setting)
  else finish(endShort(draft, setting), setting)
  if (isLast) return

  addAcross(draft, setting)
  // Columns may follow columns only where something wide came between them.
  if (draft.bands.at(-1)?.wide === false) return
  const spaces = spacesUnder(draft.bands, setting)
  const next = nextInOrder(flow, draft.progress)?.block
  const interrupts = draft.bands.at(-2)?.wide === false && next?.role === 'text' && next.depth === 0
  const above = {...draft, cost: draft.cost + (interrupts ? costs.interruption : 0)}
  addFullColumns(above, [], spaces, setting)
  for (const {columns, progress, cost} of levelColumns(flow, draft.progress, spaces)) {
    extend({bands: [...draft.bands, {columns, wide: false}], progress, cost: above.cost + cost}, setting)
  }
}

function addAcross(draft: Draft, setting: Setting): void {
  const pieces = nextAcross(setting.flow, draft.progress)
  const last = pieces.at(-1)
  if (!last) return
  const open = draft.bands.at(-1)?.wide ? draft.bands.at(-1)?.columns[0] : undefined
  const bands = open ? draft.bands.slice(0, -1) : draft.bands
  const spaces = spacesUnder(bands, setting)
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
  if (start) finish(endShort(endingWith(start), setting), setting)
}

function addFullColumns(draft: Draft, columns: Column[], spaces: Space[], setting: Setting): void {
  const {flow, round} = setting
  if (draft.cost > round.limit) return
  const space = spaces[columns.length]
  if (!space) {
    if (columns.every(({stack}) => stack.pieces.length === 0)) return
    // A last page is better level, which it is only where `levelColumns` has found a way.
    const uneven = columns.length > 1 && endsPage(flow, draft.progress) ? costs.uneven : 0
    finish(
      {bands: [...draft.bands, {columns, wide: false}], progress: draft.progress, cost: draft.cost + uneven},
      setting
    )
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

// The page ends above its foot. Its bands, and the blocks across it, move apart to take up some of what is left.
function endShort({bands, progress, cost}: Draft, setting: Setting): Draft {
  const {height} = setting.flow.shape
  const spaces = spacesUnder(bands, setting, 0)
  const gapsIn = ({wide, columns}: Band) => (wide ? (columns[0]?.stack.gaps ?? 0) : 0)
  const gaps = bands.reduce((sum, band) => sum + gapsIn(band), Math.max(0, bands.length - 1))
  const stretch = stretchFor(Math.min(...spaces.map((space) => space.height)), gaps)

  let shift = 0
  const spread = bands.map((band) => {
    const growth = stretch * gapsIn(band)
    const columns = band.columns.map(({stack, top, height, spreads}) => {
      return {stack, top: top + shift, height: height + growth, spreads: spreads || band.wide}
    })
    shift += growth + stretch
    return {wide: band.wide, columns}
  })
  let added = breakCost(lastPieceOf(bands), height) + stretchCost(stretch, gaps)
  for (const space of spaces) added += gapCost((space.height - gaps * stretch) / height)
  return {bands: spread, progress, cost: cost + added}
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

// A column that a picture leaves only a scrap of is given up.
function spacesUnder(bands: Band[], {flow, backdrop}: Setting, gap = gapUnder(bands, flow)): Space[] {
  const {height} = flow.shape
  const band = bands.at(-1)
  const used = band ? Math.max(...band.columns.map(bottomOf)) + gap : 0
  return backdrop.insets.map((inset) => {
    const top = Math.max(used, inset.top)
    const isScrap = height - inset.top - inset.bottom < holeShare * height
    return isScrap ? {top: used, height: 0} : {top, height: Math.max(0, height - inset.bottom - top)}
  })
}

function gapUnder(bands: Band[], {shape}: Flow): number {
  const margin = bands.at(-1)?.wide ? lastPieceOf(bands)?.block.marginBottom : 0
  return Math.max(shape.bandGap, margin ?? 0)
}

function lastPieceOf(bands: Band[]): Piece | undefined {
  return bands
    .at(-1)
    ?.columns.findLast(({stack}) => stack.pieces.length > 0)
    ?.stack.pieces.at(-1)
}

function isNearlyEmpty(bands: Band[], pageHeight: number): boolean {
  return (
    bands.length === 1 && bands.every(({columns}) => columns.every(({stack}) => stack.height < holeShare * pageHeight))
  )
}
