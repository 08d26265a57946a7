import {create} from './dom.js'
import {continuedLine} from './fragment.js'
import type {PageShape} from './plan-page.js'
import type {Section} from './types.js'

/** A hidden page with one endless column and one endless wide band, in which blocks are measured. */
export interface Galley {
  page: HTMLElement
  narrow: HTMLElement
  wide: HTMLElement
  shape: PageShape
  continuedHeight: number
}

/** `reserve` is height that is kept free under every band. */
export function openGalley(kind: Section['kind'], reserve: number): Galley {
  const continued = continuedLine('Title')
  const narrow = create('div', 'mb-column', continued)
  const wide = create('div', 'mb-column')
  const body = create('div', 'mb-body', create('div', 'mb-band', narrow), create('div', 'mb-band mb-across', wide))
  const page = create('div', `mb-page mb-${kind}-page mb-galley`, body)
  document.body.append(page)

  const style = getComputedStyle(body)
  const shape = {
    // A pixel in hand absorbs the rounding of the parts of split blocks.
    height: body.getBoundingClientRect().height - 1 - reserve,
    columns: Number(style.getPropertyValue('--mb-columns')),
    bandGap: Number.parseFloat(style.rowGap) + reserve,
    reserve
  }
  const continuedHeight = continued.offsetHeight + Number.parseFloat(getComputedStyle(continued).marginBottom)
  continued.remove()
  return {page, narrow, wide, shape, continuedHeight}
}
