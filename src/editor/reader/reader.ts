import {download, withScheme} from '../../book/assets/download.js'
import {addressesIn, fetchImages} from '../../book/assets/remote-images.js'
import type {Book} from '../../book/book.js'
import type {Drafts} from '../../book/draft/drafts.js'
import {readWhole} from '../../book/draft/whole-reading.js'
import {pagedShell, webEdition} from '../../book/editions.js'
import {toPublication} from '../../book/export.js'
import {type Manuscript, readBook} from '../../book/read.js'
import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {type ExportFormat, exporters} from '../../formats/export.js'
import {sheetFor} from '../../layout/paper.js'
import type {Fault} from '../../layout/types.js'
import {changesBetween} from '../../viewer/changes.js'
import type {Download} from '../../viewer/dom.js'
import type {View} from '../../viewer/types.js'
import {viewOf} from '../../viewer/view.js'
import {embedded} from '../embedded.js'
import {type Changes, type Content, setOrDelete, toFileName} from '../files/content.js'
import {writeZip} from '../files/zip.js'
import {hostWith} from './host.js'
import {type BookNameKind, namesIn} from './names.js'
import {ratingsIn, tryOut} from './ratings.js'
import {fromHome, home, inHome, type Reading} from './reading.js'

/** The pipeline, with the open book's files. It runs in a worker, and all that it gives is plain data. */
export class Reader {
  private readonly files = new Map<string, Content>()
  private latest?: {book: Book; drafts: Drafts; view: View; pictures: Book['pictures']}
  private reading = new AbortController()

  constructor(pageFiles: typeof embedded) {
    Object.assign(embedded, pageFiles)
  }

  /**
   * Takes what has changed since the last call. For an edit to one chapter, it gives what that changes on the pages,
   * and how long `read` may wait. Calls of the two must not overlap.
   */
  async take(changes: Changes, edition: View['edition']) {
    for (const [path, content] of changes) setOrDelete(this.files, path, content)
    const {latest} = this
    const changed = [...changes.keys()].map((path) => `/${inHome(path)}`)
    const [content] = changes.values()
    const draft = await latest?.drafts.revise(changed, () => (typeof content === 'string' ? content : undefined))
    if (!latest || !draft) return undefined
    const view = viewOf(draft.book, edition)
    this.latest = {...latest, view, pictures: draft.book.pictures}
    return {changes: changesBetween(latest.view, view), patience: draft.patience}
  }

  /** Reads the whole book, and gives what that changes. Nothing if it was interrupted. */
  async read(edition: View['edition']) {
    this.reading = new AbortController()
    const {signal} = this.reading
    const whole = await readWhole(hostWith([...this.files]), home, {}, signal).catch((error) => {
      if (!signal.aborted) throw error
    })
    if (!whole) return undefined
    const {manuscript, book, drafts} = whole
    const view = viewOf(book, edition)
    const reading: Reading = {
      title: book.title,
      language: book.language,
      settings: manuscript.settings.values,
      chapters: book.chapters.map(fromHome),
      origins: new Map(manuscript.chapters.map(({origins}, index) => [fromHome(book.chapters[index] ?? ''), origins])),
      diagnostics: book.diagnostics.map(forEditor),
      pictureSites: book.diagnostics.some(({rule}) => rule === 'asset-remote') ? pictureSites(manuscript) : undefined
    }
    const earlier = this.latest?.view
    this.latest = {book, drafts, view, pictures: book.pictures}
    return {reading, changes: changesBetween(earlier, view)}
  }

  interrupt(): void {
    this.reading.abort()
  }

  /** The book's diagnostics, with those of its layout. */
  reportFaults(faults: Fault[]): Diagnostic[] {
    const {book} = this.current()
    for (const fault of faults) book.report(fault.section, fault)
    return book.diagnostics.map(forEditor)
  }

  names(kind: BookNameKind) {
    return this.latest ? namesIn(this.latest.book, kind) : []
  }

  ratings(path: string) {
    return ratingsIn(this.current().book, inHome(path))
  }

  /** What a unit would measure in this book. */
  tryOut(directive: string) {
    return tryOut(directive, this.current().book.library.scratch())
  }

  picture(address: string): Blob {
    const picture = this.current().pictures.get(address)
    if (!picture) throw new Error('The book has no such picture.')
    return new Blob([picture.bytes as Uint8Array<ArrayBuffer>], {type: picture.type})
  }

  webEdition(): Download {
    const {book} = this.current()
    return {name: `${toFileName(book.title, 'book')}.html`, blob: new Blob([webEdition(book)], {type: 'text/html'})}
  }

  async export(format: ExportFormat): Promise<Download> {
    const {write, ending} = exporters[format]
    const written = write(toPublication(await readBook(hostWith([...this.files]), home, {everyCreature: true}), format))
    const name = toFileName(this.current().book.title, 'book') + ending
    if (typeof written === 'string') return {name, blob: new Blob([written])}
    const files = new Map(written.map((file) => [file.name, file.content]))
    return {name: `${name}.zip`, blob: new Blob([writeZip(name, files)])}
  }

  /** The pages at their true size, since a browser's PDF is not cropped afterwards as the command's is. */
  printable(): Pick<View, 'shell' | 'sections'> {
    const {book} = this.current()
    const sheet = sheetFor(book.paper, book.bleed)
    const shell = pagedShell(book, {...sheet, printedWidth: sheet.width, printedHeight: sheet.height})
    return {shell, sections: book.sections}
  }

  /** The editor's only use of the network, which runs when the author asks. */
  async fetchPictures() {
    const {chapters, reporter} = await readBook(hostWith([...this.files]), home)
    const known = new Set(reporter.diagnostics)
    const images = await fetchImages(chapters, [...this.files.keys()], download)
    return {images, failures: reporter.diagnostics.filter((each) => !known.has(each)).map(({message}) => message)}
  }

  private current() {
    if (!this.latest) throw new Error('The book has not been read yet.')
    return this.latest
  }
}

function pictureSites({chapters}: Manuscript): string[] {
  const addresses = chapters.flatMap(addressesIn).map(([address]) => withScheme(address))
  return [...new Set(addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address).host))]
}

function forEditor(diagnostic: Diagnostic): Diagnostic {
  const file = fromHome(diagnostic.file)
  if (diagnostic.rule !== 'asset-remote') return {...diagnostic, file}
  // The pipeline's own message names an option of the command.
  return {
    ...diagnostic,
    file,
    message: 'Pictures on the web are left out until they are in the book. Download them, or drop them here.'
  }
}
