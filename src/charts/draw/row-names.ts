import type {Element, ElementContent} from 'hast'
import {shape, svgWidth, textSize} from './svg.js'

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
