import {nextAcross} from './across.js'
import {type Block, type Piece, startWithin} from './block.js'
import {type Filling, fillColumn} from './column.js'
import {breakCost, costs, gapCost, holeShare, type NextPage, pageBreakCost} from './costs.js'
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
import {type Band, bottomOf, type Column, emptyStack, fitCost, fits, mostStretch, push} from './stack.js'

export interface Page {
  bands: Band[]
  pictures: Block[]
}

/** A page, or the top of one, with how far it takes the section and what it costs. */
export interface Draft {
  bands: Band[]
  progress: Progress
  cost: number
}

/** What stays the same while one page is drafted. */
interface Setting {
  flow: Flow
  start: Progress
  backdrop: Backdrop
  nextPage: NextPage
  /** Many drafts come to the same column, which is filled only once. */
  fillings: Map<string, Filling[]>
  found: (Draft & Page)[]
}

/** The ways to set the next page, as bands of columns and bands across it in turn. */
export function draftPages(flow: Flow, start: Progress, nextPage: NextPage, fillings: Setting['fillings']) {
  const found: Setting['found'] = []
  for (const backdrop of backdropsFor(flow, start)) {
    extend({bands: [], progress: start, cost: 0}, {flow, start, backdrop, nextPage, fillings, found})
  }
  return found
}

function extend(draft: Draft, setting: Setting): void {
  const {flow} = setting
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
  for (const {columns, progress, cost} of levelColumns(flow, draft.progress, spaces)) {
    extend({bands: [...draft.bands, {columns, wide: false}], progress, cost: above.cost + cost}, setting)
  }
  addFullColumns(above, [], spaces, setting)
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
      cost: draft.cost + skipped + fitCost(column, pageHeight) + (piece.wideForm ? costs.wideForm : 0)
    }
  }

  const whole = push(above, last)
  if (fits(whole, room)) extend(endingWith(last), setting)
  if (whole.height <= room || last.wideForm) return
  const start = startWithin(last, above.pieces.at(-1), room - above.height)
  if (start) finish(endShort(endingWith(start), setting), setting)
}

function addFullColumns(draft: Draft, columns: Column[], spaces: Space[], setting: Setting): void {
  const {flow, fillings} = setting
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
  const ways = fillings.get(key) ?? fillColumn(flow, draft.progress, space.height)
  fillings.set(key, ways)
  for (const {stack, progress, cost, spreads} of ways) {
    const column = {stack, top: space.top, height: space.height, spreads}
    addFullColumns({bands: draft.bands, progress, cost: draft.cost + cost}, [...columns, column], spaces, setting)
  }
}

// The page ends above its foot. Its bands move apart to take up some of what is left.
function endShort(draft: Draft, setting: Setting): Draft {
  const {height, bandGap} = setting.flow.shape
  const {bands, progress} = draft
  const spaces = spacesUnder(bands, setting, 0)
  const spare = Math.min(...spaces.map((space) => space.height))
  const stretch = Math.min(mostStretch, bandGap, spare / Math.max(1, bands.length - 1))
  const spread = bands.map(({columns, wide}, index) => ({
    wide,
    columns: columns.map((column) => ({...column, top: column.top + index * stretch}))
  }))
  let cost = draft.cost + breakCost(lastPieceOf(bands), height)
  for (const space of spaces) cost += gapCost((space.height - Math.max(0, bands.length - 1) * stretch) / height)
  return {bands: spread, progress, cost}
}

function finish(draft: Draft, {flow, start, backdrop, nextPage, found}: Setting): void {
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
  if (cost < Infinity) found.push({bands, pictures, progress, cost})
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
