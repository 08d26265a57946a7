import {printBook} from '../actions/print.js'
import {saveExport, saveToFolder, saveWebEdition, saveZip} from '../actions/take-out.js'
import type {Desk} from '../desk.js'
import {openBooks} from '../dialogs/books.js'
import {openGuide} from '../dialogs/guide.js'
import {openHistory} from '../dialogs/history.js'
import {openSettings} from '../dialogs/settings.js'
import {byId, flatButton, make} from '../interface/dom.js'
import {icon, iconButton, labelledButton} from '../interface/icons.js'
import {type MenuItem, withMenu} from '../interface/menu.js'
import type {Workbench} from '../workbench.js'
import {shortcuts} from './shortcuts.js'
import {sideSwitch, toggleSidebar} from './sides.js'

/** The bar at the top: which book this is, whether it is safe, and the ways out of the editor. */
export function mountMasthead(bench: Workbench): void {
  const {desk} = bench
  const title = make('h1')
  const status = withMenu(flatButton({className: 'status'}), () => copyItems(desk))
  const download = withMenu(labelledButton('download', 'Download'), () => downloadItems(desk))
  const files = iconButton('chapters', 'Chapters and files', toggleSidebar)
  download.classList.add('primary')
  files.id = 'sidebar-switch'
  byId('masthead').append(
    files,
    make('span', {className: 'brand'}, icon('unit'), 'Musterbook'),
    labelledButton('books', 'Books', () => openBooks(bench), shortcuts.books.key),
    title,
    status,
    sideSwitch(),
    labelledButton('history', 'History', () => openHistory(desk)),
    labelledButton('settings', 'Settings', () => openSettings(desk)),
    iconButton('help', 'Help', () => openGuide(Object.values(shortcuts))),
    download
  )

  desk.saving.listen(() => {
    const {state, words, advice} = safety(desk)
    title.textContent = desk.book.record.title
    document.title = `${desk.book.record.title} · Musterbook`
    Object.assign(status, {textContent: words, title: advice})
    Object.assign(status.dataset, {state, busy: !desk.book.isSaved || (state === 'safe' && desk.book.lacksCopy)})
  })
}

function safety({book, link}: Desk): {state: string; words: string; advice: string} {
  const folder = book.record.folder?.handle.name
  if (folder && !link.trouble) {
    return {state: 'safe', words: `Saved to the folder “${folder}”`, advice: 'Every change goes to the folder.'}
  }
  if (book.failure) return {state: 'unsaved', words: 'Not saved', advice: book.failure}
  if (!book.lacksCopy) return {state: 'safe', words: 'Saved', advice: 'Every change is saved in this browser at once.'}
  const advice = 'Clearing the browser’s data would delete it. Keep a copy outside.'
  return {state: 'no-copy', words: 'Saved in this browser only', advice}
}

function downloadItems(desk: Desk): (MenuItem | string)[] {
  const exports = desk.vocabulary.exports.map(({id, label}) => ({label, run: () => saveExport(desk, id)}))
  return [
    'The finished book',
    {
      label: 'PDF',
      hint: 'Choose “Save as PDF” in the print dialog. It needs no other setting.',
      key: shortcuts.print.key,
      run: () => printBook(desk)
    },
    {label: 'Web edition', hint: 'One HTML file, with a battle board.', run: () => saveWebEdition(desk)},
    'Your own copy',
    ...copyItems(desk),
    'Stat blocks for other tools',
    ...exports
  ]
}

function copyItems(desk: Desk): MenuItem[] {
  const {folder} = desk.book.record
  const zip = {
    label: 'Zip of the book',
    hint: 'Its text, pictures and settings, to open again anywhere.',
    key: folder ? undefined : shortcuts.save.key,
    run: () => saveZip(desk.book)
  }
  if (folder) {
    const hint = `The files in \`${folder.handle.name}\` stay as they are.`
    return [zip, {label: 'Stop saving to the folder', hint, run: () => desk.link.leave()}]
  }
  if (!window.showDirectoryPicker) return [zip]
  return [zip, {label: 'Save to a folder…', hint: 'Every change will go there too.', run: () => saveToFolder(desk)}]
}
