import type {PlainArea} from './shapes.js'

export interface Point {
  x: number
  y: number
}

/** An area seen from above. A cone's first point is its origin. */
export type Outline = ({shape: 'circle'; radius: number} & Point) | {shape: 'polygon'; points: Point[]}

/** About the origin, pointing `angle` radians from the x axis. */
export function centredOutline(area: PlainArea, angle: number): Outline {
  if (area.shape === 'sphere') return {shape: 'circle', x: 0, y: 0, radius: area.radius}
  const x = (area.shape === 'cube' ? area.side : area.length) / 2
  const y = area.shape === 'line' ? area.width / 2 : x
  const near =
    area.shape === 'cone'
      ? [{x: -x, y: 0}]
      : [
          {x: -x, y},
          {x: -x, y: -y}
        ]
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)]
  const points = [...near, {x, y: -y}, {x, y}].map(({x, y}) => ({x: x * cosine - y * sine, y: x * sine + y * cosine}))
  return {shape: 'polygon', points}
}

export function moveOutline(outline: Outline, by: Point): Outline {
  const move = ({x, y}: Point) => ({x: x + by.x, y: y + by.y})
  return outline.shape === 'circle' ? {...outline, ...move(outline)} : {...outline, points: outline.points.map(move)}
}

/** Where a level line enters and leaves an outline, if it meets it. */
export function spanAt(outline: Outline, y: number): [number, number] | undefined {
  if (outline.shape === 'circle') {
    const reach = Math.sqrt(outline.radius ** 2 - (y - outline.y) ** 2)
    return reach > 0 ? [outline.x - reach, outline.x + reach] : undefined
  }
  const crossings: number[] = []
  let from = outline.points.at(-1)
  for (const to of outline.points) {
    if (from && from.y <= y !== to.y <= y) crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
    from = to
  }
  return crossings.length > 0 ? [Math.min(...crossings), Math.max(...crossings)] : undefined
}
