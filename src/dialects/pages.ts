import {hasClass, isPositioned, pixels, roleOf} from './attributes.js'
import {descendants, isBlock, type Node, parseBlocks} from './blocks.js'
import type {Context} from './context.js'
import {fitColumns, fitPages} from './fit.js'
import {type Image, inlineImage, replaceImages} from './images.js'
import {apart, container, headingOf, isBlank, joinLines, type Line, optionsOf} from './lines.js'
import {render} from './render.js'

const pageBreak = /^\s{0,8}(?:\\page(?:break(?:num)?)? {0,8}(?:\{.{0,500}\})?|@={5,99})\s{0,99}$/i
/** A cover is one page that cannot flow on. */
const coverLimit = {characters: 1300, lines: 20}

/** Translates a book of typed pages, one page at a time. */
export function translatePages(lines: Line[], context: Context, hasCoverStyle: boolean): Line[] {
  const pages: Line[][] = [[]]
  const starts = [1]
  for (const [index, line] of lines.entries()) {
    // GM Binder's other page break would underline a heading if it stood under text.
    const isBar = /^={6}$/.test(line.text) && isBlank(lines[index - 1])
    if (line.kind || !(isBar || pageBreak.test(line.text))) pages.at(-1)?.push(line)
    else starts[pages.push([]) - 1] = line.line
  }

  const rendered = pages.map((page, index) => {
    const nodes = parseBlocks(joinTags(page), context)
    const mayBeCover = index === 0 && pages.length > 1
    return asCover(nodes, context, mayBeCover, hasCoverStyle) ?? render(nodes, context, {})
  })
  linkPages(rendered)
  const joined = rendered.map(fitColumns).flatMap((page, index) => {
    return index === 0 ? page : [...apart({text: '::page', line: starts[index] ?? 1, kind: 'page'}), ...page]
  })
  return context.reflow ? joined : [...joined, ...fitPages(rendered)]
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

function asCover(nodes: Node[], context: Context, mayBeCover: boolean, hasCoverStyle: boolean): Line[] | undefined {
  const all = descendants(nodes)
  const blocks = all.filter(isBlock).map(({attributes}) => attributes)
  const marks = blocks.filter((each) => roleOf(each) === 'cover' || roleOf(each) === 'title')
  if (marks.length === 0 && !mayBeCover) return undefined

  const prose = all.flatMap((node) => (isBlock(node) || node.kind ? [] : node))
  const images: Image[] = []
  for (const {text, line} of prose) replaceImages(text, line, context, (image) => String(images.push(image)))
  const masked = blocks.some((each) => roleOf(each) === 'mask') ? images[0] : undefined
  const backdrop = images.find(({attributes}) => isPositioned(attributes) && fillsPage(attributes.styles)) ?? masked
  // Older books make a cover of their first page with a picture or a tall spacer, and little text.
  const isPushedDown = blocks.some(({styles}) => pixels(styles.get('margin-top')) >= 200)
  if (marks.length === 0 && !backdrop && !isPushedDown && !hasCoverStyle) return undefined

  const lines = render(nodes, context, {inCover: true})
  const pictures = new Set(images.map(inlineImage))
  const text = lines.filter((line) => !isBlank(line) && !pictures.has(line.text) && line.kind !== 'comment')
  const length = joinLines(text).replace(/\]\([^()]{0,500}\)|<[^<>]{0,500}>/g, '').length
  const isTooLong = length > coverLimit.characters / (marks.length > 0 ? 1 : 3) || text.length > coverLimit.lines
  if (isTooLong || text.some(({kind}) => kind === 'directive')) return undefined

  const kind = ['part', 'back'].find((name) => marks.some((each) => hasClass(each, new RegExp(`^${name}`, 'i'))))
  const content = lines.filter((line) => !backdrop || line.text !== inlineImage(backdrop))
  return container(`cover${optionsOf({kind, image: backdrop?.address})}`, content, all[0]?.line ?? 1)
}

function fillsPage(styles: Map<string, string>): boolean {
  return (
    ['width', 'height'].every((side) => !styles.has(side)) ||
    ['width', 'height'].some((side) => styles.get(side) === '100%' || pixels(styles.get(side)) >= 750)
  )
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
