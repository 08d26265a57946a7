import type {BookFiles} from '../files/content.js'
import {type BookRecord, database, under, write} from './database.js'
import {newStamp} from './save.js'
import {StoredBook} from './stored-book.js'

/** All of an author's books. Those that this tab has opened stay in memory, so they outlast a store that fails. */
export class Shelf {
  private readonly books = new Map<string, StoredBook>()

  /** Books with changes that closing the tab would lose. */
  get unsaved(): StoredBook[] {
    return [...this.books.values()].filter((book) => !book.isSaved)
  }

  /** The most recently opened first, with those in the bin. */
  async list(): Promise<BookRecord[]> {
    const stored = await database()
      .then((store) => store.getAll('books'))
      // The open book's next save says what is wrong with the store.
      .catch(() => [])
    const records = new Map(stored.map((record) => [record.id, record]))
    for (const [id, {record}] of this.books) records.set(id, record)
    return [...records.values()].sort((left, right) => right.opened - left.opened)
  }

  /** `hasCopy` says that these very files exist outside the browser too. */
  add(files: BookFiles, {hasCopy, id = newStamp()}: {hasCopy: boolean; id?: string}): StoredBook {
    const book = new StoredBook({id, title: 'Untitled', opened: Date.now(), changed: 0, copied: 0}, [])
    this.books.set(book.record.id, book)
    book.change(files)
    if (hasCopy) book.note({copied: book.record.changed})
    return book
  }

  async open(record: BookRecord): Promise<StoredBook> {
    const book = this.books.get(record.id) ?? new StoredBook(record, await storedFiles(record.id))
    this.books.set(record.id, book)
    return book
  }

  /** Removes a book and all its versions for good. */
  async destroy(id: string): Promise<void> {
    await this.books.get(id)?.save()
    await write(async (writing) => {
      await writing.objectStore('books').delete(id)
      await writing.objectStore('files').delete(under(id))
      await writing.objectStore('versions').delete(under(id))
    })
    this.books.delete(id)
  }
}

async function storedFiles(id: string) {
  return (await database()).getAll('files', under(id))
}
