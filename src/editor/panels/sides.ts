import {flatButton, make} from '../interface/dom.js'

// A narrow window shows the text or the pages, and the sidebar as a drawer.
// `narrow.css` and `sidebar.css` read these marks.

export function showSide(side: 'text' | 'pages'): void {
  document.body.dataset.side = side
  closeDrawer()
  for (const each of document.querySelectorAll<HTMLButtonElement>('.side-switch button')) {
    each.ariaPressed = String(each.value === side)
  }
}

export function closeDrawer(): void {
  document.body.classList.remove('has-drawer')
}

export function openDrawer(): void {
  document.body.classList.add('has-drawer')
  document.querySelector<HTMLElement>('#sidebar [aria-current]')?.focus()
}

export function toggleSidebar(): void {
  if (document.body.classList.contains('has-drawer')) closeDrawer()
  else openDrawer()
}

export function sideSwitch(): HTMLElement {
  const choice = (value: 'text' | 'pages', label: string) =>
    flatButton({value, ariaPressed: String(value === 'text'), onclick: () => showSide(value)}, label)
  return make(
    'div',
    {className: 'side-switch', role: 'group', ariaLabel: 'Show'},
    choice('text', 'Text'),
    choice('pages', 'Pages')
  )
}
