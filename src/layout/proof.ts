import {clippedIn, isBreak} from './dom.js'
import type {Fault} from './types.js'

/** What a block held before it was placed. */
export interface Original {
  line: number
  content: string
  hasStyle: boolean
}

/** Rounding, and glyphs that overhang their line, in pixels. */
const tolerance = 2.5

const generated = '.mb-repeat, [data-page-of], .mb-page-number, .mb-folio'

/** Marks each block, so that its parts can be found on the pages without asking the plan. */
export function recordOriginals(elements: HTMLElement[]): Original[] {
  const blocks = elements.filter((element) => !isBreak(element))
  return blocks.map((element, index) => {
    element.dataset.block = String(index)
    const hasStyle = element.hasAttribute('style') || element.querySelector('[style]') !== null
    return {line: Number(element.dataset.line ?? 1), content: contentOf(element), hasStyle}
  })
}

/** Checks that the pages show every block exactly once, in one order, and inside their margins. */
export function prove(originals: Original[], pages: HTMLElement[]): Omit<Fault, 'section'>[] {
  const found = originals.map(() => ({content: '', parts: 0, outside: false, clipped: false, sliced: false}))
  for (const page of pages) {
    const frame = (page.querySelector(':scope > .mb-body') ?? page).getBoundingClientRect()
    for (const part of page.querySelectorAll<HTMLElement>('[data-block]')) {
      const record = found[Number(part.dataset.block)]
      if (!record) continue
      record.parts++
      record.content += contentOf(part)
      if (!page.isConnected || part.matches('.mb-bleed, .mb-overlay')) continue
      record.outside ||= spills(part, [frame, (part.closest('.mb-band') ?? page).getBoundingClientRect()])
      record.sliced ||= part.querySelector('.mb-sliced') !== null
      record.clipped ||= clippedIn(part).length > 0
    }
  }

  return originals.flatMap(({line, content, hasStyle}, index) => {
    const record = found[index]
    const fault = (reason: string) => {
      const remedy = hasStyle
        ? 'Check the `style` that sizes or moves it.'
        : 'Make it smaller, or write it in shorter parts.'
      const message = `The content that starts here ${reason}, so no PDF was written. ${remedy}`
      return {line, rule: 'layout-failed', message} as const
    }
    if (!record || record.parts === 0) return fault('was not placed on any page')
    // The slices of a tall row take turns among its cells.
    const isWhole = record.sliced ? sorted(record.content) === sorted(content) : record.content === content
    if (!isWhole) return fault('was not placed exactly once')
    if (record.clipped) return fault('has text that is cut off')
    return record.outside ? fault('does not fit inside its page') : []
  })
}

function sorted(text: string): string {
  return [...text].sort().join('')
}

function spills(part: HTMLElement, frames: DOMRect[]): boolean {
  const box = part.getBoundingClientRect()
  const width = part.scrollWidth * part.currentCSSZoom
  // What is too wide sticks out where its lines end.
  const left = part.matches(':dir(rtl)') ? box.right - width : box.left
  const beyond = (frame: DOMRect) =>
    Math.max(frame.top - box.top, box.bottom - frame.bottom, frame.left - left, left + width - frame.right)
  // An author's `display: none` leaves it no box, and is reported before the layout.
  return frames.some((frame) => beyond(frame) > tolerance) && getComputedStyle(part).display !== 'none'
}

/** Its text, with a mark for each picture, and without page numbers or what a continued part repeats. */
export function contentOf(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, '')
  if (!(node instanceof Element) || node.matches(generated)) return ''
  if (node.matches('img, svg')) return '\ufffc'
  if (!node.querySelector(`${generated}, img, svg`)) return node.textContent.replace(/\s+/g, '')
  return [...node.childNodes].map(contentOf).join('')
}
