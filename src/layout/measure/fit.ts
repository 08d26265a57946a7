import {clippedIn, isTable} from '../dom.js'
import type {Cut} from '../plan/block.js'
import {findCuts} from './cuts.js'
import type {Galley} from './galley.js'
import {sliceTallRows} from './tall-rows.js'

/** The most of a page that something which cannot be split may take, so that a heading still fits above it. */
const tallestShare = 0.92
/** A cell that is narrower than this, in ems, holds two or three words a line. */
const narrowestProse = 10
const shortestProse = 40

/** Puts each element in the galley at the width that suits it, and changes those that no page could hold as they are. */
export function makePlaceable(elements: HTMLElement[], galley: Galley, titleSpans: boolean): void {
  const canWiden = galley.shape.columns > 1
  const move = (element: HTMLElement, wide: boolean) => {
    element.classList.toggle('mb-wide', wide)
    ;(wide ? galley.wide : galley.narrow).append(element)
  }
  for (const element of elements) {
    const spans = element.matches('.mb-wide') || (titleSpans && element.matches('h1'))
    move(element, element.matches('.mb-art-page') || (canWiden && spans))
  }

  // Each step reads every size and only then writes, so that it costs one reflow at most.
  const isTall = (element: HTMLElement) =>
    element.getBoundingClientRect().height > galley.shape.height && !element.matches('.mb-art-page')
  const isUnwieldy = (element: HTMLElement) => isTall(element) && stretchIn(element, galley) > tallestShare
  for (const box of elements.flatMap(clippedIn)) box.classList.add('mb-unfolded')
  if (canWiden) {
    const needsWidth = (element: HTMLElement) =>
      overflows(element) || (element.matches('.mb-table') && (isCramped(element) || isUnwieldy(element)))
    for (const element of elements.filter(needsWidth)) move(element, true)
    // In two columns of its own, a stat block cannot be split.
    for (const element of elements.filter((each) => each.matches('.mb-stat-block.mb-wide') && isTall(each))) {
      move(element, false)
    }
  }
  for (const element of elements.filter(overflows)) shrinkToWidth(element)
  const longTables = elements.filter(isTall).flatMap((element) => [...element.querySelectorAll('table')])
  for (const table of longTables.filter(isTable)) sliceTallRows(table, galley)
  for (const element of elements.filter(isUnwieldy)) makeSplittable(element, galley)
}

/** The tallest part of a block that has no cut in it, with whatever else `addedBy` says that such a part needs. */
export function longestStretch(height: number, cuts: Cut[], addedBy = (_from: number, _to: number) => 0): number {
  let longest = 0
  for (let index = 0; index <= cuts.length; index++) {
    const [from, to] = [cuts[index - 1], cuts[index]]
    const top = from ? from.top - from.opening : 0
    const bottom = to ? to.top + to.closing : height
    longest = Math.max(longest, bottom - top + addedBy(from?.top ?? -Infinity, to?.top ?? Infinity))
  }
  return longest
}

// As a share of the page.
function stretchIn(element: HTMLElement, {shape, continuedHeight}: Galley): number {
  return longestStretch(element.getBoundingClientRect().height, findCuts(element, continuedHeight)) / shape.height
}

function overflows(element: HTMLElement): boolean {
  return element.scrollWidth > element.clientWidth + 2
}

// The first rows stand for the rest.
function isCramped(figure: HTMLElement): boolean {
  const table = figure.querySelector('table')
  if (!table || !isTable(table) || figure.matches('.mb-damage-table')) return false
  const narrowest = narrowestProse * Number.parseFloat(getComputedStyle(table).fontSize)
  const rows = [...table.querySelectorAll<HTMLTableRowElement>(':scope > tbody > :nth-child(-n + 20)')]
  const cramped = rows.filter(({cells}) =>
    [...cells].some((cell) => cell.textContent.length >= shortestProse && cell.offsetWidth < narrowest)
  )
  return cramped.length > rows.length / 3
}

// Smaller type keeps a table readable up to a point. Past it, words break instead.
function shrinkToWidth(element: HTMLElement): void {
  const scale = element.clientWidth / element.scrollWidth
  element.style.zoom = String(Math.max(0.7, scale - 0.01))
  if (overflows(element)) element.classList.add('mb-squeezed')
  if (overflows(element)) element.style.zoom = String((0.69 * element.clientWidth) / element.scrollWidth)
}

// Something taller than a page needs cuts less than a page apart. It gives up its own layout only as a last resort.
function makeSplittable(element: HTMLElement, galley: Galley): void {
  element.classList.add('mb-breakable')
  if (stretchIn(element, galley) <= tallestShare) return
  element.classList.add('mb-loosened')
  const stretch = stretchIn(element, galley)
  if (stretch > tallestShare) element.style.zoom = String((element.currentCSSZoom * tallestShare) / stretch)
}
