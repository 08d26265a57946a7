import {type Area, type Effect, extentOf} from '../../model/effect.js'
import {formatNumber, roundToFive, spellNumber} from '../../model/numbers.js'

/** The four shapes of the area rule. */
export type PlainArea =
  | {shape: 'sphere'; radius: number}
  | {shape: 'cone'; length: number}
  | {shape: 'cube'; side: number}
  | {shape: 'line'; length: number; width: number}

/** An effect's ground as so many separate areas of a plain shape. Joined areas become one that covers as much. */
export function plainArea({area, areas}: Pick<Effect, 'area' | 'areas'>): {area: PlainArea; copies: number} {
  const joined = areas?.joined ? areas.count : 1
  const copies = areas && !areas.joined ? areas.count : 1
  const grow = (feet: number) => (joined > 1 ? Math.max(5, roundToFive(feet * Math.sqrt(joined))) : feet)
  if ('radius' in area) return {area: {shape: 'sphere', radius: grow(area.radius)}, copies}
  if ('side' in area) return {area: {shape: 'cube', side: grow(area.side)}, copies}
  if (area.shape === 'cone') return {area: {shape: 'cone', length: grow(area.length)}, copies}
  return {area: {shape: 'line', length: area.length * joined, width: 'width' in area ? area.width : 5}, copies}
}

/** The ground that an effect covers, in 5-ft. squares. A cone is as wide at its end as it is long. */
export function squaresCovered(effect: Pick<Effect, 'area' | 'areas'>): number {
  const {area} = plainArea({area: effect.area})
  return (squareFeetOf(area) * (effect.areas?.count ?? 1)) / 25
}

function squareFeetOf(area: PlainArea): number {
  if (area.shape === 'sphere') return Math.PI * area.radius ** 2
  if (area.shape === 'cube') return area.side ** 2
  return area.length * (area.shape === 'cone' ? area.length / 2 : area.width)
}

/** `20-ft. sphere`, `100 × 5-ft. line`, `four 40-ft. spheres` */
export function describeArea({area, areas}: Pick<Effect, 'area' | 'areas'>): string {
  const one = `${dimensions(area)}-ft. ${area.shape}`
  return areas && areas.count > 1 ? `${spellNumber(areas.count)} ${one}s` : one
}

/** `Fireball`, `Fire Breath (Adult Red Dragon)` */
export function effectTitle({name, creature}: Pick<Effect, 'name' | 'creature'>): string {
  return creature ? `${name} (${creature})` : name
}

function dimensions(area: Area): string {
  if ('width' in area) return `${formatNumber(area.length)} × ${formatNumber(area.width)}`
  return formatNumber(extentOf(area))
}
