import {continuedLine, create} from '../dom.js'
import type {PageShape} from '../plan/block.js'
import type {Section} from '../types.js'

/** A hidden page with one endless column and one endless wide band, in which blocks are measured. */
export interface Galley {
  page: HTMLElement
  body: HTMLElement
  /** The first of `columns`. */
  narrow: HTMLElement
  wide: HTMLElement
  columns: HTMLElement[]
  columnGap: number
  shape: PageShape
  continuedHeight: number
}

/** `reserve` is height that is kept free under every band. */
export function openGalley(kind: Section['kind'], reserve: number): Galley {
  const continued = continuedLine('Title')
  const narrow = create('div', 'mb-column', continued)
  const second = create('div', 'mb-column')
  const wide = create('div', 'mb-column')
  const bands = [create('div', 'mb-band', narrow, second), create('div', 'mb-band mb-across', wide)]
  const body = create('div', 'mb-body', ...bands)
  const page = create('div', `mb-page mb-${kind}-page mb-galley`, body)
  document.body.append(page)

  const style = getComputedStyle(body)
  const {width, height} = body.getBoundingClientRect()
  const columns = Number(style.getPropertyValue('--mb-columns')) > 1 ? [narrow, second] : [narrow]
  const shape = {
    // A pixel in hand absorbs the rounding of the parts of split blocks.
    height: height - 1 - reserve,
    columns: columns.length,
    bandGap: Number.parseFloat(style.rowGap) + reserve
  }
  const columnGap = width - 2 * narrow.getBoundingClientRect().width
  const continuedHeight = continued.offsetHeight + Number.parseFloat(getComputedStyle(continued).marginBottom)
  continued.remove()
  return {page, body, narrow, wide, columns, columnGap, shape, continuedHeight}
}
