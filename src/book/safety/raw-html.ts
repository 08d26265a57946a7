import type {Root} from 'hast'
import {raw} from 'hast-util-raw'
import {visit} from 'unist-util-visit'
import {VFile} from 'vfile'
import {checkNesting} from '../../markdown/nesting.js'
import {activeTags, htmlTags, svgTags, wrapperTags} from './allowed.js'

const known = new Set([...htmlTags, ...svgTags, ...activeTags, ...wrapperTags].map((tag) => tag.toLowerCase()))
// Left open, one of these would take the rest of the chapter as its content.
const swallowing = ['script', 'style', 'iframe', 'title', 'svg']
// These need no closing tag, so they cannot pile up.
const neverNested =
  /^(?:br|hr|img|col|wbr|input|source|track|param|link|meta|base|embed|p|li|dd|dt|tr|td|th|thead|tbody|tfoot|colgroup)$/

/** Parses an author's HTML into the tree. What only looks like a tag, as in `Dear <name>`, stays text. */
export function parseRawHtml(tree: Root, source: string): Root {
  const lower = source.toLowerCase()
  const lastClosing = new Map(swallowing.map((tag) => [tag, lower.includes(`</${tag}`)]))
  const open = new Map<string, number>()
  let depth = 0

  visit(tree, 'raw', (node) => {
    const line = node.position?.start.line
    node.value = node.value.replace(
      /<(\/?)([a-z][\w:-]*)([^<>]*)/gi,
      (whole, slash: string, name: string, rest: string) => {
        const tag = name.toLowerCase()
        if (!known.has(tag) || lastClosing.get(tag) === false) return `&lt;${whole.slice(1)}`
        const count = open.get(tag) ?? 0
        const selfClosed = rest.endsWith('/') && !htmlTags.has(tag)
        const change = neverNested.test(tag) || selfClosed ? 0 : slash ? -Math.min(1, count) : 1
        open.set(tag, count + change)
        depth += change
        checkNesting(depth, line)
        return whole
      }
    )
  })
  // Positions are kept only where there is a file.
  return raw(tree, {file: new VFile(source)}) as Root
}
