import {type Band, type Block, spaceFor} from './block.js'
import {type FilledColumn, holeShare, type Progress, planColumn, type Room, type Tactic} from './plan-column.js'

export interface PageShape {
  height: number
  columns: number
  /** Between a band of columns and a band across the page. */
  bandGap: number
  /** Kept free under every band, and counted in the two lengths above. */
  reserve: number
}

interface FilledBand extends Omit<Band, 'reserve'> {
  progress: Progress
  stop: FilledColumn['stop']
  typedBreak: boolean
}

export interface PlannedPage {
  bands: Band[]
  progress: Progress
  /** Whether the chapter or a typed break ended it, so that the space left is no hole. */
  ended: boolean
}

/** Fills one page with bands of columns and bands across it, in turn. `tactics` has one for each column. */
export function planPage(blocks: Block[], start: Progress, shape: PageShape, tactics: Tactic[]): PlannedPage {
  const [first, ...rest] = start.waiting
  if (first?.block.fullPage) {
    const band = {columns: [{pieces: [first], used: 0}], wide: true, height: 0, reserve: 0, full: false}
    return {bands: [band], progress: {...start, waiting: rest}, ended: true}
  }

  const bands: Band[] = []
  let progress = start
  let top = 0
  for (let wide = true, idle = 0; idle < 2; wide = !wide) {
    const bare = bands.every(({columns}) => columns.every(({pieces}) => pieces.at(-1)?.block.role === 'heading'))
    const room: Room = {
      height: shape.height - top,
      pageHeight: shape.height,
      wide,
      columns: shape.columns,
      columnsAfter: wide ? shape.columns : 0,
      forced: bare,
      tactics: wide ? [] : tactics
    }
    const band = wide ? planBand(blocks, progress, room) : planColumns(blocks, progress, room, shape)
    const placed = band.columns.some(({pieces}) => pieces.length > 0)
    idle = placed || band.progress.next > progress.next ? 0 : idle + 1
    progress = band.progress
    // Columns may follow columns only where something wide came between them.
    if (wide && !placed && bands.at(-1)?.wide === false && band.stop !== 'end')
      return {bands, progress, ended: band.stop === 'page-break'}
    if (placed) {
      bands.push({...band, reserve: shape.reserve})
      top += band.height + shape.bandGap
    }
    // Text may still flow under a wide float that has to wait, but not between the parts of a split one.
    const split = band.columns.at(-1)?.pieces.at(-1)?.to
    const flowsOn = wide ? !split : progress.waiting[0]?.block.wide
    const ended = band.stop === 'end' || band.stop === 'page-break' || (band.stop === 'column-break' && !wide)
    if (ended || (band.stop === 'full' && !flowsOn)) return {bands, progress, ended: ended || band.typedBreak}
  }
  return {bands, progress, ended: false}
}

function planColumns(blocks: Block[], start: Progress, room: Room, shape: PageShape): FilledBand {
  const band = planBand(blocks, start, room)
  if (band.stop !== 'full') return balance(blocks, start, room, band)

  // A wide float that was met on this page goes at its foot, if the text still reaches it in shorter columns.
  const float = band.progress.waiting[0]
  if (!float?.block.wide || float.block.fullPage) return band
  const height = room.height - spaceFor(float, undefined) - shape.bandGap - 0.01
  if (height < room.pageHeight / 10) return band
  const shorter = planBand(blocks, start, {...room, height, forced: false})
  const fills = shorter.columns.every(({used}) => height - used < room.pageHeight / 10)
  return fills && shorter.progress.waiting[0]?.block === float.block ? shorter : band
}

function planBand(blocks: Block[], start: Progress, room: Room): FilledBand {
  const count = room.wide ? 1 : room.columns
  const columns: FilledColumn[] = []
  let column: FilledColumn | undefined
  do {
    // On a page that has something on it, only a column as tall as any other is forced to take what comes.
    const eased = column && room.height < room.pageHeight
    const columnsAfter = room.wide ? room.columnsAfter : count - columns.length - 1
    column = planColumn(blocks, column?.progress ?? start, {
      ...room,
      columnsAfter,
      forced: room.forced && !eased,
      tactic: room.tactics[columns.length]
    })
    // A typed column break that follows a natural one would leave an empty column.
    const redundant = column.stop === 'column-break' && column.pieces.length === 0 && !room.wide
    if (!redundant) columns.push(column)
  } while (columns.length < count && (column.stop === 'full' || column.stop === 'column-break'))

  const full = column.stop === 'full' && !room.wide
  return {
    columns,
    wide: room.wide,
    height: full ? room.height : Math.max(...columns.map(({used}) => used)),
    full,
    progress: column.progress,
    stop: column.stop,
    typedBreak: columns.some(({stop}) => stop === 'column-break')
  }
}

// Level columns are worth a float's leaving its place only where they would otherwise be far from level.
function balance(blocks: Block[], start: Progress, room: Room, band: FilledBand): FilledBand {
  if (band.typedBreak || room.columns === 1) return band
  const inOrder = {floats: Infinity, spare: 0, keepsOrder: true}
  const ordered = shortest(blocks, start, {...room, tactics: [inOrder, inOrder]}, band)
  const free = shortest(blocks, start, {...room, tactics: []}, band)
  return ordered === band || ordered.height - free.height > holeShare * room.pageHeight ? free : ordered
}

// The shortest columns that still hold all that the full-height ones did.
function shortest(blocks: Block[], start: Progress, room: Room, band: FilledBand): FilledBand {
  let best = band
  let [low, high] = [band.columns.reduce((sum, {used}) => sum + used, 0) / 3, room.height]
  while (high - low > 1) {
    const height = (low + high) / 2
    const shorter = planBand(blocks, start, {...room, height, forced: false})
    const same = shorter.progress.next === band.progress.next && shorter.progress.from === band.progress.from
    const complete = same && shorter.progress.waiting.length === band.progress.waiting.length
    if (complete && shorter.stop === band.stop) [best, high] = [shorter, height]
    else low = height
  }
  return best
}
