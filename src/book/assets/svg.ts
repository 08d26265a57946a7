import type {Element, Root} from 'hast'
import {raw} from 'hast-util-raw'
import {toHtml} from 'hast-util-to-html'
import {ProblemError} from '../../diagnostics/problem.js'
import {checkNesting} from '../../markdown/nesting.js'
import type {Asset} from '../host.js'
import type {Place} from '../place.js'
import {sanitize} from '../safety/sanitize.js'
import {cleanStyles} from '../safety/styles.js'
import {eachElement} from '../tree.js'
import {embedImages} from './images.js'

/** An SVG file with nothing in it that acts, or nothing if the text is no SVG. */
export async function readSvg(text: string, name: string, place: Place): Promise<Asset | undefined> {
  let depth = 0
  for (const [tag] of text.matchAll(/<\/?[a-z][^<>]*/gi)) {
    if (tag.startsWith('</')) depth = Math.max(0, depth - 1)
    else if (!tag.endsWith('/')) depth++
    checkNesting(depth, undefined)
  }
  const parsed = raw({type: 'root', children: [{type: 'raw', value: text}]}) as Root
  const svg = parsed.children.find((node): node is Element => node.type === 'element' && node.tagName === 'svg')
  if (!svg) return undefined
  if (svg.children.length > 0 && !/<\/svg\s*>/i.test(text)) {
    throw new ProblemError('asset-unavailable', `\`${name}\` is cut short. Save the image again.`)
  }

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
  const bytes = new TextEncoder().encode(toHtml(tree, {space: 'svg', closeEmptyElements: true}))
  return {type: 'image/svg+xml', bytes, ...sizeOf(svg)}
}

// Only its shape matters. One that states none has the size that browsers give it.
function sizeOf({properties}: Element): {width: number; height: number} {
  const stated = [properties.width, properties.height].map((length) => Number(String(length).replace(/[a-z]+$/, '')))
  const viewed = String(properties.viewBox)
    .trim()
    .split(/[\s,]+/)
    .slice(2)
    .map(Number)
  const [width = 300, height = 150] = [stated, viewed].find((sides) => sides.every((side) => side > 0)) ?? []
  return {width, height}
}
