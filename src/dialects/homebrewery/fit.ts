import {isBlock, linesIn, type Node} from '../markup/block-builder.js'
import {roleOf} from '../styles/attributes.js'
import {asBlock, headingOf, isBlank, type Line, shownText} from '../text/lines.js'

// Rough measures of a column of the classic theme. They only choose between layouts that are all sound.
const column = {characters: 55, inBox: 62, lines: 57}
const headingHeights = [4, 2.8, 2.4, 1.9, 1.7, 1.7]
// `| A row |`, `- An item` or `<li>`
const startsLine = /^\s{0,9}(?:\||[*+-] |\d{1,3}\. |<(?:tr|li|p|h\d)\b)/
/** How much more their pages hold than ours. */
const theirCapacity = 1.25

/** Type that is closer than the theme's, and how much more a page then holds. Each leading is whole pixels. */
const closerTypes = [
  {holds: 1.12, root: '--mb-text-size: 8.5pt', leading: 'calc(12 / 8.5)'},
  {
    holds: 1.28,
    root: '--mb-text-size: 8.25pt; --mb-margin-side: 0.6in; --mb-margin-top: 0.5in',
    leading: 'calc(15 / 11)'
  }
]

/**
 * Keeps a page's first column break if the text on either side fits in a column. Any other would fall in the second
 * column here, and start a page that the author never meant.
 */
export function fitColumns(page: Line[]): Line[] {
  const first = page.findIndex(({kind}) => kind === 'column')
  if (first < 0) return page
  const [before, after] = [heightOf(page.slice(0, first)), heightOf(page.slice(first))]
  const fits = Math.max(before.narrow, after.narrow) + before.wide + after.wide <= 0.92 * column.lines
  return page.filter(({kind}, index) => kind !== 'column' || (fits && index === first))
}

/** The share of one of their pages that its text leaves for pictures. It is 1 only if there is no text. */
export function roomBeside(nodes: Node[]): number {
  const isAside = (node: Node) => isBlock(node) && /footer|credit/.test(roleOf(node.attributes) ?? '')
  const lines = linesIn(nodes.filter((node) => !isAside(node)))
  const text = lines.map((line) => ({...line, text: line.text.replace(/!\[.*|<img.*|^\s*(?::+|\\column\w*)\s*$/i, '')}))
  return Math.max(0, 1 - fullnessOf(text) / theirCapacity)
}

/** A stylesheet for a book whose typed pages would each spill a few lines onto a page of their own, or nothing. */
export function fitPages(pages: Line[][]): Line[] {
  const fullest = pages
    .slice(0, -1)
    .filter((page) => !page.some(({text}) => text.startsWith('::toc')))
    .map(fullnessOf)
    // Far more than a page was never typed to fit on one.
    .reduce((most, fullness) => (fullness < 1.6 ? Math.max(most, fullness) : most), 0)
  const type = fullest > 0.96 ? (closerTypes.find(({holds}) => fullest <= holds) ?? closerTypes.at(-1)) : undefined
  if (!type) return []
  const text = `<style>
/* Closer type, so that what was typed as one page fits on one. Remove this if you remove the page breaks. */
:root { ${type.root} }
.mb-paged { line-height: ${type.leading} }
</style>`
  return asBlock({text, line: 1, kind: 'style'})
}

function fullnessOf(lines: Line[]): number {
  const {narrow, wide} = heightOf(lines)
  return (narrow / 2 + wide) / column.lines
}

/** In lines of text: of what stands in a column, and of what spans both. */
function heightOf(lines: Line[]): {narrow: number; wide: number} {
  const height = {narrow: 0, wide: 0}
  const boxes: string[] = []
  let paragraph = 0
  for (const line of [...lines, {text: '', line: 0}]) {
    const {text, kind} = line
    const depth = headingOf(line)?.depth
    // A wide stat block or spell list has columns of its own.
    const isWide = boxes.some((box) => /\bwide\b/.test(box) && !/^:+(?:creature|spell-list)/.test(box))
    const side = isWide || depth === 1 ? 'wide' : 'narrow'
    const goesOn = !kind && !depth && !isBlank(line) && !startsLine.test(text)
    if (!goesOn) {
      height[side] += Math.ceil(paragraph / (boxes.length > 0 ? column.inBox : column.characters) / (isWide ? 2.1 : 1))
      paragraph = 0
    }
    if (kind === 'directive') {
      height[side] += heightOfDirective(text)
      if (/^:+$/.test(text)) boxes.pop()
      else if (/^:{3,}[^\n]*$/.test(text)) boxes.push(text)
    } else if (depth) {
      height[side] += headingHeights[depth - 1] ?? 0
    } else if (kind !== 'comment' && kind !== 'style') {
      paragraph += shownText(text).replace(/ {2,200}|[*_]|-{3,200}/g, '').length
      if (text.startsWith('![')) height[side] += 12
    }
  }
  return height
}

// A picture that bleeds across the page takes its lines from both columns.
function heightOfDirective(text: string): number {
  if (text.startsWith('::toc')) return column.lines / 2
  if (!text.startsWith('::art')) return text.startsWith('::footer') ? 0 : 1.3
  const place = /\bplace=((?:top|bottom|side)[\w-]*)/.exec(text)?.[1]
  if (!place) return 12
  const share = place.startsWith('side') ? 1 : Number(/height=([\d.]+)%/.exec(text)?.[1] ?? 40) / 100
  return share * column.lines * (place.includes('-') ? 1 : 2)
}
