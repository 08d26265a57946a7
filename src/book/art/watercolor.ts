import type {Frame} from './frame.js'
import {noise, scatter} from './noise.js'
import {inFrom, type Spot, spotsAround} from './outline.js'

/** Each wash lies further in than the last. A wash is several coats, which part where the paper was wet. */
const washes = [
  {depth: 0.3, coats: 3, opacity: 0.1},
  {depth: 0.48, coats: 4, opacity: 0.16},
  {depth: 0.68, coats: 5, opacity: 0.3}
]
/** Paths are in whole halves of a point, which keeps them short. */
const unitsPerPoint = 2

/** A mask, in SVG, of thin, ragged washes laid over each other, with droplets beyond them. It has no filter to rasterise. */
export function watercolorMask(frame: Frame, seed: number): string {
  const reach = Math.min(58, 0.2 * Math.min(frame.width, frame.height))
  const spots = spotsAround(frame, 1.1 * reach, Math.max(1.5, reach / 24))
  const grain = reach / 58

  function coat(wash: number, depth: number, coatSeed: number, spread: number): string {
    const points = spots.map((spot): [number, number] => {
      const shared = 0.3 * noise(seed, spot.x, spot.y, 2.6 * reach, 2)
      const own = 0.3 * noise(seed + 1 + wash, spot.x, spot.y, 1.1 * reach, 3)
      const wetness = Math.max(0.06, 0.35 + noise(seed + 11 + wash, spot.x, spot.y, 1.5 * reach))
      const run = wetness * (spread + 0.16 * noise(coatSeed, spot.x, spot.y, 0.4 * reach, 3))
      const [x, y] = inFrom(spot, reach * Math.max(0.1, depth + shared + own + run))
      // Pigment creeps along the fibres of the paper, sideways as well as in and out.
      const creep = (axis: number) => 7 * grain * noise(seed + 21 + 2 * wash + axis, x, y, 13 * grain, 3)
      return [x + creep(0), y + creep(1)]
    })
    return pathThrough(points)
  }

  const layers = washes.flatMap(({depth, coats, opacity}, wash) =>
    Array.from({length: coats}, (_, index) => {
      const isLast = wash === washes.length - 1 && index === coats - 1
      const path = coat(wash, depth, seed + 31 + 10 * wash + index, 0.07 * index)
      return `<path fill-opacity="${isLast ? 1 : opacity}" d="${path}"/>`
    })
  )
  return `<g transform="scale(${1 / unitsPerPoint})">${layers.join('')}${droplets(spots, reach, seed)}</g>`
}

// They fall in clusters, and most are tiny.
function droplets(spots: Spot[], reach: number, seed: number): string {
  const circles = spots.map((spot, index) => {
    const chance = (salt: number) => Math.abs(scatter(seed + salt, index))
    if (!spot.shows || chance(71) > 0.7 * noise(seed + 70, spot.x, spot.y, 1.4 * reach)) return ''
    const [x, y] = inFrom(spot, reach * (0.08 + 0.4 * chance(72))).map((each) => Math.round(each * unitsPerPoint))
    const radius = unitsPerPoint * reach * (0.007 + 0.04 * chance(73) ** 4)
    return `<circle cx="${x}" cy="${y}" r="${radius.toFixed(1)}" fill-opacity="${(0.25 + 0.5 * chance(74)).toFixed(1)}"/>`
  })
  return circles.join('')
}

function pathThrough(points: [number, number][]): string {
  let [lastX, lastY] = [0, 0]
  const moves = points.map((point) => {
    const [x = 0, y = 0] = point.map((each) => Math.round(each * unitsPerPoint))
    const move = `${x - lastX} ${y - lastY}`
    ;[lastX, lastY] = [x, y]
    return move
  })
  return `m${moves.join(' ').replaceAll(' -', '-')}z`
}
