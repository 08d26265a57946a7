import type {Block, Halves, WideForm} from '../plan/block.js'
import type {Galley} from './galley.js'

/** A stat block that is shorter than this share of a page would be a thin strip in its wide form. */
const shortestHalved = 0.4
/** The most of a block that its longer half may hold. */
const longestHalf = 0.65
/** How much further apart the entries of its shorter half may stand, in pixels. */
const mostSpread = 6

/** How a block that was measured in a column could be set across the page, without laying it out again. */
export function wideFormOf(element: HTMLElement, block: Block, galley: Galley): WideForm | undefined {
  const {columns, height} = galley.shape
  if (columns === 1 || block.wide || element.style.zoom || element.matches('.mb-loosened')) return undefined
  if (block.role === 'pinned' && block.height <= height) return undefined
  if (element.matches('.mb-damage-table'))
    return {height: block.height, tableHeight: element.querySelector('table')?.offsetHeight}
  if (element.matches('.mb-stat-block') && block.height >= shortestHalved * height) return halve(element, block, galley)
  return undefined
}

// Each half is as wide as the block is now, so its lines stay as they are.
function halve(element: HTMLElement, block: Block, {columnGap, continuedHeight}: Galley): WideForm | undefined {
  const {paddingLeft, paddingRight, borderLeftWidth, borderRightWidth} = getComputedStyle(element)
  const sides = [paddingLeft, paddingRight, borderLeftWidth, borderRightWidth].map(Number.parseFloat)
  // A tenth of a pixel in hand keeps rounding from wrapping a line.
  const gap = sides.reduce((sum, side) => sum + side, columnGap - 0.1)
  const title = element.hasAttribute('data-continued') ? continuedHeight : 0

  const divisions = block.cuts().map((cut) => {
    const [first, second] = [cut.top + cut.closing, block.height - cut.top + cut.opening - title]
    return {node: cut.locate().node, height: Math.max(first, second), lead: first - second}
  })
  const [best] = divisions
    .filter(({node, height}) => node.parentNode === element && height < longestHalf * block.height)
    .sort((left, right) => left.height - right.height)
  if (!best) return undefined

  const children = [...element.childNodes]
  const count = children.indexOf(best.node as ChildNode)
  const shorter = best.lead > 0 ? children.slice(count) : children.slice(0, count)
  const joints = shorter.filter((child) => child instanceof Element && child.matches('.mb-entry')).length
  const spread = Math.min(mostSpread, Math.abs(best.lead) / joints) || 0
  const spreads: Halves['spreads'] = best.lead > 0 ? [0, spread] : [spread, 0]
  const shortfall = Math.abs(best.lead) - joints * spread
  return {height: best.height, halves: {second: best.node as ChildNode, gap, spreads, shortfall}}
}
