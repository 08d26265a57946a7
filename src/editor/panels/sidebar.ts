import {basename} from 'pathe'
import {openBundled} from '../actions/books.js'
import {addFile, bringIn, chooseFiles, placePicture} from '../actions/bring-in.js'
import {deleteFile, moveChapter, newChapter, renameFile} from '../actions/chapters.js'
import {openHistory} from '../dialogs/history.js'
import {chapterTitle} from '../files/chapters.js'
import {endingsOf, kindOf} from '../files/content.js'
import {compareNames} from '../files/order.js'
import {button, byId, flatButton, make, refill, whenChanged} from '../interface/dom.js'
import {iconButton} from '../interface/icons.js'
import {type MenuItem, withMenu} from '../interface/menu.js'
import type {Workbench} from '../workbench.js'
import {closeDrawer, showSide} from './sides.js'

/** What a row shows. */
interface Entry {
  path: string
  title: string
  isChapter: boolean
  isOpen: boolean
  severity?: string
}

const draggedChapter = 'application/x-musterbook-chapter'

/** The book's chapters in order, and its other files. */
export function mountSidebar(bench: Workbench): void {
  const {desk, source} = bench
  const chapters = make('ol')
  const others = make('ul')
  const header = (title: string, label: string, add: () => unknown) =>
    make('header', {}, make('h2', {}, title), iconButton('add', label, add))
  byId('sidebar').append(
    header('Chapters', 'New chapter', () => newChapter(desk, source)),
    chapters,
    header('Files', 'Add files', () => addFiles(bench)),
    others,
    button('Open the sample book', () => openBundled(desk, 'sample'), 'sample')
  )

  byId('scrim').onclick = closeDrawer
  byId('sidebar').onkeydown = ({key, target}) => {
    if (key !== 'Escape' || (target as Element).closest('.menu')) return
    closeDrawer()
    source.view.focus()
  }
  desk.bookOpened.listen(closeDrawer)
  source.cursorMoved.listen(closeDrawer)

  const show = whenChanged((entries: Entry[]) => {
    const rows = (isChapter: boolean) =>
      entries.filter((entry) => entry.isChapter === isChapter).map((entry) => row(bench, entry))
    const hadFocus = byId('sidebar').matches(':focus-within')
    refill(chapters, rows(true))
    refill(others, rows(false))
    // The row that had it may have been deleted or renamed.
    if (hadFocus && document.activeElement === document.body) chapters.querySelector('button')?.focus()
  })
  desk.fileOpened.listen(() => show(entriesOf(bench)))
  desk.pipeline.updated.listen(() => show(entriesOf(bench)))
}

function entriesOf({desk}: Workbench): Entry[] {
  const {chapters, book} = desk
  const {reading} = desk.pipeline
  const others = [...book.files.keys()].filter((path) => !chapters.includes(path))
  return [...chapters, ...others.sort(compareNames)].map((path) => {
    const isChapter = chapters.includes(path)
    const severities = reading?.diagnostics.filter(({file}) => file === path).map(({severity}) => severity)
    const title = isChapter ? chapterTitle(path, book.files.get(path)) : basename(path)
    return {path, title, isChapter, isOpen: path === desk.path, severity: severities?.sort()[0]}
  })
}

function row(bench: Workbench, entry: Entry): HTMLElement {
  const {path, title, isChapter, isOpen, severity} = entry
  const {desk, source} = bench
  const more = withMenu(iconButton('more', `More for ${title}`), () => menuFor(bench, entry))
  more.name = `more ${path}`
  const open = () => {
    if (typeof desk.book.files.get(path) !== 'string') return more.click()
    desk.openFile(path)
    showSide('text')
    source.view.focus()
  }
  const main = flatButton(
    {name: path, title: path, ariaCurrent: isOpen ? 'true' : null, onclick: open},
    make('span', {}, title),
    severity && make('i', {className: severity, role: 'img', ariaLabel: `Has a problem (${severity})`})
  )
  const item = make('li', {}, main, more)
  if (isChapter) makeMovable(bench, item, path)
  return item
}

function menuFor({desk, source}: Workbench, {path, isChapter}: Entry): MenuItem[] {
  const items: MenuItem[] = []
  if (isChapter) {
    items.push({label: 'Move up', key: 'Alt-↑', run: () => moveChapter(desk, path, (now) => now - 1)})
    items.push({label: 'Move down', key: 'Alt-↓', run: () => moveChapter(desk, path, (now) => now + 1)})
  } else if (kindOf(path) === 'chapter') {
    items.push({label: 'Make it a chapter', run: () => moveChapter(desk, path, () => desk.chapters.length)})
  } else if (kindOf(path) === 'picture') {
    items.push({label: 'Place it at the cursor', run: () => placePicture(desk, source, path)})
  }
  return [
    ...items,
    {label: 'Rename…', run: () => renameFile(desk, path)},
    {label: 'History…', run: () => openHistory(desk, path)},
    {label: 'Delete', run: () => deleteFile(desk, path)}
  ]
}

function makeMovable({desk}: Workbench, item: HTMLElement, path: string): void {
  item.draggable = true
  item.ondragstart = ({dataTransfer}) => dataTransfer?.setData(draggedChapter, path)
  item.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes(draggedChapter)) return
    event.preventDefault()
    item.classList.add('target')
  }
  item.ondragleave = () => item.classList.remove('target')
  item.ondrop = ({dataTransfer}) => {
    item.classList.remove('target')
    const dragged = dataTransfer?.getData(draggedChapter) ?? ''
    if (desk.chapters.includes(dragged)) void moveChapter(desk, dragged, () => desk.chapters.indexOf(path))
  }
  item.onkeydown = (event) => {
    const step = {ArrowUp: -1, ArrowDown: 1}[event.key]
    if (!step || !event.altKey) return
    event.preventDefault()
    void moveChapter(desk, path, (now) => now + step)
  }
}

// From here a picture joins the book without being placed.
async function addFiles({desk, source}: Workbench): Promise<void> {
  const files = await chooseFiles({multiple: true, accept: endingsOf('chapter', 'data', 'picture', 'font').join()})
  const pictures = files.filter(({name}) => kindOf(name) === 'picture')
  for (const picture of pictures) await addFile(desk, picture)
  const others = files.filter((file) => !pictures.includes(file))
  await bringIn(desk, source, others)
}
