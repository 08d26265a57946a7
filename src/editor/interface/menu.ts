import {flatButton, keyLabel, make, sentence} from './dom.js'

export interface MenuItem {
  label: string
  hint?: string
  key?: string
  run(): unknown
}

/** Makes a button open a menu. A string among the items heads those after it. `search` adds a box that filters them. */
export function withMenu(anchor: HTMLButtonElement, items: () => (MenuItem | string)[], search?: string) {
  anchor.ariaHasPopup = 'menu'
  anchor.addEventListener('click', () => openMenu(anchor, items(), search))
  return anchor
}

function openMenu(anchor: HTMLElement, items: (MenuItem | string)[], search?: string): void {
  const list = make('div', {role: 'menu', ariaLabel: anchor.ariaLabel})
  const box = search ? make('input', {type: 'search', placeholder: search, ariaLabel: search}) : undefined
  const menu = make('div', {className: 'menu', popover: 'auto'}, box, list)
  const returnTo = document.activeElement as HTMLElement | null
  const close = () => {
    menu.remove()
    anchor.ariaExpanded = 'false'
  }
  const choose = (item: MenuItem) => {
    close()
    returnTo?.focus()
    return item.run()
  }
  const fill = () => list.replaceChildren(...matching(items, box?.value ?? '').map((item) => rowFor(item, choose)))

  box?.addEventListener('input', fill)
  menu.addEventListener('keydown', (event) => steer(event, menu, box))
  menu.addEventListener('toggle', () => menu.matches(':popover-open') || close())
  fill()
  anchor.after(menu)
  anchor.ariaExpanded = 'true'
  menu.showPopover()
  place(menu, anchor.getBoundingClientRect())
  menu.querySelector<HTMLElement>('input, button')?.focus()
}

// Those whose label fits come before those whose hint does.
function matching(items: (MenuItem | string)[], typed: string): (MenuItem | string)[] {
  const wanted = typed.trim().toLowerCase()
  if (!wanted) return items
  const choices = items.filter((item) => typeof item !== 'string')
  const byStart = choices.filter(({label}) => label.toLowerCase().startsWith(wanted))
  const byLabel = choices.filter(({label}) => label.toLowerCase().includes(wanted))
  const byHint = choices.filter(({hint}) => hint?.toLowerCase().includes(wanted))
  return [...new Set([...byStart, ...byLabel, ...byHint])]
}

function rowFor(item: MenuItem | string, choose: (item: MenuItem) => unknown): HTMLElement {
  if (typeof item === 'string') return make('h3', {role: 'presentation'}, item)
  return flatButton(
    {role: 'menuitem', tabIndex: -1, onclick: () => choose(item)},
    make('b', {}, item.label),
    item.key && make('kbd', {}, keyLabel(item.key)),
    item.hint && sentence(item.hint, 'small')
  )
}

function steer(event: KeyboardEvent, menu: HTMLElement, box: HTMLInputElement | undefined): void {
  const stops = [...menu.querySelectorAll<HTMLElement>('input, button')]
  const here = stops.indexOf(event.target as HTMLElement)
  if (event.key === 'ArrowDown') stops[(here + 1) % stops.length]?.focus()
  else if (event.key === 'ArrowUp') stops.at(here - 1)?.focus()
  else if (event.key === 'Enter' && event.target === box) stops[1]?.click()
  else if (event.key === 'Tab') menu.hidePopover()
  else return
  event.preventDefault()
}

function place(menu: HTMLElement, anchor: DOMRect): void {
  const gap = 6
  const left = Math.min(anchor.left, innerWidth - menu.offsetWidth - gap)
  const needed = Math.min(menu.offsetHeight, 240)
  const top = Math.min(anchor.bottom + gap, innerHeight - needed - gap)
  menu.style.inset = `${top}px auto auto ${Math.max(gap, left)}px`
  menu.style.maxHeight = `${innerHeight - top - gap}px`
}
