import type {Element, ElementContent, Nodes, Parents} from 'hast'
import {replaceEach} from '../markdown/replace-each.js'

/** Visits elements in document order. `ancestors` is reused, so copy it to keep it. Returning false skips the children. */
export function eachElement(
  parent: Parents,
  visit: (element: Element, ancestors: Element[]) => unknown,
  ancestors: Element[] = []
): void {
  for (const child of parent.children) {
    if (child.type !== 'element' || visit(child, ancestors) === false) continue
    ancestors.push(child)
    eachElement(child, visit, ancestors)
    ancestors.pop()
  }
}

/** Replaces each child with a node, several or none. */
export function mapChildren(
  parent: Parents,
  change: (child: ElementContent) => ElementContent | ElementContent[]
): void {
  parent.children = replaceEach(parent.children as ElementContent[], change)
}

export function hasClass(node: Nodes | undefined, name: string): boolean {
  const classes = node?.type === 'element' && node.properties.className
  return Array.isArray(classes) && classes.includes(name)
}

export function hasAnyClass(node: Nodes | undefined, names: string[]): boolean {
  return names.some((name) => hasClass(node, name))
}

/** A typed page break or column break. */
export function isBreak(node: Nodes): boolean {
  return hasClass(node, 'mb-page-break') || hasClass(node, 'mb-column-break')
}

export function addClass(element: Element, name: string): void {
  const {className} = element.properties
  if (!hasClass(element, name)) element.properties.className = [...(Array.isArray(className) ? className : []), name]
}

export function removeClass(element: Element, name: string): void {
  const {className} = element.properties
  if (Array.isArray(className)) element.properties.className = className.filter((each) => each !== name)
}

export function addStyle(element: Element, declarations: string): void {
  const {style} = element.properties
  element.properties.style = style ? `${style};${declarations}` : declarations
}

export function isTag(node: Nodes | undefined, ...tags: string[]): boolean {
  return node?.type === 'element' && tags.includes(node.tagName)
}

/** 1 to 6 for a heading, and otherwise 0. */
export function headingDepth(node: Nodes | undefined): number {
  return node?.type === 'element' && /^h[1-6]$/.test(node.tagName) ? Number(node.tagName[1]) : 0
}

export function isBlank(node: Nodes): boolean {
  return node.type === 'comment' || (node.type === 'text' && !node.value.trim())
}

/** The words of a node on one line, without footnote marks. */
export function textOf(node: Nodes): string {
  const raw = (each: Nodes): string => {
    if (each.type === 'text') return each.value
    if (isTag(each, 'br')) return ' '
    return 'children' in each && !hasClass(each, 'mb-footnote-call') ? each.children.map(raw).join('') : ''
  }
  return raw(node).replace(/\s+/g, ' ').trim()
}

export function lineOf(node: Nodes): number | undefined {
  // What the HTML parser moves out of an unclosed table has a position with no start.
  return node.position?.start?.line
}
