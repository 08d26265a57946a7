import {type Block, type Column, type Cut, type Piece, spaceFor} from './block.js'

/** How far a section has been set. It is never changed, so that any attempt can be dropped. */
export interface Progress {
  next: number
  /** Where the next block resumes, if its start is already placed. */
  from?: Cut
  /** Floats that the text has passed, in order. */
  waiting: Piece[]
}

export interface Room {
  height: number
  pageHeight: number
  wide: boolean
  /** Columns on a page, and how many of this band's come after this one. */
  columns: number
  columnsAfter: number
  /** It must place something, as no later column has more room. */
  forced: boolean
  /** Those of the band, and this column's own. */
  tactics: Tactic[]
  tactic?: Tactic
}

/** A way to fill a column, other than as full as it goes. */
export interface Tactic {
  /** The most floats to take. */
  floats: number
  /** The share of the page to leave empty, which saves text for filling a later gap. */
  spare: number
  /** Whether the column ends at a float that does not fit, where text would otherwise run on. */
  keepsOrder?: boolean
  /** What may be done to a block that would fit in a column, but not in what is left of this one. */
  remedy?: 'shrink' | 'split-table' | 'split'
}

export interface FilledColumn extends Column {
  progress: Progress
  /** `width` means that what comes next needs a band of the other width. */
  stop: 'full' | 'end' | 'page-break' | 'column-break' | 'width'
}

/** A gap above this share of the page reads as a hole. */
export const holeShare = 0.125

/** Fills one column: waiting floats first, then text, which runs on past a float that does not fit. */
export function planColumn(blocks: Block[], start: Progress, room: Room): FilledColumn {
  const {floats = Infinity, spare = 0, remedy, keepsOrder} = room.tactic ?? {}
  const pieces: Piece[] = []
  let floatCount = 0
  let used = 0
  let progress = start
  // The last point at which the column could end without stranding a heading.
  let settled = {count: 0, used, progress}

  const left = () => room.height - used
  const afterHeading = () => pieces.at(-1)?.block.role === 'heading'

  function place(piece: Piece, after: Progress): void {
    used += spaceFor(piece, pieces.at(-1))
    pieces.push(piece)
    progress = after
    if (!afterHeading()) settled = {count: pieces.length, used, progress}
  }

  // The whole piece if it fits, or else as much of it as may be split off.
  function fit(piece: Piece, stuck = false): Piece | undefined {
    const {block} = piece
    const above = pieces.at(-1)
    if (block.role === 'float' && !piece.from && floatCount >= floats && !afterHeading()) return undefined
    const space = left() - (block.role === 'text' && !afterHeading() ? spare * room.pageHeight : 0)
    const excess = spaceFor(piece, above) - space
    if (excess <= 0) return piece
    // Borders do not shrink with the type, so a few pixels more must go.
    const scale = 1 - (excess + 3) / block.height
    if (remedy === 'shrink' && !piece.from && scale >= block.leastScale) return {block, scale}

    const forced = stuck && room.forced && settled.count === 0
    const fillsHole =
      (remedy === 'split' || (stuck && remedy === 'split-table' && block.divisible)) &&
      space > holeShare * room.pageHeight
    const flows = block.role === 'text' || piece.from || block.height > room.pageHeight
    if (!flows && !forced && !fillsHole) return undefined
    // What need not be split at all is not split for the sake of a scrap.
    const reach = flows || forced ? space : Math.min(space, block.height - holeShare * room.pageHeight)
    const to = cutsWithin(piece, reach).findLast((cut) => spaceFor({block, from: piece.from, to: cut}, above) <= space)
    return to ? {block, from: piece.from, to} : forced && !above ? piece : undefined
  }

  function placeFloat(piece: Piece, rest: Piece[], next: number, from?: Cut): void {
    floatCount++
    place(piece, {next, from, waiting: piece.to ? [{block: piece.block, from: piece.to}, ...rest] : rest})
  }

  function placeText(piece: Piece): void {
    place(piece, {next: progress.next + (piece.to ? 0 : 1), from: piece.to, waiting: progress.waiting})
  }

  function finish(stop: FilledColumn['stop']): FilledColumn {
    const keepsHeadings = stop === 'end' || stop.endsWith('break') || (stop === 'width' && room.wide)
    if (keepsHeadings || (room.forced && settled.count === 0)) return {pieces, used, progress, stop}
    return {pieces: pieces.slice(0, settled.count), used: settled.used, progress: settled.progress, stop}
  }

  // Nothing may pass the first waiting float, so it is split here or the column ends.
  function finishBehind(float: Piece): FilledColumn {
    if (float.block.wide !== room.wide) return finish('width')
    pieces.length = settled.count
    ;({used, progress} = settled)
    const [first, ...rest] = progress.waiting
    const part = first && !first.block.fullPage && fit(first, true)
    if (part) placeFloat(part, rest, progress.next, progress.from)
    return finish('full')
  }

  while (!pieces.at(-1)?.to) {
    const {next, from, waiting} = progress
    const block = blocks[next]
    const [float, ...rest] = waiting

    if (float?.block.wide === room.wide && !float.block.fullPage && !afterHeading()) {
      const resumesFirst =
        block && from && !room.wide && !float.from && leavesRoomForFloats({block, from}, waiting, left())
      const part = !resumesFirst && fit(float)
      if (part) {
        placeFloat(part, rest, next, from)
        continue
      }
      if (float.from) return finishBehind(float)
    }

    if (block?.role === 'float') {
      const here = !float && block.wide === room.wide && !block.fullPage
      const part = here && fit({block}, afterHeading())
      if (part) placeFloat(part, [], next + 1)
      else if (room.wide && !block.wide) return finish('width')
      else if (keepsOrder && !block.wide) return finish('full')
      else if (float && !canWait([...waiting, {block}], room)) return finishBehind(float)
      else progress = {next: next + 1, waiting: [...waiting, {block}]}
      if (!afterHeading()) settled = {count: pieces.length, used, progress}
      continue
    }

    const passesFloats = (block?.role === 'text' || block?.role === 'heading') && (!block.wide || Boolean(from))
    if (float && !passesFloats) return finishBehind(float)
    if (!block) return finish('end')
    if (block.role === 'page-break' || block.role === 'column-break') {
      progress = {next: next + 1, waiting}
      return finish(block.role)
    }
    if (block.wide !== room.wide) return finish('width')

    const part = fit({block, from}, !float)
    if (!part) return float && left() > holeShare * room.pageHeight ? finishBehind(float) : finish('full')
    placeText(part)
  }
  return finish('full')
}

// A long table has thousands of cuts, of which only the next few can matter.
function cutsWithin({block, from}: Piece, height: number): Cut[] {
  const start = from?.top ?? 0
  const cuts = block.cuts().filter(({top}) => top > start && top < start + height)
  // A single line or row between two cuts would be as lonely as a widow.
  return from ? cuts.slice(1) : cuts
}

// A split paragraph reads best if it resumes at the top of the column, unless that pushes a float out.
function leavesRoomForFloats(rest: Piece, waiting: Piece[], height: number): boolean {
  return countFitting([rest, ...waiting], height) > countFitting(waiting, height)
}

// The text may pass a float only if all that wait can still land by the end of the next page.
function canWait(waiting: Piece[], room: Room): boolean {
  let rest = waiting
  for (let column = 0; column < room.columnsAfter; column++) rest = rest.slice(countFitting(rest, room.height))
  let height = room.pageHeight
  for (let [first] = rest; first?.block.wide; [first] = rest) {
    height -= first.block.fullPage ? room.pageHeight : spaceFor(first, first)
    rest = rest.slice(1)
  }
  for (let column = 0; column < room.columns; column++) rest = rest.slice(countFitting(rest, height))
  return rest.length === 0 && height >= 0
}

function countFitting(pieces: Piece[], height: number): number {
  let used = 0
  const index = pieces.findIndex((piece, place) => {
    used += spaceFor(piece, pieces[place - 1])
    return piece.block.wide || used > height
  })
  return index < 0 ? pieces.length : index
}
