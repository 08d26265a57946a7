import type {Box} from '../../../layout/types.js'
import type {Point} from './paintings.js'
import type {Element} from './structure.js'

/** One of an element's boxes. */
export interface Region {
  left: number
  top: number
  right: number
  bottom: number
  area: number
  element: Element
}

/** The boxes of these elements and of all within them, smallest first. A child comes before a parent of its size. */
export function regionsOf(elements: Element[]): Region[] {
  const regions: Region[] = []
  function collect(element: Element): void {
    for (const child of element.children) collect(child)
    for (const box of element.tag.boxes ?? []) regions.push(regionOf(box, element))
  }
  for (const element of elements) collect(element)
  return regions.sort((first, second) => first.area - second.area)
}

/** The smallest element around a point, or else the nearest that is no further away than `reach` pixels. */
export function elementAt(regions: Region[], {x, y}: Point, reach: number): Element | undefined {
  const around = regions.find((box) => y >= box.top && y <= box.bottom && x >= box.left && x <= box.right)
  if (around) return around.element
  let nearest: Element | undefined
  let shortest = reach
  for (const {left, top, right, bottom, element} of regions) {
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom))
    if (distance >= shortest) continue
    nearest = element
    shortest = distance
  }
  return nearest
}

function regionOf([left, top, right, bottom]: Box, element: Element): Region {
  return {left, top, right, bottom, area: (right - left) * (bottom - top), element}
}
