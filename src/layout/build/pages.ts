import {create} from '../dom.js'
import type {Band} from '../plan/bands.js'
import {gapBetween, gapStretches, notesOf, type Piece, type WideForm} from '../plan/block.js'
import type {Page} from '../plan/page.js'
import {bottomOf, type Column, fits, jointShare, jointsOf, scaleFor, shrinks, stretchOf} from '../plan/stack.js'
import type {Section} from '../types.js'
import {fragment} from './fragment.js'

/** Turns a plan into page boxes. Whole blocks move out of the galley, and parts of blocks are copied. */
export function buildPages(plan: Page[], elements: HTMLElement[], section: Section, reserve: number): HTMLElement[] {
  // Parts are cut by their laid-out lines, so all are made before anything moves.
  const parts = new Map<Piece, HTMLElement>()
  const columns = plan.flatMap(({bands}) => bands.flatMap((band) => band.columns))
  for (const piece of columns.flatMap(({stack}) => stack.pieces)) {
    if (piece.from || piece.to) parts.set(piece, fragment(elementAt(piece.block), piece))
  }

  function elementAt({index}: {index: number}): HTMLElement {
    return elements[index] as HTMLElement
  }

  function buildPage({bands, pictures}: Page): HTMLElement {
    const first = bands[0]?.columns[0]?.stack.pieces[0]
    if (first?.block.fullPage) return create('div', 'mb-page mb-picture-page', elementAt(first.block))
    const body = create('div', 'mb-body', ...bands.map(buildBand))
    const page = create('div', `mb-page mb-${section.kind}-page`, ...pictures.map(elementAt), body, footerOf(section))
    const coversFoot = pictures.some(({covers = []}) => covers.some(({bottom}) => bottom > 0))
    page.classList.toggle('mb-foot-covered', coversFoot)
    const takesColumn = pictures.some(({covers = []}) => covers.some(({top, bottom}) => top > 0 && bottom > 0))
    page.classList.toggle('mb-side-page', takesColumn)
    return page
  }

  function buildBand({columns, wide}: Band): HTMLElement {
    const top = Math.min(...columns.map((column) => column.top))
    const band = create('div', wide ? 'mb-band mb-across' : 'mb-band', ...columns.map((each) => buildColumn(each, top)))
    band.style.top = `${top}px`
    band.style.height = `${Math.max(...columns.map(bottomOf)) - top + reserve}px`
    return band
  }

  function buildColumn(column: Column, bandTop: number): HTMLElement {
    const {pieces} = column.stack
    const stretch = stretchOf(column)
    const placed = pieces.map((piece, index) => {
      const element = parts.get(piece) ?? elementAt(piece.block)
      if (piece.wideForm) widen(element, piece.wideForm, jointsOf(piece) * jointShare * stretch)
      if (stretch > 1 && jointsOf(piece) > 0) element.style.setProperty('--mb-spread', `${jointShare * stretch}px`)
      const scale = scaleOf(piece, column) * Number(element.style.zoom || 1)
      if (scale !== 1) element.style.zoom = String(scale)
      const above = pieces[index - 1]
      const gap = gapBetween(above, piece) + (gapStretches(above, piece) ? stretch : 0)
      element.style.setProperty('margin-block', `${gap / scale}px 0`, 'important')
      return element
    })
    // Its torn outline makes a handout paint late. What follows must too, or it would come first in the PDF's text.
    const handout = placed.findIndex((each) => each.classList.contains('mb-handout'))
    if (handout >= 0) for (const each of placed.slice(handout)) each.style.isolation = 'isolate'
    const element = create('div', 'mb-column', ...placed)
    const called = pieces.flatMap(notesOf).map(elementAt)
    if (called.length > 0) element.append(create('div', 'mb-footnotes', ...called))
    element.style.height = `${column.height + reserve}px`
    if (column.top > bandTop) element.style.marginTop = `${column.top - bandTop}px`
    return element
  }

  return plan.map(buildPage)
}

// What fits on no page stands alone on one, as small as it has to be.
function scaleOf(piece: Piece, {stack, height}: Column): number {
  if (!fits(stack, height)) return (0.97 * height) / stack.height
  return shrinks(piece) ? scaleFor(stack, height) : 1
}

function widen(block: HTMLElement, {tableHeight, halves}: WideForm, growth: number): void {
  block.classList.add('mb-wide')
  if (tableHeight) block.querySelector('table')?.style.setProperty('height', `${tableHeight + growth - 1}px`)
  if (!halves) return
  const children = [...block.childNodes]
  const count = children.indexOf(halves.second)
  for (const [index, content] of [children.slice(0, count), children.slice(count)].entries()) {
    block
      .appendChild(create('div', 'mb-half', ...content))
      .style.setProperty('--mb-spread', `${halves.spreads[index]}px`)
  }
  block.classList.add('mb-halved')
  block.style.setProperty('--mb-half-gap', `${halves.gap}px`)
}

function footerOf({title}: Section): HTMLElement {
  const footer = create('footer', 'mb-footer', create('span', 'mb-running-title', title), create('span', 'mb-folio'))
  footer.ariaHidden = 'true'
  return footer
}
