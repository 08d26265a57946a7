import type {Key} from '../../viewer/types.js'
import {printBook} from '../actions/print.js'
import {saveZip} from '../actions/take-out.js'
import {openBooks} from '../dialogs/books.js'
import {openFind} from '../dialogs/find.js'
import {byId} from '../interface/dom.js'
import type {Workbench} from '../workbench.js'
import {openDrawer, showSide} from './sides.js'

/** The keys that work wherever the focus is. */
export const shortcuts = {
  insert: {key: 'Mod-/', label: 'Insert a block', run: () => byId('insert').click()},
  fix: {key: 'Mod-.', label: 'Fix the slip on this line', run: fixHere},
  find: {key: 'Mod-Shift-f', label: 'Find and replace in the whole book', run: openFind},
  save: {key: 'Mod-s', label: 'Save a copy', run: saveCopy},
  print: {key: 'Mod-p', label: 'Make the PDF', run: ({desk}: Workbench) => printBook(desk)},
  books: {key: 'Mod-o', label: 'Open a book', run: openBooks},
  part: {key: 'F6', label: 'Go to the files, the text or the pages', run: focusNextPart}
}

export function listenForShortcuts(bench: Workbench): void {
  const listener = (event: KeyboardEvent) => {
    if (event.altKey || !runShortcut(bench, event)) return
    event.preventDefault()
    event.stopPropagation()
  }
  addEventListener('keydown', listener, {capture: true})
}

/** Tells whether the key was one. */
export function runShortcut(bench: Workbench, {key, ctrlKey, metaKey, shiftKey}: Key): boolean {
  // On many keyboards `/` and `.` need Shift themselves.
  const shift = shiftKey && /^[a-z]$/i.test(key) ? 'Shift-' : ''
  const pressed = ctrlKey || metaKey ? `Mod-${shift}${key.toLowerCase()}` : key
  const shortcut = Object.values(shortcuts).find((each) => each.key === pressed)
  if (shortcut && !document.querySelector('dialog[open]')) void shortcut.run(bench)
  return shortcut !== undefined
}

function saveCopy({desk}: Workbench): unknown {
  return desk.book.record.folder ? desk.link.askPermission() : saveZip(desk.book)
}

async function fixHere({desk, source}: Workbench): Promise<void> {
  await desk.pipeline.caughtUp()
  const here = source.cursorLine
  const slip = desk.pipeline.reading?.diagnostics.find(
    ({file, line, fix}) => fix && file === desk.path && line === here
  )
  if (slip) source.fix(slip)
}

function focusNextPart({source}: Workbench): void {
  const focused = document.activeElement
  if (byId('text-side').contains(focused)) {
    showSide('pages')
    byId('pages').querySelector<HTMLElement>('iframe:not([inert])')?.focus()
  } else if (byId('page-side').contains(focused)) {
    openDrawer()
  } else {
    showSide('text')
    source.view.focus()
  }
}
