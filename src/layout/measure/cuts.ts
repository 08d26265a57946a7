import {countLeading} from '../../diagnostics/lists.js'
import {isTable, range, textNodesIn} from '../dom.js'
import type {Cut} from '../plan/block.js'
import {type GridCell, gridOf} from '../table-grid.js'

interface Search {
  origin: number
  /** The height of a "(continued)" line. */
  continuedHeight: number
  cuts: Cut[]
}

interface Frame {
  opening: number
  closing: number
}

interface Line {
  top: number
  bottom: number
  node: Text
}

/** Widows and orphans: a cut leaves at least this many lines or rows on each side. */
const fewest = 2
/** One row of this height is enough, and a cell that spans rows may be split from this height on, in pixels. */
const tallRow = 60
const tallSpan = 240
/** Text that is no taller than this has too few lines to be cut, unless there are blocks in it. */
const shortestCut = 40
const blocks = ':not(a, b, code, em, i, span, strong)'

/** The places where a laid-out block may be split. CSS decides: `break-inside` and `break-after` are honoured. */
export function findCuts(block: HTMLElement, continuedHeight: number): Cut[] {
  const search: Search = {origin: block.getBoundingClientRect().top, continuedHeight, cuts: []}
  collect(block, getComputedStyle(block), {opening: 0, closing: 0}, search)

  // Text that wraps around art would break into other lines without it.
  const wrapped = [...block.querySelectorAll('.mb-art-left, .mb-art-right, [style*="float"], img[align]')]
  const clear = Math.max(0, ...wrapped.map((art) => art.getBoundingClientRect().bottom - search.origin))
  return search.cuts.filter(({top}) => top > clear)
}

function collect(element: Element, style: CSSStyleDeclaration, outer: Frame, search: Search): void {
  const sideBySide = /flex|grid/.test(style.display) || style.columnCount !== 'auto' || style.columnWidth !== 'auto'
  if (sideBySide || style.breakInside === 'avoid' || element instanceof SVGElement) return
  const edge = (...lengths: string[]) => lengths.reduce((sum, length) => sum + Number.parseFloat(length), 0)
  const title = element.hasAttribute('data-continued') ? search.continuedHeight : 0
  const frame = {
    opening: outer.opening + edge(style.paddingTop, style.borderTopWidth) + title,
    closing: outer.closing + edge(style.paddingBottom, style.borderBottomWidth)
  }
  if (isTable(element)) collectRows(element, frame, search)
  else collectChildren(element, frame, search)
}

function collectChildren(element: Element, frame: Frame, search: Search): void {
  let inline: Node[] = []
  let above: {bottom: number; keeps: boolean} | undefined

  function addRun(): void {
    const lines = linesOf(inline)
    inline = []
    // A drop cap stands three lines deep.
    const first = element.classList.contains('mb-drop-cap') ? 4 : fewest
    for (let index = first; index <= lines.length - fewest; index++) {
      const [before, after] = [lines[index - 1], lines[index]]
      if (!before || !after) continue
      const top = (before.bottom + after.top) / 2
      search.cuts.push({...frame, top: top - search.origin, locate: () => startOfLine(after)})
    }
    const last = lines.at(-1)
    if (last) above = {bottom: last.bottom, keeps: lines.length < fewest}
  }

  for (const child of element.childNodes) {
    const style = child instanceof Element ? getComputedStyle(child) : undefined
    if (!(child instanceof Element) || !style || /^(inline|none|contents)/.test(style.display)) {
      inline.push(child)
      continue
    }
    addRun()
    if (style.float !== 'none' || style.position === 'absolute') continue
    const box = child.getBoundingClientRect()
    if (above && !above.keeps && style.breakBefore !== 'avoid') {
      const closing = frame.closing + Math.max(0, above.bottom - box.top)
      search.cuts.push({...frame, closing, top: box.top - search.origin, locate: () => ({node: child, offset: 0})})
    }
    if (box.height > shortestCut || child.querySelector(blocks)) collect(child, style, frame, search)
    above = {bottom: box.bottom, keeps: style.breakAfter === 'avoid'}
  }
  addRun()
}

function collectRows(table: HTMLTableElement, frame: Frame, search: Search): void {
  const opening = frame.opening + (table.tHead?.getBoundingClientRect().height ?? 0) + 1
  const rows = gridOf(table).filter(({row}) => row.parentElement?.localName === 'tbody')
  const start = rows[0]?.row.getBoundingClientRect().top ?? 0
  const end = rows.at(-1)?.row.getBoundingClientRect().bottom ?? 0
  rows.forEach(({row, spanning}, index) => {
    const {top} = row.getBoundingClientRect()
    const hasEnoughAbove = index >= fewest || top - start > tallRow
    const hasEnoughBelow = index <= rows.length - fewest || end - top > tallRow
    if (!hasEnoughAbove || !hasEnoughBelow || !spanning.every((cell) => mayCutThrough(cell, top))) return
    const closing = frame.closing + 1
    search.cuts.push({top: top - search.origin, opening, closing, locate: () => ({node: row, offset: 0})})
  })
}

// Rows that share a cell stay together, unless they are many. The cell's own words then stay above the cut.
function mayCutThrough({cell}: GridCell, top: number): boolean {
  const box = cell.getBoundingClientRect()
  if (box.height < tallSpan || Math.min(top - box.top, box.bottom - top) < tallRow) return false
  range.selectNodeContents(cell)
  return (
    range.getBoundingClientRect().height + 2 * Number.parseFloat(getComputedStyle(cell).paddingTop) + 2 < top - box.top
  )
}

function linesOf(nodes: Node[]): Line[] {
  const lines: Line[] = []
  for (const node of nodes.flatMap(textNodesIn)) {
    range.selectNodeContents(node)
    for (const {top, bottom, width} of range.getClientRects()) {
      const last = lines.at(-1)
      // Raised marks and drop caps overlap their line, so a new line is one whose middle lies below the last.
      if (width > 0 && (!last || (top + bottom) / 2 > last.bottom)) lines.push({top, bottom, node})
      else if (width > 0 && last && bottom - top < (last.bottom - last.top) / 1.8) Object.assign(last, {top, bottom})
    }
  }
  return lines
}

function startOfLine({node, top}: Line): {node: Node; offset: number} {
  const offset = countLeading(node.length, (letter) => {
    range.setStart(node, letter)
    range.setEnd(node, letter + 1)
    const box = range.getClientRects()[0]
    return !box || box.top < top - 1
  })
  return {node, offset}
}
