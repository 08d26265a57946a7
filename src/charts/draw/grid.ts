import type {Element, ElementContent} from 'hast'
import {scaleThreshold} from '../scales.js'
import {type KeyEntry, path, shape, svgWidth, swatch, textSize} from './svg.js'

// What the matrix and the duels share: named rows of shaded cells, over a key.

export const keyHeight = 20
export const lineHeight = 10.5
/** For text on the darkest shade. */
export const reversed = {paint: 'reverse', bold: true} as const
// Steps in lightness alone read the same in greyscale and to every eye. They skip the tones where no text is legible.
const opacities = [0.05, 0.14, 0.27, 0.42, 1]

/** Five shades, each with the least value that gets it and its words in the key. */
export function shading(steps: [from: number, meaning: string][]) {
  const thresholds = steps.slice(1).map(([from]) => from)
  const shadeOf = scaleThreshold<number, number>(thresholds, opacities)
  return {shadeOf, shades: steps.map(([from, meaning]): KeyEntry => [swatch(shadeOf(from)), meaning])}
}

export function rowRule(y: number, width: number): Element {
  return path(['M', 0, y, 'h', width], 'rule')
}

/** What names a row at a drawing's side, in a column of this width. */
export function rowName(labels: Element[], width: number): Element {
  return shape('g', {className: ['mb-row-name'], dataWidth: width}, labels)
}

/** For the web edition: a drawing of those names alone, which stays in sight while the rest scrolls beneath it. */
export function heldRowNames(drawing: ElementContent): Element[] {
  const names = childrenOf(childrenOf(drawing)[0]).filter(({properties}) => properties.dataWidth)
  const [first] = names
  if (!first || drawing.type !== 'element') return []
  const width = Number(first.properties.dataWidth)
  const height = String(drawing.properties.viewBox).split(' ').at(-1)
  const properties = {className: ['mb-held-names'], viewBox: `0 0 ${width} ${height}`, ariaHidden: 'true'}
  const labels = names.flatMap(({children}) => children)
  return [shape('svg', {...properties, style: svgWidth(width)}, [shape('g', {fontSize: textSize}, labels)])]
}

function childrenOf(node: ElementContent | undefined): Element[] {
  return node?.type === 'element' ? node.children.filter((child) => child.type === 'element') : []
}
