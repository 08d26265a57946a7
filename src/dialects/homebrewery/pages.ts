import type {Context} from '../context.js'
import {parseBlocks} from '../markup/blocks.js'
import {replaceImages} from '../markup/images.js'
import {render} from '../markup/render.js'
import {isPositioned} from '../styles/attributes.js'
import {asBlock, headingOf, isBlank, type Line, labelOf, outsideCode} from '../text/lines.js'
import {asCover} from './covers.js'
import {fitColumns, fitPages} from './fit.js'

const pageBreak = /^\s{0,8}(?:\\page(?:break(?:num)?)?\s{0,8}(?:\{.{0,500}\})?|@={5,99})\s{0,99}$/i

/** Translates a book of typed pages, one page at a time. */
export function translatePages(typed: Line[], context: Context, hasCoverStyle: boolean): Line[] {
  const lines = typed.flatMap(splitAtBreaks)
  const pages: Line[][] = [[]]
  const starts = [1]
  for (const [index, line] of lines.entries()) {
    // GM Binder's other page break would underline a heading if it stood under text.
    const isBar = /^={6}$/.test(line.text) && isBlank(lines[index - 1])
    if (line.kind || !(isBar || pageBreak.test(line.text))) pages.at(-1)?.push(withPlainSpaces(line))
    else starts[pages.push([]) - 1] = line.line
  }

  const joinedTags = pages.map(joinTags)
  context.backgrounds = findBackgrounds(joinedTags, context)
  const rendered = joinedTags.map((page, index) => {
    const nodes = parseBlocks(page, context)
    const mayBeCover = index === 0 && pages.length > 1
    return asCover(nodes, context, mayBeCover, hasCoverStyle) ?? titleContents(raiseTitle(render(nodes, context, {})))
  })
  linkPages(rendered)
  const joined = rendered.map(fitColumns).flatMap((page, index) => {
    return index === 0 ? page : [...asBlock({text: '::page', line: starts[index] ?? 1, kind: 'page'}), ...page]
  })
  return context.reflow ? joined : [...joined, ...fitPages(rendered)]
}

// The older tools take a break wherever it stands, as in `</div>\page`.
function splitAtBreaks(line: Line): Line | Line[] {
  if (line.kind || !line.text.includes('\\') || /^[ >]{1,20}\\column/.test(line.text)) return line
  const mark = /(?<!\\)\\(?:page|column)(?:break(?:num)?)?(?: ?\{[^{}]{0,500}\})?(?![\w\\])/gi
  const parts = outsideCode(line.text, (prose) => prose.replace(mark, '\n$&\n')).split('\n')
  return parts.length === 1 ? line : parts.flatMap((text) => (text.trim() ? {...line, text: text.trim()} : []))
}

// Text copied from a web page has non-breaking spaces in its markup too.
function withPlainSpaces(line: Line): Line {
  if (line.kind || !line.text.includes('\u00a0')) return line
  return {...line, text: line.text.replace(/<[a-z][^<>]{0,2000}|\u00a0\{/gi, (mark) => mark.replaceAll('\u00a0', ' '))}
}

/** Puts each HTML tag on one line. */
function joinTags(lines: Line[]): Line[] {
  const result: Line[] = []
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line
    const isOpen = !line.kind && /<(?:img|div|span|a|table|td|th|p)(?:\s[^<>]*)?$/i.test(line.text.slice(-2000))
    const rest = isOpen ? lines.slice(index + 1, index + 20) : []
    const end = rest.findIndex(({text, kind}) => kind || /[<>]/.test(text))
    const closes = end >= 0 && !rest[end]?.kind && /^[^<]*>/.test(rest[end]?.text ?? '')
    const parts = [line, ...(closes ? rest.slice(0, end + 1) : [])]
    result.push(closes ? {...line, text: parts.map(({text}) => text.trim()).join(' ')} : line)
    index += parts.length - 1
  }
  return result
}

/** The images that are placed at a fixed position on more than two pages. */
function findBackgrounds(pages: Line[][], context: Context): Set<string> {
  const pagesOf = new Map<string, Set<Line[]>>()
  for (const page of pages) {
    for (const {text, line, kind} of page) {
      replaceImages(kind ? '' : text, line, context, ({address, attributes}) => {
        if (isPositioned(attributes)) pagesOf.set(address, (pagesOf.get(address) ?? new Set<Line[]>()).add(page))
        return ''
      })
    }
  }
  return new Set([...pagesOf].flatMap(([address, {size}]) => (size > 2 ? address : [])))
}

// As a heading, the title of the contents would be their first entry.
function titleContents(page: Line[]): Line[] {
  const index = page.findIndex(({text}) => text === '::toc')
  const above = page.slice(0, Math.max(0, index)).findLast((line) => !isBlank(line) && line.kind !== 'space')
  const title = headingOf(above)?.title
  if (!title || /[<{]/.test(title)) return page
  return page.flatMap((line, at) =>
    line === above ? [] : at === index ? {...line, text: `::toc${labelOf(title)}`} : line
  )
}

// A chapter's title starts a page here, and would leave the art or the `## Chapter 1` above it alone on another.
function raiseTitle(page: Line[]): Line[] {
  const isOrnament = (line: Line) =>
    isBlank(line) || /^(?:!\[|<img|<!--|::art|::space|<\/?div)/.test(line.text) || (headingOf(line)?.depth ?? 0) > 1
  const index = page.findIndex((line) => !isOrnament(line))
  const title = page[index]
  return title && headingOf(title)?.depth === 1
    ? [...asBlock(title), ...page.toSpliced(index, 1, {...title, text: ''})]
    : page
}

/** `#p3` means the third typed page, wherever that now lies, so its first heading or paragraph gets that id. */
function linkPages(pages: Line[][]): void {
  const link = /\[([^[\]]{0,300})\]\(#p(\d{1,5})\)/g
  const anchored = new Map<number, boolean>()
  const anchor = (number: number): boolean => {
    const page = pages[number - 1] ?? []
    let inBox = false
    const open = page.filter(({kind, text}) => {
      if (kind === 'directive' && text.startsWith(':::')) inBox = text.includes('creature')
      return !kind && !inBox
    })
    const target = open.find(headingOf) ?? open.find(({text}) => /^[\p{L}*]/u.test(text) && !text.includes('|'))
    if (target) target.text = target.text.replace(/^(?:#+ |\* )?/, `$&<a id="p${number}"></a>`)
    return target !== undefined
  }
  for (const line of pages.flat()) {
    if (line.kind || !line.text.includes('](#p')) continue
    for (const [, , typed] of line.text.matchAll(link)) {
      if (!anchored.has(Number(typed))) anchored.set(Number(typed), anchor(Number(typed)))
    }
    line.text = line.text.replace(link, (whole, label, typed) => (anchored.get(Number(typed)) ? whole : label))
  }
}
