export type Child = Node | string | false | undefined

/** An element with these properties and children. Strings become text nodes, so a name can never be markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children.filter((child) => child !== false && child !== undefined))
  return element
}

/** Replaces an element's children. If the focus was among them, it goes to the new one with the same `name`. */
export function refill(parent: HTMLElement, children: Node[]): void {
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute('name')
  parent.replaceChildren(...children)
  if (focused) parent.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus()
}
