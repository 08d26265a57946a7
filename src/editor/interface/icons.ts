import {flatButton, keyLabel, make} from './dom.js'

/** Strokes on a square of 20. */
const strokes = {
  add: 'M10 4v12M4 10h12',
  bold: 'M6 4h5a3 3 0 0 1 0 6H6zM6 10h6a3 3 0 0 1 0 6H6z',
  books: 'M10 5.5C8.5 4.2 6 4 3 4v11c3 0 5.5.2 7 1.5 1.5-1.3 4-1.5 7-1.5V4c-3 0-5.5.2-7 1.5zv11',
  chapters: 'M3 5h14M3 10h14M3 15h14',
  close: 'M5 5l10 10M15 5L5 15',
  download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  facing: 'M2.5 4.5h15v11h-15zM10 4.5v11',
  fit: 'M3 5v10M17 5v10M6 10h8M8 8l-2 2 2 2M12 8l2 2-2 2',
  heading: 'M5 4v12M15 4v12M5 10h10',
  help: 'M10 2.5a7.5 7.5 0 1 0 .01 0M7.8 8a2.2 2.2 0 1 1 3.3 1.9c-.7.4-1.1.8-1.1 1.6M10 14v.1',
  history: 'M3.2 11a7 7 0 1 0 1.3-5.3L3 7.5M3 3.5v4h4M10 6.5V10l2.5 2',
  italic: 'M8 4h7M5 16h7M11.5 4l-3 12',
  less: 'M4 10h12',
  link: 'M8.5 11.5l3-3M9 6l1.2-1.2a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.2 1.2a3.5 3.5 0 0 1-5-5L6 9',
  list: 'M8 5h9M8 10h9M8 15h9M3.5 5h.5M3.5 10h.5M3.5 15h.5',
  more: 'M4 10a.5.5 0 1 0 0-.01M9.5 10a.5.5 0 1 0 0-.01M15 10a.5.5 0 1 0 0-.01',
  picture: 'M3 4h14v12H3zM3 14l4.5-4.5L13 16M11 13l2.5-2.5L17 14M13 7.3h.1',
  redo: 'M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H10',
  search: 'M9 3.5a5.5 5.5 0 1 0 .01 0M13 13l4 4',
  settings: 'M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 1 0 .01 0M8 12a2 2 0 1 0 .01 0',
  table: 'M3 4h14v12H3zM3 8h14M3 12h14M8 4v12',
  undo: 'M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H10',
  unit: 'M10 2.5l6.5 2v5c0 4-3 6.7-6.5 8-3.5-1.3-6.5-4-6.5-8v-5zM10 2.5v15M3.5 9h13',
  web: 'M10 2.5a7.5 7.5 0 1 0 .01 0M2.5 10h15M10 2.5c-4 4-4 11 0 15 4-4 4-11 0-15'
}

export type IconName = keyof typeof strokes

export function icon(name: IconName): SVGElement {
  const space = 'http://www.w3.org/2000/svg'
  const drawing = document.createElementNS(space, 'svg')
  drawing.setAttribute('viewBox', '0 0 20 20')
  drawing.setAttribute('aria-hidden', 'true')
  drawing.appendChild(document.createElementNS(space, 'path')).setAttribute('d', strokes[name])
  return drawing
}

/** A button that shows its icon alone. `key` is its shortcut. */
export function iconButton(name: IconName, label: string, onclick?: () => unknown, key?: string): HTMLButtonElement {
  const title = key ? `${label} (${keyLabel(key)})` : label
  return flatButton({className: 'icon', title, ariaLabel: label, onclick}, icon(name))
}

/** A button that shows its label too, where there is room. */
export function labelledButton(
  name: IconName,
  label: string,
  onclick?: () => unknown,
  key?: string
): HTMLButtonElement {
  const made = iconButton(name, label, onclick, key)
  made.className = 'labelled'
  made.append(make('span', {}, label))
  return made
}
