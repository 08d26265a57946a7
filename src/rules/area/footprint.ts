import {creatureSides} from '../../model/creature.js'
import {type Effect, extentOf} from '../../model/effect.js'
import {clamp, sum} from '../../model/numbers.js'
import {findFormation, type Unit} from '../../model/unit.js'
import {centredOutline, moveOutline, type Outline, type Point, spanAt} from './outline.js'
import {type PlainArea, plainArea} from './shapes.js'

/** In feet, from the top left corner of the unit's space. */
export interface Footprint {
  side: number
  /** The side of one place on the grid: 5 ft., or about a member's own space where that is larger. */
  pitch: number
  /** One for each separate area. They may reach beyond the unit's space. */
  outlines: Outline[]
  /** The centre of each. Members that share a place are spread within it. */
  members: (Point & {covered: boolean})[]
  covered: number
}

interface Grid {
  side: number
  pitch: number
  /** Along each side. */
  places: number
  count: number
}

interface Placement {
  grid: Grid
  outlines: Outline[]
  covered: number
}

// Most units of a chart stand on one of a few grids, so each search is made once.
const searched = new WeakMap<Effect, Map<string, Placement>>()

/** A unit's members on its formation's grid, and an effect placed to cover as many as it can. */
export function footprint(unit: Unit, effect: Effect, formation?: string): Footprint {
  const {grid, outlines, covered} = bestPlacement(unit, effect, formation)
  const {side, pitch, places} = grid
  const members: Footprint['members'] = []
  for (let row = 0; row < places; row++) {
    const runs = coveredRuns(grid, outlines, row)
    for (let column = 0; column < places; column++) {
      const here = membersIn(grid, row, column, column + 1)
      const across = Math.ceil(Math.sqrt(here))
      const isCovered = runs.some(([from, to]) => column >= from && column < to)
      for (let index = 0; index < here; index++) {
        const inRank = Math.min(across, here - across * Math.floor(index / across))
        const x = (column + ((index % across) + 0.5) / inRank) * pitch
        const y = (row + (Math.floor(index / across) + 0.5) / Math.ceil(here / across)) * pitch
        members.push({x, y, covered: isCovered})
      }
    }
  }
  return {side, pitch, outlines, members, covered}
}

/** A place is covered when its centre is. Counting by rows keeps the search quick for the largest unit. */
export function bestPlacement(unit: Unit, effect: Effect, formation?: string) {
  const side = findFormation(unit, formation)?.side ?? unit.side
  const places = Math.max(1, Math.round(side / Math.max(5, creatureSides[unit.member.size ?? 'Medium'])))
  const grid: Grid = {side, places, pitch: side / places, count: unit.count}
  const shapes = plainArea(effect)
  const key = JSON.stringify([grid, shapes])
  const known = searched.get(effect) ?? new Map<string, Placement>()
  const best = known.get(key) ?? search(grid, shapes)
  searched.set(effect, known.set(key, best))
  return best
}

function search(grid: Grid, shapes: ReturnType<typeof plainArea>): Placement {
  let best: Placement = {grid, outlines: [], covered: -1}
  for (const outlines of placements(grid, shapes)) {
    const covered = countCovered(grid, outlines)
    if (covered > best.covered) best = {grid, outlines, covered}
    if (covered === grid.count) break
  }
  return best
}

// Cones and lines are tried square on, along a diagonal, and with an edge along a row. The plainest comes first, and
// wins a tie.
function* placements({side, pitch}: Grid, {area, copies}: {area: PlainArea; copies: number}): Generator<Outline[]> {
  const angles = area.shape === 'cone' || area.shape === 'line' ? [0, Math.PI / 2, Math.PI / 4, Math.atan(0.5)] : [0]
  const nudges = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((steps) => (steps * pitch) / 2)
  // A cone that is longer than the unit does best with its wide end over it.
  const slides = area.shape === 'cone' ? [0, 1, 2, 3].map((steps) => (-steps * area.length) / 12) : [0]
  const extent = area.shape === 'sphere' ? 2 * area.radius : extentOf(area)
  const shown = Math.min(copies, 100)
  const across = Math.ceil(Math.sqrt(shown))
  const down = Math.ceil(shown / across)
  const spread = (index: number, of: number) => side / 2 + (index - (of - 1) / 2) * Math.min(extent, side / of)
  for (const angle of angles) {
    const outline = centredOutline(area, angle)
    for (const slide of slides) {
      for (const y of nudges) {
        for (const x of nudges) {
          yield Array.from({length: shown}, (_, index) =>
            moveOutline(outline, {
              x: spread(index % across, across) + x + slide * Math.cos(angle),
              y: spread(Math.floor(index / across), down) + y + slide * Math.sin(angle)
            })
          )
        }
      }
    }
  }
}

function countCovered(grid: Grid, outlines: Outline[]): number {
  const heights = outlines.flatMap((outline) =>
    outline.shape === 'circle'
      ? [outline.y - outline.radius, outline.y + outline.radius]
      : outline.points.map(({y}) => y)
  )
  const last = Math.min(grid.places - 1, Math.max(...heights) / grid.pitch)
  let covered = 0
  for (let row = Math.max(0, Math.floor(Math.min(...heights) / grid.pitch)); row <= last; row++) {
    covered += sum(coveredRuns(grid, outlines, row).map(([from, to]) => membersIn(grid, row, from, to)))
  }
  return covered
}

/** The covered places of a row, as runs of columns that do not overlap. */
function coveredRuns({pitch, places}: Grid, outlines: Outline[], row: number): [number, number][] {
  // Looking just off each centre keeps an edge that runs through two rows of centres from taking in both.
  const column = (x: number) => clamp(Math.ceil(x / pitch - 0.5 - 1e-6), 0, places)
  const spans = outlines
    .map((outline) => spanAt(outline, (row + 0.5 + 1e-7) * pitch))
    .filter((span) => span !== undefined)
  let done = 0
  return spans
    .sort(([a], [b]) => a - b)
    .map(([left, right]) => {
      const from = Math.max(done, column(left))
      done = Math.max(from, column(right))
      return [from, done]
    })
}

// Members are dealt evenly along a path that snakes through the rows, so a loose formation is a checkerboard.
function membersIn({places, count}: Grid, row: number, from: number, to: number): number {
  const [start, end] = row % 2 === 0 ? [from, to] : [places - to, places - from]
  const before = (column: number) => Math.ceil(((row * places + column) * count) / places ** 2)
  return before(end) - before(start)
}
