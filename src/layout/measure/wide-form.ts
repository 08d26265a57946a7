import type {Block, WideForm} from '../plan/block.js'
import type {Galley} from './galley.js'

/** A stat block that is shorter than this share of a page would be a thin strip in its wide form. */
const shortestHalved = 0.4
/** The most of a block that its longer half may hold. */
const longestHalf = 0.65

/** How a block that was measured in a column could be set across the page, without laying it out again. */
export function wideFormOf(element: HTMLElement, block: Block, galley: Galley): WideForm | undefined {
  const {columns, height} = galley.shape
  if (columns === 1 || block.wide || element.style.zoom || element.matches('.mb-loosened')) return undefined
  if (block.role === 'pinned' && block.height <= height) return undefined
  // Its rows are figures, which take the same lines at any width.
  if (element.matches('.mb-damage-table')) return {height: block.height}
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

  let best: WideForm | undefined
  for (const cut of block.cuts()) {
    const height = Math.max(cut.top + cut.closing, block.height - cut.top + cut.opening - title)
    if (height >= (best?.height ?? longestHalf * block.height)) continue
    const {node} = cut.locate()
    if (node instanceof Element && node.parentNode === element) best = {height, halves: {second: node, gap}}
  }
  return best
}
