import type {ElementContent, Parents, Root} from 'hast'
import type {Raw} from 'mdast-util-to-hast'
import type {Report} from '../../diagnostics/diagnostic.js'
import {addTo} from '../../diagnostics/lists.js'
import {checkNesting, unclosedPerLevel} from '../../markdown/nesting.js'
import {hasClass, isTag, lineOf} from '../tree.js'
import {htmlTags} from './allowed.js'
import {eachRaw, findMarks, type Mark} from './markup.js'

/** A mark, and where it stands in the tree. */
interface Placed extends Mark {
  node: Raw
  parent: Parents
  line: number
  /** What is written in its place. */
  replacement?: string
  isPaired?: boolean
}

// HTML lets these end by themselves.
const selfEnding = /^(?:p|li|d[dt]|r[pt]|colgroup|t(?:head|body|foot|[rhd]))$/
// No one means these as words.
const styles = /^(?:[bius]|em|strong|su[bp]|font|span|div|h[1-6]|[uod]l|blockquote)$/
const boxes = /^(?:div|section|article|aside|blockquote|center|details|figure)$/
const swallowing = /^(?:script|style|iframe|title|svg)$/

/**
 * Makes an author's HTML well formed before it is parsed. What only looks like a tag, as in `Meet me at <time>`,
 * becomes text. What is never closed ends with its paragraph, or at the next page or chapter if it is a box.
 */
export function mendMarkup(tree: Root, report: Report): void {
  const marks = marksOf(tree)
  pair(marks)
  const unclosed: Placed[] = []
  for (const mark of marks) {
    const {kind, tag, line} = mark
    if (mark.isPaired || kind === 'whole' || (selfEnding.test(tag) && !mark.isWordy)) continue
    if (tag === 'a' && mark.attributes.endsWith('/')) {
      // `<a id="ford" />` is a whole anchor to everyone but HTML.
      mark.replacement = `${typedText(mark)}</a>`
      continue
    }
    const isOpener = kind === 'opener' && isMeant(mark)
    if (isOpener || tag === '!--') report({rule: 'unclosed-markup', message: neverClosedMessage(tag), line})
    // Left in, a stray `</div>` could close a box of ours.
    if (kind === 'closer') mark.replacement = ''
    else if (isOpener && !swallowing.test(tag)) checkNesting(unclosed.push(mark) / unclosedPerLevel, line)
    else mark.replacement = typedText(mark).replaceAll('<', '&lt;')
  }
  close(unclosed)
  rewrite(marks)
}

function neverClosedMessage(tag: string): string {
  if (tag === '!--') return 'This comment is never closed, so it prints. End it with `-->`.'
  return `This \`<${tag}>\` is never closed. End it with \`</${tag}>\`.`
}

function typedText({node, start, end}: Placed): string {
  return node.value.slice(start, end)
}

function marksOf(tree: Root): Placed[] {
  const marks: Placed[] = []
  eachRaw(tree, (node, parent) => {
    let line = lineOf(node) ?? 1
    let from = 0
    for (const mark of findMarks(node.value)) {
      line += node.value.slice(from, mark.start).split('\n').length - 1
      from = mark.start
      marks.push({...mark, node, parent, line})
    }
  })
  return marks
}

function pair(marks: Placed[]): void {
  const open = new Map<string, Placed[]>()
  for (const mark of marks) {
    if (mark.kind === 'opener') addTo(open, mark.tag, mark)
    const opener = mark.kind === 'closer' ? open.get(mark.tag)?.pop() : undefined
    // What these hold is not printed, so they must not reach beyond their own paragraph.
    if (!opener || (swallowing.test(mark.tag) && mark.tag !== 'svg' && opener.parent !== mark.parent)) continue
    opener.isPaired = true
    mark.isPaired = true
  }
  let depth = 0
  for (const {isPaired, kind, tag, line} of marks) {
    if (isPaired && !selfEnding.test(tag)) depth += kind === 'opener' ? 1 : -1
    checkNesting(depth, line)
  }
}

// In a sentence, `<table>`, `<code>` and `<address>` are more likely placeholders than tags.
function isMeant({tag, attributes, isWordy, node, parent, start}: Placed): boolean {
  if (isWordy) return false
  if (attributes.includes('=')) return htmlTags.has(tag) || swallowing.test(tag)
  const startsLine = !isTag(parent, 'p') || parent.children[0] === node
  const standsAlone = startsLine && /(?:^|[>\n])\s*$/.test(node.value.slice(Math.max(0, start - 40), start))
  return styles.test(tag) || (standsAlone && /^(?:table|center|details|summary|pre|style|script|svg)$/.test(tag))
}

/** Gives each a closer, at the latest where the next unclosed one of its kind opens. */
function close(unclosed: Placed[]): void {
  const following = new Map<string, Placed>()
  for (const mark of unclosed.toReversed()) {
    const {tag, node, parent} = mark
    const next = following.get(tag)
    following.set(tag, mark)
    if (next?.node === node) {
      next.replacement = `</${tag}>${typedText(next)}`
      continue
    }
    const siblings = parent.children as ElementContent[]
    const endsBefore = (sibling: ElementContent | undefined) => {
      if (!sibling || sibling === next?.node) return true
      if (!boxes.test(tag)) return parent.type === 'root'
      return isTag(sibling, 'h1') || hasClass(sibling, 'mb-page-break') || hasClass(sibling, 'mb-cover')
    }
    let end = siblings.indexOf(node) + 1
    while (!endsBefore(siblings[end])) end++
    siblings.splice(end, 0, {type: 'raw', value: `</${tag}>`})
  }
}

function rewrite(marks: Placed[]): void {
  const pieces = new Map<Raw, {html: string; from: number}>()
  for (const {node, start, end, replacement} of marks) {
    if (replacement === undefined) continue
    const {html, from} = pieces.get(node) ?? {html: '', from: 0}
    pieces.set(node, {html: html + node.value.slice(from, start) + replacement, from: end})
  }
  for (const [node, {html, from}] of pieces) node.value = html + node.value.slice(from)
}
