import {clamp} from '../../model/numbers.js'
import {type Attributes, hasClass, pixels, typedLength} from '../styles/attributes.js'

/** The options of an `::art`. */
export interface Placement {
  place?: string
  width?: string
  height?: string
  focus?: string
  edge?: string
}

/** What else stands on a picture's page. */
export interface PageText {
  /** The share of the page that the text leaves. */
  room: number
  hasLabels: boolean
}

/** Their Letter page, in CSS pixels. A4 is near enough. */
export const page = {width: 816, height: 1056}
/** A picture this near to an edge of the page was meant to reach it. */
const nearEdge = 110
/** Anything narrower is an ornament, and anything wider spans both columns. */
const widths = {ornament: 150, band: 600}
const sides = ['bottom', 'side-left', 'top', 'side-right'] as const

/** A length along one side of the page, in pixels, or nothing. */
export function lengthOf(attributes: Attributes, property: string): number | undefined {
  const typed = typedLength(attributes, property)
  const whole = /top|bottom|height|offsety?$/.test(property) ? page.height : page.width
  const length = typed.endsWith('%') ? (Number.parseFloat(typed) * whole) / 100 : pixels(typed)
  return Number.isNaN(length) ? undefined : length
}

export function percent(share: number, least: number, most = 1): string {
  return `${Number((100 * clamp(share, least, most)).toFixed(1))}%`
}

/** Where a mask shows its picture. An edge starts at the middle of the page, and a corner's tip at its own offsets. */
export function placeMasked(mask: Attributes): Placement {
  const offset = (name: string) => lengthOf(mask, name) ?? 0
  const masked = {edge: 'watercolor', focus: 'center'}
  if (hasClass(mask, /^imageMaskCenter/i)) return {edge: 'watercolor'}
  if (hasClass(mask, /^imageMaskCorner/i)) {
    const [across, down] = [offset('--offsetx') / page.width, offset('--offsety') / page.height]
    const end = down > 0 ? 'top' : 'bottom'
    const height = percent(1 - Math.abs(down), 0.25, 0.55)
    if (Math.abs(across) < 0.2) return {...masked, place: end, height}
    return {...masked, place: `${end}-${across > 0 ? 'right' : 'left'}`, height}
  }
  const turns = Math.round(Number.parseFloat(mask.styles.get('--rotation') ?? '') / 90) || 0
  const named = sides.find((side) => mask.classes.includes(side.replace('side-', '')))
  const place = named ?? sides.at(turns % 4) ?? 'bottom'
  const share = 0.5 - offset('--offset') / page.height
  return place.startsWith('side') ? {...masked, place} : {...masked, place, height: percent(share, 0.2, 0.7)}
}

/**
 * The nearest of our places to a picture at a fixed position, or nothing if it touches no edge. The
 * picture's shape is not known here, so a side that is not given is guessed.
 */
export function placePositioned(picture: Attributes, {room, hasLabels}: PageText): Placement | undefined {
  const [top, bottom, left, right, givenWidth, height] = ['top', 'bottom', 'left', 'right', 'width', 'height'].map(
    (property) => lengthOf(picture, property)
  )
  const width = givenWidth ?? (height ? 0.75 * height : page.width / 2)
  const start = left ?? (right === undefined ? undefined : page.width - right - width)
  const end = Math.min(page.width, (start ?? 0) + width)
  const shown = end - Math.max(0, start ?? 0)
  const isTall = (height ?? 0) > 0.8 * page.height
  const atTop = top === undefined ? bottom === undefined : top < nearEdge
  if (shown < widths.ornament) return undefined
  // Labels stay where they were put, so their picture must too.
  if (room === 1 && isTall) return {place: 'page', focus: 'center'}
  if (room === 1 && !hasLabels) return {place: shown < widths.band ? 'wide' : 'page'}

  if (shown >= widths.band) {
    if (top !== undefined && top > page.height / 3) {
      return {place: 'bottom', height: percent(1 - top / page.height, 0.15), focus: 'top'}
    }
    const share = isTall ? room : height && height / page.height
    return {place: atTop || top !== undefined ? 'top' : 'bottom', height: share ? percent(share, 0.2, 0.6) : undefined}
  }
  if (start === undefined || (start > nearEdge && end < page.width - nearEdge)) return undefined
  const side = start + end < page.width ? 'left' : 'right'
  if (isTall) return {place: `side-${side}`, focus: 'center'}
  const atFoot = (bottom ?? page.height - (top ?? 0) - (height ?? width)) < nearEdge
  if (!atTop && !atFoot) return undefined
  // Past the gutter it would push the text out of both columns.
  return {place: `${atTop ? 'top' : 'bottom'}-${side}`, width: percent(shown / page.width, 0.2, 0.48)}
}

/** The quarters of the page that a place takes. */
export function quartersOf(place = ''): string[] {
  const ends = ['top', 'bottom'].filter((end) => place.startsWith(end) || /^side|^page/.test(place))
  const halves = ['left', 'right'].filter((half) => place.endsWith(half) || !place.includes('-'))
  return ends.flatMap((end) => halves.map((half) => `${end}-${half}`))
}
