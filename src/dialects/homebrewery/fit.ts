import {descendants, isBlock, type Node} from '../markup/block-builder.js'
import {roleOf} from '../styles/attributes.js'
import {asBlock, headingOf, isBlank, type Line} from '../text/lines.js'

// Rough measures of a column. They only choose between two layouts that are both sound.
const column = {characters: 46, lines: 52}
const headingHeights = [4, 3, 2.6, 2, 1.8, 1.8]

/** How much more their pages hold than ours. */
const theirCapacity = 1.25

/** A full page of theirs would spill a few lines onto a page of their own. */
const denseType = `<style>
/* Closer type, so that what was typed as one page fits on one. Remove this if you remove the page breaks. */
:root { --mb-text-size: 8.25pt; --mb-margin-side: 0.6in; --mb-margin-top: 0.5in }
.mb-paged { line-height: 1.3 }
</style>`

/**
 * Keeps a page's first column break if the text on either side fits in a column. Any other would fall in the second
 * column here, and start a page that the author never meant.
 */
export function fitColumns(page: Line[]): Line[] {
  const first = page.findIndex(({kind}) => kind === 'column')
  if (first < 0) return page
  const [before, after] = [heightOf(page.slice(0, first)), heightOf(page.slice(first))]
  const fits = Math.max(before.narrow, after.narrow) + before.wide + after.wide <= column.lines
  return page.filter(({kind}, index) => kind !== 'column' || (fits && index === first))
}

/** The share of one of their pages that its text leaves for pictures. It is 1 only if there is no text. */
export function roomBeside(nodes: Node[]): number {
  const lines = descendants(nodes).flatMap((node) => (isBlock(node) ? [] : node))
  const footers = descendants(
    nodes.filter(isBlock).filter(({attributes}) => /footer|credit/.test(roleOf(attributes) ?? ''))
  )
  const text = lines
    .filter((line) => !footers.includes(line))
    .map((line) => ({...line, text: line.text.replace(/!\[.*|<img.*|^\s*(?::+|\\column\w*)\s*$/i, '')}))
  const {narrow, wide} = heightOf(text)
  return Math.max(0, 1 - (narrow / 2 + wide) / (column.lines * theirCapacity))
}

/** A stylesheet for a book whose typed pages are fuller than the theme's, or nothing. */
export function fitPages(pages: Line[][]): Line[] {
  const heights = pages
    .slice(0, -1)
    .filter((page) => !page.some(({text}) => text.startsWith('::toc')))
    .map((page) => {
      const {narrow, wide} = heightOf(page)
      return (narrow / 2 + wide) / column.lines
    })
  // Far more than a page was never typed to fit on one.
  const isFull = heights.some((height) => height > 1 && height < 1.7)
  return isFull ? asBlock({text: denseType, line: 1, kind: 'style'}) : []
}

/** In lines of text: of what stands in a column, and of what spans both. */
function heightOf(lines: Line[]): {narrow: number; wide: number} {
  const height = {narrow: 0, wide: 0}
  let wideEnd: string | undefined
  let paragraph = 0
  for (const line of [...lines, {text: '', line: 0}]) {
    const {text, kind} = line
    if (kind === 'comment' || kind === 'style' || text.startsWith('::footer')) continue
    const depth = headingOf(line)?.depth
    const side = wideEnd || depth === 1 ? 'wide' : 'narrow'
    const width = column.characters * (wideEnd ? 2.2 : 1)
    const isProse = !kind && !depth && !isBlank(line) && !/^\s{0,9}[|<*+-](?!\*)/.test(text)
    if (!isProse) height[side] += Math.ceil(paragraph / width)
    const length = text.replace(/\]\([^()]{0,500}\)|<[^<>]{0,500}>| {2,200}|[*_]/g, '').length
    paragraph = (isProse ? paragraph : 0) + (depth || kind === 'directive' ? 0 : length)
    if (depth) height[side] += headingHeights[depth - 1] ?? 0
    if (kind === 'directive') height[side] += text.startsWith('::toc') ? column.lines : 1.5
    if (/^(?:!\[|::art)/.test(text)) height[side] += heightOfArt(text)
    if (kind === 'directive') wideEnd = text === wideEnd ? undefined : (wideEnd ?? /^(:{3,}).*\bwide\b/.exec(text)?.[1])
  }
  return height
}

// In lines of one column. A picture that bleeds across the page takes them from both.
function heightOfArt(text: string): number {
  const place = /\bplace=((?:top|bottom|side)[\w-]*)/.exec(text)?.[1]
  if (!place) return 6
  const share = place.startsWith('side') ? 1 : Number(/height=([\d.]+)%/.exec(text)?.[1] ?? 40) / 100
  return share * column.lines * (place.includes('-') ? 1 : 2)
}
