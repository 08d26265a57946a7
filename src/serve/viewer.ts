import {randomUUID} from 'node:crypto'
import {pagedShell, webBody, webEdition} from '../book/editions.js'
import type {Book} from '../book/load.js'
import type {Fault, Section} from '../layout/types.js'
import {noticesFor} from './notices.js'
import type {Edition, Notice, Update, View} from './protocol.js'

/** One open preview. It remembers what it was sent, so that only changes travel. */
export class Viewer {
  private sent?: {id: string; book: Book; shell: string; sections: Section[]; lines: number[][]}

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
    const {book, lines} = this.sent
    for (const {section, line, rule, message} of faults) {
      book.report(section, {rule, message, line: lines[section]?.[line - 1]})
    }
    this.send({notices: noticesFor(book.diagnostics, book.files)})
  }

  private viewOf(book: Book): View {
    const earlier = this.sent
    const {shell, sections, lines} = this.edition === 'web' ? webParts(book) : pagedParts(book)
    const id = randomUUID()
    this.sent = {id, book, shell, sections, lines}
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

// A new line would change every later section of its file, so blocks are sent with their order in place of their line.
function pagedParts(book: Book) {
  const lines: number[][] = []
  const sections = book.sections.map((section) => {
    const own: number[] = []
    lines.push(own)
    const html = section.html.replace(
      /(<[a-z][^<>]*? data-line=")(\d+)/g,
      (_, start, line) => start + own.push(Number(line))
    )
    return {...section, html}
  })
  return {shell: pagedShell(book), sections, lines}
}

function webParts(book: Book) {
  const sections = webBody(book)
    .split(/(?=<section class="mb-chapter)/)
    .map((html): Section => ({kind: 'chapter', title: '', html}))
  return {shell: webEdition({...book, sections: [], contents: ''}), sections, lines: []}
}
