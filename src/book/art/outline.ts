import type {Frame} from './frame.js'

/** A point on a frame's edge, and the direction that leads into the picture. */
export interface Spot {
  x: number
  y: number
  inward: {x: number; y: number}
  /** False beyond the edge of the page, where nothing that is drawn shows. */
  shows: boolean
}

/**
 * Spots about `step` apart, clockwise round a frame whose corners are rounded by `radius`. A side that bleeds is moved
 * far off the page, so that an edge drawn along the spots never reaches back into it.
 */
export function spotsAround({width, height, open}: Frame, radius: number, step: number): Spot[] {
  const beyond = 3 * radius
  const left = open.includes('left') ? 0 : -beyond
  const top = open.includes('top') ? 0 : -beyond
  const right = open.includes('right') ? width : width + beyond
  const bottom = open.includes('bottom') ? height : height + beyond
  // The centres of the rounded corners, from the top right.
  const centres = [
    {x: right - radius, y: top + radius},
    {x: right - radius, y: bottom - radius},
    {x: left + radius, y: bottom - radius},
    {x: left + radius, y: top + radius}
  ]

  const spots: Spot[] = []
  function add(centreX: number, centreY: number, angle: number): void {
    const inward = {x: -Math.cos(angle), y: -Math.sin(angle)}
    const [x, y] = [centreX - radius * inward.x, centreY - radius * inward.y]
    const shows = x > -radius && y > -radius && x < width + radius && y < height + radius
    spots.push({x, y, inward, shows})
  }
  for (const [corner, from] of centres.entries()) {
    const to = centres[(corner + 1) % 4] ?? from
    const angle = (corner * Math.PI) / 2
    for (const share of sharesOf((radius * Math.PI) / 2, step)) add(from.x, from.y, angle - ((1 - share) * Math.PI) / 2)
    for (const share of sharesOf(Math.hypot(to.x - from.x, to.y - from.y), step)) {
      add(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y), angle)
    }
  }
  return spots.filter(({shows}, index) => shows || index % 12 === 0)
}

/** The point `depth` into the picture from a spot. */
export function inFrom({x, y, inward}: Spot, depth: number): [x: number, y: number] {
  return [x + depth * inward.x, y + depth * inward.y]
}

function sharesOf(length: number, step: number): number[] {
  const count = Math.max(1, Math.round(length / step))
  return Array.from({length: count}, (_, index) => index / count)
}
