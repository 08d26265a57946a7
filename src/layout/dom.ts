export function create(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag)
  if (className) element.className = className
  element.append(...children)
  return element
}

/** A table whose rows were too tall to place has been turned into plain blocks, and no longer counts. */
export function isTable(element: Element): element is HTMLTableElement {
  return element instanceof HTMLTableElement && getComputedStyle(element).display === 'table'
}

export function continuedLine(title: string): HTMLElement {
  return create('p', 'mb-repeat mb-continued-title', create('span', '', title), ' (continued)')
}

/** The browser updates every range that exists at each change to the document, so there is only this one. */
export const range = new Range()

export function textNodesIn(node: Node): Text[] {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textNodesIn)
}

const boxes = 'div, section, aside, article, details, blockquote, figure, pre, ul, ol, dl, p, [style]:not(svg *)'

/** The boxes of a block that cut off some of their text, or would have to be scrolled to show it. */
export function clippedIn(block: HTMLElement): HTMLElement[] {
  return [block, ...block.querySelectorAll<HTMLElement>(boxes)].filter((box) => {
    if (getComputedStyle(box).overflow === 'visible' || box.matches('.mb-repeat')) return false
    const frame = box.getBoundingClientRect()
    return textNodesIn(box).some((text) => {
      range.selectNodeContents(text)
      return [...range.getClientRects()].some((line) => isCutOff(line, frame))
    })
  })
}

// A line's own box is taller than its letters.
function isCutOff(line: DOMRect, frame: DOMRect): boolean {
  const above = frame.top - line.top
  const below = line.bottom - frame.bottom
  const beside = Math.max(frame.left - line.left, line.right - frame.right)
  return line.width > 0 && Math.max(above, below, beside) > line.height / 3
}

/** A typed break only steers the plan, and is never put on a page. */
export function isBreak(element: Element): boolean {
  return element.matches('.mb-page-break, .mb-column-break')
}
