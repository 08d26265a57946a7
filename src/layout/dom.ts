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
