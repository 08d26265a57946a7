import type {Book} from '../book/book.js'
import {changesBetween} from '../viewer/changes.js'
import type {Edition, View} from '../viewer/types.js'
import {viewOf} from '../viewer/view.js'
import type {Notice, Update} from './protocol.js'

/** One open preview. It remembers what it was sent, so that only changes travel. */
export class Tab {
  sent?: {version: number; book: Book; view: View}

  constructor(
    readonly edition: Edition,
    /** In place of the book's own. */
    readonly theme: string | undefined,
    private readonly send: (update: Update) => void
  ) {}

  /** Without a book, it keeps the one that it shows. */
  show(book: Book | undefined, notices: Notice[]): void {
    const earlier = this.sent
    if (!book || book === earlier?.book) {
      this.send({notices})
      return
    }
    const view = viewOf(book, this.edition)
    const version = (earlier?.version ?? 0) + 1
    this.sent = {version, book, view}
    this.send({book: {version, name: book.name, changes: changesBetween(earlier?.view, view)}, notices})
  }
}
