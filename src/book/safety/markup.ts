import type {Nodes, Parents} from 'hast'
import type {Raw} from 'mdast-util-to-hast'
import {endOfOpaque, neverClosed} from '../../markdown/closers.js'
import {activeTags, htmlTags, svgTags, wrapperTags} from './allowed.js'

/** What starts at one `<` of an author's HTML. */
export interface Mark {
  /** `whole` needs no partner: `<br>`, or a comment or a stylesheet with all that it holds. */
  kind: 'opener' | 'closer' | 'whole' | 'text'
  /** In lower case. A comment's is `!--`. */
  tag: string
  start: number
  end: number
  /** What follows the tag's name. */
  attributes: string
  /** Whether that is only words, as in `<a weapon>`. */
  isWordy?: boolean
}

const known = new Set([...htmlTags, ...svgTags, ...activeTags, ...wrapperTags].map((tag) => tag.toLowerCase()))
const voidTags = /^(?:br|hr|wbr|img|col|input|source|track|param|link|meta|base|embed|frame)$/
const blockTags =
  /^(?:p|h[1-6]|div|section|article|aside|blockquote|center|details|summary|figure|figcaption|pre|hr|[uod]l|li|d[dt]|table|caption|colgroup|col|t(?:head|body|foot|[rhd]))$/
// `<td class="a > b" nowrap>`. A quote that is never closed makes it no tag, as it would swallow what follows.
const tagPattern =
  /<(?<slash>\/?)(?<name>[a-z][\w:-]*)(?<attributes>(?:[\s/](?:=\s*"[^"<]*"|=\s*'[^'<]*'|=(?!\s*["'])|[^<>=])*)?)>/iy
// `<input checked>`, but not `<a weapon>`
const flagsOnly =
  /^(?:[\s/]|\b(?:open|checked|disabled|reversed|hidden|nowrap|noshade|controls|markdown|border|html)\b)*$/i

export function findMarks(html: string): Mark[] {
  const marks: Mark[] = []
  for (let start = html.indexOf('<'); start >= 0; start = html.indexOf('<', marks.at(-1)?.end)) {
    marks.push(markAt(html, start))
  }
  return marks
}

/** Visits each piece of an author's HTML, in order. */
export function eachRaw(parent: Parents, visit: (node: Raw, parent: Parents) => void): void {
  for (const child of parent.children as Nodes[]) {
    if (child.type === 'raw') visit(child, parent)
    else if ('children' in child) eachRaw(child, visit)
  }
}

export function isBlockTag(tag: string): boolean {
  return blockTags.test(tag)
}

function markAt(html: string, start: number): Mark {
  const text: Mark = {kind: 'text', tag: '', start, end: start + 1, attributes: ''}
  const end = endOfOpaque(html, start) ?? neverClosed
  if (html.startsWith('<!--', start)) return end === neverClosed ? {...text, tag: '!--'} : {...text, kind: 'whole', end}
  const declaration = /^<(?:!doctype|\?xml)\s[^<>]*>/i.exec(html.slice(start, start + 300))
  if (declaration) return {...text, kind: 'whole', end: start + declaration[0].length}

  tagPattern.lastIndex = start
  const {slash, name = '', attributes = ''} = tagPattern.exec(html)?.groups ?? {}
  const tag = name.toLowerCase()
  if (!known.has(tag)) return text
  const isWordy = !attributes.includes('=') && !flagsOnly.test(attributes)
  const mark = {tag, start, end: tagPattern.lastIndex, attributes, isWordy}
  if (end !== neverClosed && tag !== 'pre') return {...mark, kind: 'whole', end}
  if (voidTags.test(tag) && isWordy) return text
  // With nothing to show or load, `<link>` or `<source>` is a placeholder.
  if (voidTags.test(tag)) return attributes.trim() || /^(?:br|hr|wbr|col)$/.test(tag) ? {...mark, kind: 'whole'} : text
  if (attributes.endsWith('/') && !htmlTags.has(tag) && !/^(?:script|title|iframe)$/.test(tag))
    return {...mark, kind: 'whole'}
  return {...mark, kind: slash ? 'closer' : 'opener'}
}
