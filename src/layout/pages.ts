import {type Band, type Column, gapBetween, notesOf, type Piece} from './block.js'
import {create} from './dom.js'
import {fragment} from './fragment.js'
import type {Section} from './types.js'

/** The most that one gap grows so that a column ends level with its neighbour, in pixels. */
const mostStretch = 16

/** Turns a plan into page boxes. Whole blocks move out of the galley, and parts of blocks are copied. */
export function buildPages(plan: Band[][], elements: HTMLElement[], notes: HTMLElement[], section: Section) {
  // Parts are cut by their laid-out lines, so all are made before anything moves.
  const parts = new Map<Piece, HTMLElement>()
  for (const piece of plan.flat().flatMap(({columns}) => columns.flatMap(({pieces}) => pieces))) {
    const element = elements[piece.block.index]
    if (element) parts.set(piece, piece.from || piece.to ? fragment(element, piece) : element)
  }
  for (const [{scale}, {style}] of parts) if (scale) style.zoom = String(scale * Number(style.zoom || 1))

  function buildColumn(column: Column, band: Band): HTMLElement {
    const gaps = gapsOf(column, band.full ? band.height - column.used : 0)
    const placed = column.pieces.flatMap((piece, index) => {
      const element = parts.get(piece)
      const gap = (gaps[index] ?? 0) / Number(element?.style.zoom || 1)
      element?.style.setProperty('margin-block', `${gap}px 0`, 'important')
      return element ?? []
    })
    const called = column.pieces.flatMap(notesOf).flatMap(({index}) => notes[index] ?? [])
    return create(
      'div',
      'mb-column',
      ...placed,
      ...(called.length > 0 ? [create('div', 'mb-footnotes', ...called)] : [])
    )
  }

  return plan.map((bands) => {
    const first = bands[0]?.columns[0]?.pieces[0]
    if (first?.block.fullPage) return create('div', 'mb-page mb-picture-page', parts.get(first) ?? '')
    const body = bands.map((band) => {
      const columns = band.columns.map((column) => buildColumn(column, band))
      const element = create('div', band.wide ? 'mb-band mb-across' : 'mb-band', ...columns)
      element.style.height = `${band.height + band.reserve}px`
      return element
    })
    const footer = create(
      'footer',
      'mb-footer',
      create('span', 'mb-running-title', section.title),
      create('span', 'mb-folio')
    )
    footer.ariaHidden = 'true'
    return create('div', `mb-page mb-${section.kind}-page`, create('div', 'mb-body', ...body), footer)
  })
}

// Spare height goes above headings and around boxes, where it does not show, and never between paragraphs.
function gapsOf({pieces}: Column, spare: number): number[] {
  const stretches = pieces.map(({block}, index) => {
    const above = pieces[index - 1]?.block.role
    return above !== undefined && above !== 'heading' && (above !== 'text' || block.role !== 'text')
  })
  const stretch = Math.max(0, Math.min(mostStretch, spare / stretches.filter(Boolean).length))
  return pieces.map((piece, index) => gapBetween(pieces[index - 1], piece) + (stretches[index] ? stretch : 0))
}
