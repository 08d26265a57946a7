import type {Block, Inset} from './block.js'
import {costs, holeShare} from './costs.js'
import {type Flow, nextIndex, type Progress, reachedIndex} from './flow.js'

/** A page's bleeding pictures, and what they take from each of its columns. */
export interface Backdrop {
  pictures: Block[]
  insets: Inset[]
}

/** Further ahead than this many blocks of text, a picture cannot belong on the page that is being set. */
const furthestAhead = 60

/** The pictures that a page could take: none, the next, the next two, and so on while they keep clear of each other. */
export function backdropsFor(flow: Flow, start: Progress): Backdrop[] {
  const {columns, height} = flow.shape
  const horizon = flow.text[start.text + furthestAhead]?.index ?? Infinity
  let last: Backdrop = {pictures: [], insets: Array.from({length: columns}, () => ({top: 0, bottom: 0}))}
  const backdrops = [last]
  for (const picture of flow.pictures.slice(start.pictures)) {
    const {covers = []} = picture
    if (picture.index > horizon || covers.some((cover, column) => collide(cover, last.insets[column], height))) break
    const insets = last.insets.map(({top, bottom}, column) => ({
      top: top + (covers[column]?.top ?? 0),
      bottom: bottom + (covers[column]?.bottom ?? 0)
    }))
    last = {pictures: [...last.pictures, picture], insets}
    backdrops.push(last)
  }
  return backdrops
}

function collide(one: Inset, other: Inset | undefined, height: number): boolean {
  if (!other || one.top + one.bottom === 0 || other.top + other.bottom === 0) return false
  const shareAnEnd = (one.top > 0 && other.top > 0) || (one.bottom > 0 && other.bottom > 0)
  return shareAnEnd || one.top + one.bottom + other.top + other.bottom > (1 - holeShare) * height
}

/** For how far a page's pictures, and the first that it leaves waiting, are from their text. */
export function picturesCost(flow: Flow, {pictures}: Backdrop, start: Progress, end: Progress): number {
  const reached = reachedIndex(flow, end)
  let cost = 0
  for (const picture of pictures) {
    if (picture.index < nextIndex(flow, end)) continue
    const isInEntry = reached >= (flow.entries[picture.index]?.start ?? 0)
    cost += isInEntry ? costs.pictureOnOtherPage : Infinity
  }

  const waiting = flow.pictures[start.pictures + pictures.length]
  if (!waiting || waiting.index > nextIndex(flow, end)) return cost
  const entryEnd = flow.entries[waiting.index]?.end ?? Infinity
  const breaksNext = flow.text[end.text]?.role === 'page-break'
  if (reached >= entryEnd || breaksNext) return cost + costs.astray
  if (waiting.index < reachedIndex(flow, start)) return cost + costs.late
  return cost + costs.pictureOnOtherPage
}
