import type {Desk} from '../desk.js'
import {embeddedBytes} from '../embedded.js'
import {blankBook} from '../files/chapters.js'
import {readZip} from '../files/zip.js'
import {field, openForm} from '../interface/dialog.js'
import {make} from '../interface/dom.js'
import {tell} from '../interface/toast.js'
import type {SourcePane} from '../source/pane.js'
import type {BookRecord} from '../store/database.js'
import type {Shelf} from '../store/shelf.js'
import type {StoredBook} from '../store/stored-book.js'

/** The book that this tab had before a reload, or the last one opened. On a first visit, the starter. */
export async function lastBook(shelf: Shelf): Promise<StoredBook> {
  const records = (await shelf.list()).filter(({deleted}) => !deleted)
  const last = records.find(({id}) => id === history.state) ?? records[0]
  return last ? shelf.open(last) : bundledBook(shelf, 'starter')
}

export async function openBundled(desk: Desk, id: 'starter' | 'sample'): Promise<void> {
  desk.openBook(await bundledBook(desk.shelf, id))
}

/** The author's own copy of a book that comes with the editor. It is made when it is first wanted. */
async function bundledBook(shelf: Shelf, id: 'starter' | 'sample'): Promise<StoredBook> {
  const known = (await shelf.list()).find((record) => record.id === id)
  if (known) return shelf.open(known)
  const {files} = readZip(embeddedBytes(`${id}.zip`))
  const book = shelf.add(files, {id, hasCopy: true})
  // The first file is the cover, which shows little of how a book is written.
  book.note({openFile: [...files.keys()].filter((path) => path.endsWith('.md')).sort()[1]})
  return book
}

export function newBook(desk: Desk, source: SourcePane): void {
  const title = make('input', {required: true, placeholder: 'The Siege of Harrow Ford'})
  openForm('New book', 'Start writing', [field('Title', title)], () => () => {
    const files = blankBook(title.value.trim())
    desk.openBook(desk.shelf.add(files, {hasCopy: false}))
    source.goTo(desk.chapters.at(-1) ?? '', Number.POSITIVE_INFINITY)
  })
}

/** Moves a book to the bin, where it stays until the author empties it. */
export async function deleteBook(desk: Desk, record: BookRecord): Promise<void> {
  const book = await desk.shelf.open(record)
  book.note({deleted: Date.now()})
  if (book === desk.book) {
    const next = (await desk.shelf.list()).find(({deleted}) => !deleted)
    desk.openBook(next ? await desk.shelf.open(next) : desk.shelf.add(blankBook('Untitled'), {hasCopy: true}))
  }
  tell(`“${record.title}” is in the bin.`, {label: 'Undo', run: () => desk.openBook(book)})
}
