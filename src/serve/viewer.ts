import {randomUUID} from 'node:crypto'
import type {Book} from '../book/book.js'
import {pagedShell, webParts} from '../book/editions.js'
import type {Fault, Section} from '../layout/types.js'
import {noticesFor} from './notices.js'
import type {Edition, Notice, Update, View} from './protocol.js'

/** One open preview. It remembers what it was sent, so that only changes travel. */
export class Viewer {
  private sent?: {id: string; book: Book; shell: string; sections: Section[]}

  constructor(
    private readonly edition: Edition,
    /** In place of the book's own. */
    readonly theme: string | undefined,
    private readonly send: (update: Update) => void
  ) {}

  /** `book` is the latest that had no errors. */
  show(book: Book | undefined, notices: Notice[]): void {
    this.send({view: book && book !== this.sent?.book ? this.viewOf(book) : undefined, notices})
  }

  /** Turns faults in the layout of a view into errors of its book, unless a newer view has replaced it. */
  reportFaults(id: string, faults: Fault[], current: Book | undefined): void {
    if (this.sent?.id !== id || this.sent.book !== current) return
    const {book} = this.sent
    for (const {section, line, rule, message} of faults) book.report(section, {rule, message, line})
    this.send({notices: noticesFor(book.diagnostics, book.files)})
  }

  private viewOf(book: Book): View {
    const earlier = this.sent
    const {shell, sections} =
      this.edition === 'web' ? webView(book) : {shell: pagedShell(book), sections: book.sections}
    const id = randomUUID()
    this.sent = {id, book, shell, sections}
    return {
      id,
      name: book.name,
      title: book.title,
      shell: shell === earlier?.shell ? undefined : shell,
      sections: sections.map((section) => {
        const place = earlier?.sections.findIndex(
          ({kind, title, html}) => html === section.html && kind === section.kind && title === section.title
        )
        return place === undefined || place < 0 ? section : place
      })
    }
  }
}

function webView(book: Book) {
  const {shell, sidebar, sections} = webParts(book)
  const pieces = [`${sidebar}<main class="mb-book">`, ...sections]
  return {shell, sections: pieces.map((html): Section => ({kind: 'chapter', title: '', html}))}
}
