import type {Element, Root} from 'hast'
import {raw} from 'hast-util-raw'
import {toHtml} from 'hast-util-to-html'
import {checkNesting} from '../../markdown/nesting.js'
import type {Place} from '../place.js'
import {sanitize} from '../safety/sanitize.js'
import {cleanStyles} from '../safety/styles.js'
import {eachElement} from '../tree.js'
import {embedImages} from './images.js'

/** An SVG file with nothing in it that acts, or nothing if the text is no SVG. */
export async function cleanSvg(text: string, place: Place): Promise<string | undefined> {
  let depth = 0
  for (const [, closing, rest] of text.matchAll(/<(\/?)[a-z]([^<>]*)/gi)) {
    depth = Math.max(0, depth + (closing ? -1 : rest?.endsWith('/') ? 0 : 1))
    checkNesting(depth, undefined)
  }
  const parsed = raw({type: 'root', children: [{type: 'raw', value: text}]}) as Root
  const svg = parsed.children.find((node): node is Element => node.type === 'element' && node.tagName === 'svg')
  if (!svg) return undefined

  const tree: Root = {type: 'root', children: [svg]}
  sanitize(tree, place)
  await cleanStyles(tree, place)
  await embedImages(tree, place)

  // The result is read as XML, where an undeclared prefix is fatal.
  eachElement(tree, ({properties}) => {
    properties.href ??= properties.xLinkHref
    for (const key of Object.keys(properties)) if (/^(?:xLink|xmlns)/.test(key)) delete properties[key]
  })
  svg.properties.xmlns = 'http://www.w3.org/2000/svg'
  return toHtml(tree, {space: 'svg', closeEmptyElements: true})
}
