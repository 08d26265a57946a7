import {colord} from 'colord'
import type {Context} from '../context.js'
import {type Block, blocksIn, isBlock, type Node} from '../markup/block-builder.js'
import {wordsOf} from '../markup/render.js'
import {type Attributes, hasClass, isPositioned, opacityOf, readCurly, roleOf} from '../styles/attributes.js'
import {legibleStyles} from '../styles/legible.js'
import {asBlock, attributesOf, division, type Line} from '../text/lines.js'
import {lengthOf, page, percent} from './placement.js'

/** Longer text than this at a fixed position could run into the columns, so it flows with them. */
const longestLabel = 40
const stain = {color: '#bbad82', width: 300, strongest: 0.55}

/** Takes the labels, stains and watermarks out of a page's tree, and gives them as what lies over or under its text. */
export function liftOverlays(nodes: Node[], context: Context): Line[] {
  return blocksIn(nodes).flatMap((block) => {
    const overlay = overlayFor(block, context)
    if (overlay) Object.assign(block, {children: [], attributes: readCurly('')})
    return overlay ?? []
  })
}

/** The running footer that was typed on a page. A page number may have words beside it. */
export function footerOf(nodes: Node[], context: Context): string {
  return blocksIn(nodes, 'footer')
    .map((block) => wordsOf(block, context).replace(/^[\s|–—-]+/, ''))
    .filter((words) => /\p{L}/u.test(words) && !/^(?:[ivxlc]+|auto)$/.test(words))
    .join(' | ')
}

function overlayFor(block: Block, context: Context): Line[] | undefined {
  const {attributes, line} = block
  const role = roleOf(attributes)
  const isStain = hasClass(attributes, /^watercolor\d*$/i)
  if (!isStain && role !== 'watermark' && (role || !isPositioned(attributes))) return undefined
  if (block.children.some((node) => isBlock(node) || node.kind || /!\[|<img/i.test(node.text))) return undefined
  const text = wordsOf(block, context)
  if (isStain && !text) {
    const options = attributesOf({class: 'mb-overlay mb-behind mb-stain', style: stainStyle(attributes)})
    return asBlock({text: `<div${options}></div>`, line, kind: 'html'})
  }
  if (!text || text.length > longestLabel) return undefined
  if (role === 'watermark') return division({class: 'mb-overlay mb-behind mb-watermark'}, [{text, line}], line)
  const position = positionOf(attributes, 0)
  if (position.length < 2) return undefined
  const style = [...position, ...legibleStyles(attributes.styles)].join('; ')
  return division({class: 'mb-overlay mb-label', style}, [{text, line}], line)
}

// In shares of the page, so that it is still on a smaller one.
function positionOf(attributes: Attributes, least: number): string[] {
  return Object.entries({height: ['top', 'bottom'], width: ['left', 'right']}).flatMap(([side, properties]) => {
    const property = properties.find((each) => lengthOf(attributes, each) !== undefined)
    if (!property) return []
    const share = (lengthOf(attributes, property) ?? 0) / page[side as keyof typeof page]
    return `${property}: ${percent(share, least, 0.95)}`
  })
}

// It lies under text that was somewhere else in their layout, so a dark one is made fainter.
function stainStyle(attributes: Attributes): string {
  const typed = colord(attributes.styles.get('background-color') ?? stain.color)
  const color = typed.isValid() ? typed : colord(stain.color)
  const opacity = opacityOf(attributes) || 1
  const strongest = Math.min(stain.strongest, 0.2 / (1.01 - color.brightness()))
  const width = lengthOf(attributes, 'width') ?? lengthOf(attributes, 'height') ?? stain.width
  return [
    ...positionOf(attributes, -0.5),
    `width: ${percent(width / page.width, 0.02, 1.5)}`,
    `color: ${color.toHex()}`,
    `opacity: ${Math.min(opacity, strongest).toFixed(2)}`
  ].join('; ')
}
