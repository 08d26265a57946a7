import type {Cut, Piece} from './block.js'
import {create, isTable} from './dom.js'

/** A copy of the part of a laid-out block that a piece covers. Whatever it repeats is marked `mb-repeat`. */
export function fragment(block: HTMLElement, {from, to}: Piece): HTMLElement {
  const range = new Range()
  range.selectNodeContents(block)
  if (from) range.setStart(...boundary(from, block))
  if (to) range.setEnd(...boundary(to, block))

  let copy: Node = range.cloneContents()
  for (let node: Node | null = range.commonAncestorContainer; node; node = node === block ? null : node.parentNode) {
    if (node instanceof Text) continue
    const shell = node.cloneNode(false)
    shell.appendChild(copy)
    copy = shell
  }

  const result = copy as HTMLElement
  const ends = to ? pairs(block, range.endContainer, result, 'lastChild') : []
  const starts = from ? pairs(block, range.startContainer, result, 'firstChild') : []
  for (const [original, part] of ends) {
    part.classList.add('mb-continues')
    holdWidths(original, part)
  }
  for (const [original, part] of starts) resume(original, part, range)
  return result
}

// A cut at the very start of an element lies before it, or an empty copy of it would stay behind.
function boundary(cut: Cut, block: HTMLElement): [Node, number] {
  let {node, offset} = cut.locate()
  while (offset === 0 && node !== block && node.parentNode) {
    const siblings = [...node.parentNode.childNodes]
    const before = siblings.slice(0, siblings.indexOf(node as ChildNode))
    offset = before.every((sibling) => sibling instanceof Text && !sibling.data.trim()) ? 0 : before.length
    node = node.parentNode
  }
  return [node, offset]
}

// The elements that a cut passes through, each with its copy.
function pairs(block: Element, container: Node, copy: Element, side: 'firstChild' | 'lastChild'): [Element, Element][] {
  const originals: Element[] = []
  for (let node: Node | null = container; node && node !== block; node = node.parentNode) {
    if (node instanceof Element) originals.unshift(node)
  }
  const result: [Element, Element][] = [[block, copy]]
  for (const original of originals) result.push([original, result.at(-1)?.[1][side] as Element])
  return result
}

function resume(original: Element, part: Element, range: Range): void {
  part.removeAttribute('id')
  part.classList.add('mb-continued')
  part.classList.remove('mb-indent', 'mb-drop-cap')

  if (original instanceof HTMLOListElement) {
    const passed = [...original.children].findIndex((item) => range.intersectsNode(item))
    part.setAttribute('start', String(original.start + passed))
  }
  if (isTable(original) && original.tHead) {
    const header = original.tHead.cloneNode(true) as Element
    header.classList.add('mb-repeat')
    part.prepend(header)
  }
  holdWidths(original, part)
  const title = original.getAttribute('data-continued')
  if (title !== null) part.prepend(continuedLine(title))
}

export function continuedLine(title: string): HTMLElement {
  return create('p', 'mb-repeat mb-continued-title', create('span', '', title), ' (continued)')
}

// Each part of a table would otherwise size its columns to its own rows.
function holdWidths(original: Element, part: Element): void {
  if (!isTable(original) || part.classList.contains('mb-held')) return
  const fullest = [...original.rows].reduce((best, row) => (row.cells.length > best.cells.length ? row : best))
  const columns = [...fullest.cells].map((cell) => {
    const column = create('col', '')
    column.style.width = `${cell.getBoundingClientRect().width / original.currentCSSZoom}px`
    return column
  })
  for (const group of part.querySelectorAll(':scope > colgroup')) group.remove()
  part.prepend(create('colgroup', '', ...columns))
  part.classList.add('mb-held')
}
