import type {Element} from 'hast'
import {h} from 'hastscript'
import {limits, tooManyPages} from '../../diagnostics/limits.js'
import type {Section} from '../../layout/types.js'
import type {Place} from '../place.js'
import {addClass, hasAnyClass, hasClass, headingDepth, isBreak, isTag, lineOf, textOf} from '../tree.js'

/** A run of blocks that starts on a new page. */
export interface Part {
  kind: Section['kind']
  blocks: Element[]
  place: Place
}

/** A drop cap needs at least four lines beside and below it, even in the web edition's wide column. */
const shortestDropCapParagraph = 240

/** A file, a first-level heading, a cover and a credits page each start a part. */
export function splitIntoParts(blocks: Element[], place: Place): Part[] {
  const parts: Part[] = []
  let open: Part | undefined
  for (const block of blocks) {
    if (hasClass(block, 'mb-cover')) {
      parts.push({kind: 'cover', blocks: [block], place})
      open = undefined
    } else if (hasClass(block, 'mb-credits')) {
      parts.push({kind: 'credits', blocks: block.children as Element[], place})
      open = undefined
    } else if (open && headingDepth(block) !== 1) {
      open.blocks.push(block)
    } else if (!isBreak(block)) {
      open = {kind: 'chapter', blocks: [block], place}
      parts.push(open)
    }
  }
  return parts
}

/** Chapters and typed breaks alone can pass the page limit, which is then known without a browser. */
export function checkPageCount(parts: Part[]): void {
  let pages = 0
  for (const {blocks, place} of parts) {
    const starts = blocks.filter(
      (block, index) =>
        index === 0 || (hasClass(blocks[index - 1], 'mb-page-break') && !hasClass(block, 'mb-page-break'))
    )
    const last = starts[limits.pages - pages]
    if (last) {
      place.report({rule: 'limit-exceeded', message: tooManyPages, line: lineOf(last)})
      return
    }
    pages += starts.length
  }
}

export function addDropCaps(parts: Part[]): void {
  for (const {kind, blocks} of parts) {
    const first = blocks.slice(1).find((block) => !hasAnyClass(block, ['mb-quote', 'mb-art', 'mb-overlay']))
    if (kind !== 'chapter' || headingDepth(blocks[0]) !== 1 || !first || !isTag(first, 'p')) continue
    const text = textOf(first)
    const startsPlainly = first.children[0]?.type === 'text' && /^[“‘„«]?\p{Lu}/u.test(text)
    if (startsPlainly && text.length >= shortestDropCapParagraph) addClass(first, 'mb-drop-cap')
  }
}

/** The SRD's licence asks for its notice in every book that uses it. It goes with the credits, or else at the end. */
export function addLicenceNotice(parts: Part[], texts: string[]): void {
  const notice = h(
    'aside.mb-notice.mb-pin',
    texts.map((text) => h('p', text))
  )
  const home = parts.find(({kind}) => kind === 'credits') ?? parts.findLast(({kind}) => kind === 'chapter')
  if (home) home.blocks.push(notice)
  else if (parts[0]) parts.push({kind: 'credits', blocks: [notice], place: parts[0].place})
}
