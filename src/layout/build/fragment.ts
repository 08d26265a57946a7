import {continuedLine, isTable, range} from '../dom.js'
import type {Cut, Piece} from '../plan/block.js'
import {holdWidths, resumeTable} from './table-parts.js'

const knownNumbers = new WeakMap<HTMLOListElement, Map<Node, number>>()

/** A copy of the part of a laid-out block that a piece covers. Whatever it repeats is marked `mb-repeat`. */
export function fragment(block: HTMLElement, {from, to}: Pick<Piece, 'from' | 'to'>): HTMLElement {
  const start = from && boundary(from, block)
  const end = to && boundary(to, block)
  range.selectNodeContents(block)
  if (start?.offset) range.setStart(start.node, start.offset)
  else if (start) range.setStartBefore(start.node)
  if (end?.offset) range.setEnd(end.node, end.offset)
  else if (end) range.setEndBefore(end.node)

  let copy: Node = range.cloneContents()
  for (let node: Node | null = range.commonAncestorContainer; node; node = node === block ? null : node.parentNode) {
    if (node instanceof Text) continue
    const shell = node.cloneNode(false)
    shell.appendChild(copy)
    copy = shell
  }

  const result = copy as HTMLElement
  const ends = end ? pairs(block, end.node, result, 'lastChild') : []
  const starts = start ? pairs(block, start.node, result, 'firstChild') : []
  for (const [original, part] of ends) {
    part.classList.add('mb-continues')
    // A list that counts down starts from its own length, which the part does not have.
    if (original instanceof HTMLOListElement) numberFrom(original.firstElementChild, original, part)
  }
  if (start) for (const [original, part] of starts) resume(original, part, start.node)
  for (const [original, part] of [...ends, ...starts]) if (isTable(original)) holdWidths(original, part)
  return result
}

// A cut at the very start of an element lies before it, or an empty copy of it would stay behind.
function boundary(cut: Cut, block: HTMLElement): {node: Node; offset: number} {
  let {node, offset} = cut.locate()
  while (offset === 0 && node.parentNode && node.parentNode !== block && comesFirst(node)) node = node.parentNode
  return {node, offset}
}

function comesFirst(node: Node): boolean {
  let before = node.previousSibling
  while (before instanceof Text && !before.data.trim()) before = before.previousSibling
  return before === null
}

// The elements that a cut passes through, each with its copy.
function pairs(block: Element, cutNode: Node, copy: Element, side: 'firstChild' | 'lastChild'): [Element, Element][] {
  const originals: Element[] = []
  for (let parent = cutNode.parentElement; parent && parent !== block; parent = parent.parentElement) {
    originals.unshift(parent)
  }
  const result: [Element, Element][] = [[block, copy]]
  for (const original of originals) result.push([original, result.at(-1)?.[1][side] as Element])
  return result
}

function resume(original: Element, part: Element, firstNode: Node): void {
  part.removeAttribute('id')
  part.classList.add('mb-continued')
  part.classList.remove('mb-indent', 'mb-drop-cap')

  if (original instanceof HTMLOListElement) {
    let item: Node | null = firstNode
    while (item && item.parentNode !== original) item = item.parentNode
    numberFrom(item, original, part)
  }
  if (isTable(original)) resumeTable(original, part as HTMLTableElement, firstNode)
  // Without one of its own, the browser would head the rest with the word "Details".
  if (original instanceof HTMLDetailsElement)
    part.prepend(Object.assign(document.createElement('summary'), {hidden: true}))
  const title = original.getAttribute('data-continued')
  if (title !== null) part.prepend(continuedLine(title))
}

function numberFrom(item: Node | null, list: HTMLOListElement, part: Element): void {
  const numbers = knownNumbers.get(list) ?? numbersOf(list)
  knownNumbers.set(list, numbers)
  const number = item && numbers.get(item)
  if (typeof number === 'number') part.setAttribute('start', String(number))
}

// The number that the browser gives each item.
function numbersOf(list: HTMLOListElement): Map<Node, number> {
  const items = [...list.children].filter((child) => child instanceof HTMLLIElement)
  const numbers = new Map<Node, number>()
  let number = list.reversed && !list.hasAttribute('start') ? items.length : list.start
  for (const item of items) {
    if (item.hasAttribute('value')) number = item.value
    numbers.set(item, number)
    number += list.reversed ? -1 : 1
  }
  return numbers
}
