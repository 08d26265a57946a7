import type {Length} from '../../input/lengths.js'
import type {artPlaces} from '../../remark/directives/art.js'

export interface Size {
  width: number
  height: number
}

export type Side = 'top' | 'right' | 'bottom' | 'left'

/** What an author asked of a picture. */
export interface Wishes {
  place: (typeof artPlaces)[number]
  width?: Length
  height?: Length
  /** Whether a focus was given. */
  mayCrop: boolean
  isWide: boolean
  isBesideText: boolean
}

/** The box that a picture fills, in points. */
export interface Frame extends Size {
  /** Where it ends on the paper, and not at the edge of the page. */
  open: Side[]
}

export const allSides: Side[] = ['top', 'right', 'bottom', 'left']

/** The most of a picture that may be cropped unless its author asks. */
const sliver = 0.05
/** The bundled themes' side margin and the gap between their columns, in points. */
const margin = 47.5
const gutter = 20
/**
 * Shares of the page's height. A bleeding picture leaves room for text, and one in the text for its heading,
 * unless it was asked to span the text.
 */
const tallest = {unasked: 0.6, asked: 0.8, inText: 0.68, acrossText: 0.875}
/** Of a column. More would leave a word to a line. */
const widestBesideText = 0.7
const leastCaptioned = {width: 250, height: 150}
const longestCaptionOnArt = 120
/** Narrower paper has one column. */
const narrowestForTwoColumns = 500

/** Whether a picture of this shape, width over height, can fill a box and lose no more than `most` of itself. */
export function canFill(ratio: number, box: Size, most = sliver): boolean {
  const stretch = ratio / (box.width / box.height)
  return Math.min(stretch, 1 / stretch) >= 1 - most
}

export function hasOneColumn(paper: Size): boolean {
  return paper.width < narrowestForTwoColumns
}

/** A caption lies on a bleeding picture where that covers little of it, in a margin that no edge reaches. */
export function canCarryCaption({width, height, open}: Frame, caption: string): boolean {
  const ends = open.filter((side) => side === 'top' || side === 'bottom')
  if (ends.length !== 1) return ends.length === 0
  return width >= leastCaptioned.width && height >= leastCaptioned.height && caption.length <= longestCaptionOnArt
}

/** A picture that bleeds. With a height or a focus it is cropped to its place, and otherwise its place suits it. */
export function bleedingFrame(wishes: Wishes, ratio: number, paper: Size): Frame {
  const {place, mayCrop} = wishes
  const isSide = place.startsWith('side')
  const isBand = place === 'top' || place === 'bottom'
  const toGutter = (paper.width - gutter) / 2
  const cornerWidth = hasOneColumn(paper) ? 0.75 * paper.width : toGutter
  const usualWidth = isBand ? paper.width : cornerWidth
  const widest = isSide ? toGutter : paper.width
  let width = Math.min(widest, pointsOf(wishes.width, paper.width) ?? usualWidth)
  // Half the page would reach just past the gutter, and so push the other column's text aside.
  if (Math.abs(width - toGutter) <= gutter) width = toGutter

  const asked = pointsOf(wishes.height, paper.height)
  const share = asked ? tallest.asked : tallest.unasked
  const limit = paper.height * (isSide ? 1 : share)
  let height = Math.min(limit, asked ?? width / ratio)
  if (isSide && !asked && (mayCrop || canFill(ratio, {width, height: limit}))) height = limit
  if (!asked && !mayCrop && !canFill(ratio, {width, height})) width = height * ratio

  const reached: Partial<Record<Side, boolean>> = {
    top: place.startsWith('top') || height === paper.height,
    bottom: place.startsWith('bottom') || height === paper.height,
    left: place.endsWith('left') || width === paper.width,
    right: place.endsWith('right') || place === 'side' || width === paper.width
  }
  return {width, height, open: allSides.filter((side) => !reached[side])}
}

/** A picture among the text. A height alone scales it, and with a width or a focus crops it. */
export function flowingFrame(wishes: Wishes, ratio: number, paper: Size): Frame & {share: number} {
  const textWidth = paper.width - 2 * margin
  const room = wishes.isWide || hasOneColumn(paper) ? textWidth : (textWidth - gutter) / 2
  const {isBesideText} = wishes
  const asked = pointsOf(wishes.height, paper.height)
  const isCropped = asked !== undefined && (wishes.mayCrop || wishes.width !== undefined)
  const usualShare = isBesideText ? 0.42 : 1
  const usualWidth = asked && !isCropped ? asked * ratio : room * usualShare

  let width = Math.min(room * (isBesideText ? widestBesideText : 1), pointsOf(wishes.width, room) ?? usualWidth)
  const mostHeight = wishes.isWide && wishes.width ? tallest.acrossText : tallest.inText
  const height = Math.min(mostHeight * paper.height, isCropped ? asked : width / ratio)
  if (!isCropped && !wishes.mayCrop) width = height * ratio
  return {width, height, open: allSides, share: width / room}
}

function pointsOf(length: Length | undefined, whole: number): number | undefined {
  return length && ('share' in length ? length.share * whole : length.points)
}
