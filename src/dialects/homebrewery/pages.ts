import type {Context} from '../context.js'
import {parseBlocks} from '../markup/blocks.js'
import {imagesIn} from '../markup/images.js'
import {render} from '../markup/render.js'
import {isPositioned} from '../styles/attributes.js'
import {asBlock, isBlank, type Line, labelOf, outsideCode} from '../text/lines.js'
import {liftArt} from './art.js'
import {limitContents, titleContents} from './contents.js'
import {asCover, type Opening} from './covers.js'
import {fitColumns, fitPages, roomBeside} from './fit.js'
import {joinImageOptions, joinTags} from './join-lines.js'
import {footerOf, liftOverlays} from './overlays.js'
import {linkPages} from './page-links.js'
import {spanSlotHeadings} from './slot-heading.js'
import {isUnprinted, opensChapter, opensWithTail, raiseTitle, underTitle} from './titles.js'

const pageBreak = /^\s{0,8}(?:\\page(?:break(?:num)?)?\s{0,8}(?:\{.{0,500}\})?|@={5,99})\s{0,99}$/i

// `</div>\page`, or `<u></u>{{insideCover}}`
const wholePageMark =
  /(?<!\\)\\(?:page|column)(?:break(?:num)?)?(?: ?\{[^{}]{0,500}\})?(?![\w\\])|\{\{(?:\w{4,6}Cover|pageNumber,auto|watercolor\d{1,2},[^\s{}]{0,300})\}\}/gi

/** Translates a book of typed pages, one page at a time. */
export function translatePages(typed: Line[], context: Context, hasCoverStyle: boolean): Line[] {
  const lines = typed.flatMap(splitAtBreaks)
  const pages: Line[][] = [[]]
  const starts = [1]
  for (const [index, line] of lines.entries()) {
    // GM Binder's other page break would underline a heading if it stood under text.
    const isBar = /^={6}$/.test(line.text) && isBlank(lines[index - 1])
    if (line.kind || !(isBar || pageBreak.test(line.text))) pages.at(-1)?.push(withPlainSpaces(line))
    else {
      pages.push([])
      starts.push(line.line)
    }
  }

  const joinedTags = pages.map((page) => spanSlotHeadings(joinImageOptions(joinTags(page))))
  context.backgrounds = findBackgrounds(joinedTags, context)
  const opening = {mayBeCover: pages.length > 1, hasCoverStyle}
  const rendered = withFooters(
    joinedTags.map((page, index) => translatePage(page, context, index === 0 ? opening : undefined))
  )
  limitContents(rendered.flat(), context.typedContents)
  linkPages(rendered)
  const joined = rendered.map(fitColumns).flatMap((page, index) => {
    if (index === 0) return page
    if (opensWithTail(page)) return asBlock(page)
    return [...asBlock({text: '::page', line: starts[index] ?? 1, kind: 'page'}), ...page]
  })
  return context.reflow ? joined : [...joined, ...fitPages(rendered)]
}

// A break, or a mark that is for the whole page, counts wherever it stands.
function splitAtBreaks(line: Line): Line | Line[] {
  if (line.kind || !/\\|\{\{/.test(line.text) || /^[ >]{1,20}\\column/.test(line.text)) return line
  const parts = outsideCode(line.text, (prose) => prose.replace(wholePageMark, '\n$&\n')).split('\n')
  return parts.length === 1 ? line : parts.flatMap((text) => (text.trim() ? {...line, text: text.trim()} : []))
}

// Text copied from a web page has non-breaking spaces in its markup too.
function withPlainSpaces(line: Line): Line {
  if (line.kind || !line.text.includes('\u00a0')) return line
  return {...line, text: line.text.replace(/<[a-z][^<>]{0,2000}|\u00a0\{/gi, (mark) => mark.replaceAll('\u00a0', ' '))}
}

/** The images that are placed at a fixed position on more than two pages. */
function findBackgrounds(pages: Line[][], context: Context): Set<string> {
  const counts = new Map<string, number>()
  for (const page of pages) {
    const placed = page.flatMap((line) => imagesIn(line, context)).filter(({attributes}) => isPositioned(attributes))
    for (const address of new Set(placed.map((image) => image.address)))
      counts.set(address, (counts.get(address) ?? 0) + 1)
  }
  return new Set([...counts].flatMap(([address, count]) => (count > 2 ? address : [])))
}

/** One typed page, and the footer that was typed on it. */
function translatePage(typed: Line[], context: Context, opening?: Opening): {lines: Line[]; footer?: string} {
  const nodes = parseBlocks(typed, context)
  const cover = asCover(nodes, context, opening)
  if (cover) return {lines: cover}
  const footer = footerOf(nodes, context)
  const overlays = liftOverlays(nodes, context)
  const hasLabels = overlays.some(({text}) => text.includes('mb-label'))
  const art = liftArt(nodes, {room: roomBeside(nodes), hasLabels}, context)
  const lines = titleContents(raiseTitle(render(nodes, context, {}), opening !== undefined))
  // Their column breaks kept the text off the art, which our pages do by themselves.
  const text = art.length > 0 ? lines.filter(({kind}) => kind !== 'column') : lines
  if (text.every(isUnprinted) && art.length === 0 && !hasLabels) {
    const marks = typed.filter(({text}) => /footnote|watermark/.test(text))
    for (const {line} of marks) {
      context.report({rule: 'no-equivalent', message: 'A page that has only this is left out.', line})
    }
    return {lines: text}
  }
  return {lines: underTitle(text, [...art, ...overlays]), footer}
}

/** Repeats a footer only where it changes, or where a chapter starts. */
function withFooters(pages: {lines: Line[]; footer?: string}[]): Line[][] {
  let current = ''
  return pages.map(({lines, footer}) => {
    if (footer === undefined) {
      if (!lines.every(isUnprinted)) current = ''
      return lines
    }
    const mark = (line = 1) => asBlock({text: `::footer${labelOf(footer)}`, line, kind: 'directive'})
    const titled = lines.flatMap((line) => (footer && opensChapter(line) ? [line, ...mark(line.line)] : line))
    const first = lines.find((line) => !isUnprinted(line))
    const isChanged = footer !== current && !opensChapter(first)
    current = footer
    return isChanged ? [...mark(first?.line), ...titled] : titled
  })
}
