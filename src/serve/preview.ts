import {existsSync} from 'node:fs'
import path from 'node:path'
import type {Book} from '../book/book.js'
import type {Drafts} from '../book/draft/drafts.js'
import {readWhole} from '../book/draft/whole-reading.js'
import type {Files, Picture} from '../book/host.js'
import {tryQuietly} from '../book/source/reporter.js'
import {decodeBytes, readSource} from '../book/source/text.js'
import {type Diagnostic, hasErrors, locate} from '../diagnostics/diagnostic.js'
import {startBrowser} from '../node/browser/start.js'
import {diskFiles} from '../node/disk-files.js'
import {nodeHost} from '../node/host.js'
import type {BookOptions} from '../node/load-book.js'
import {pdfEdition} from '../node/pdf/edition.js'
import {noticesFor} from './notices.js'
import type {LayoutReport, Notice} from './protocol.js'
import {snapshotOf} from './snapshot.js'
import type {Tab} from './tab.js'

export interface PreviewOptions extends BookOptions {
  browser?: string
  /** Words any failure for the author. */
  explain(error: unknown): string
  /** Hears all that is wrong with the book, after each reading and each layout. */
  onDiagnostics(diagnostics: Diagnostic[]): void
}

interface Reading {
  /** Absent if it has errors. */
  book?: Book
  drafts?: Drafts
  diagnostics: Diagnostic[]
  notices: Notice[]
  files: string[]
}

/** A book that is being edited, and those who are looking at it. */
export class Preview {
  readonly tabs = new Set<Tab>()
  /** The files as they were when the book last had no errors. */
  private lastGood?: Files
  /** By theme, since a theme changes stat blocks' labels as well as the CSS. */
  private readonly books = new Map<string | undefined, {book?: Book; source: Files}>()
  private current?: Files
  /** The last, for each theme that was in view. */
  private readings = new Map<string | undefined, Reading>()
  private hadFaults = false

  constructor(
    private readonly bookPath: string,
    private readonly options: PreviewOptions
  ) {}

  /**
   * Reads the book again, once for each theme in view, and updates every tab. It gives the files that were read. It
   * gives up when a change overtakes it, unless a tab has nothing to show yet.
   */
  async refresh(overtaken: AbortSignal): Promise<string[]> {
    const source = snapshotOf(diskFiles)
    this.current = source
    const themes = new Set(this.tabs.size > 0 ? [...this.tabs].map(({theme}) => theme) : [undefined])
    const signal = [...this.tabs].every(({sent}) => sent) ? overtaken : undefined
    const found: typeof this.readings = new Map()
    for (const theme of themes) found.set(theme, await this.read(theme, source, signal))
    if (signal?.aborted) return []

    this.readings = found
    for (const [theme, reading] of found) {
      if (reading.book) {
        this.lastGood = source
        this.books.set(theme, {book: reading.book, source})
      }
      const book = await this.lastGoodIn(theme)
      for (const tab of this.tabs) if (tab.theme === theme) tab.show(book, reading.notices)
    }

    // A book whose layout failed is not said to be well until it has been laid out again.
    const readings = [...found.values()]
    const [first] = readings
    const awaitsLayout = this.hadFaults && first?.book && [...this.tabs].some(({edition}) => edition === 'pages')
    if (first && !awaitsLayout) this.options.onDiagnostics(first.diagnostics)
    return readings.flatMap(({files}) => files)
  }

  /** Shows an edit to one chapter at once, if it can. It then tells how long `refresh` may wait, in milliseconds. */
  async draft(changed: string[]): Promise<number | undefined> {
    const source = snapshotOf(diskFiles)
    if (this.tabs.size === 0 || this.hadFaults) return undefined

    // A link and the file that it leads to are one change.
    const files = changed.map((file) => source.realPath(file) ?? file)
    const readChapter = (file: string) => tryQuietly(() => decodeBytes(readSource(source, file)))
    let patience: number | undefined
    for (const [theme, {drafts, notices}] of this.readings) {
      const draft = await drafts?.revise(files, readChapter)
      if (!draft) return undefined
      this.lastGood = source
      this.books.set(theme, {book: draft.book, source})
      for (const tab of this.tabs) if (tab.theme === theme) tab.show(draft.book, notices)
      patience = draft.patience
    }
    return patience
  }

  /** Turns faults in a tab's layout into errors of its book, unless the files have changed since. */
  hear(tab: Tab, {version, faults}: LayoutReport): void {
    const latest = this.books.get(tab.theme)
    const {book} = tab.sent ?? {}
    if (!book || version !== tab.sent?.version || book !== latest?.book || latest.source !== this.current) return
    if (faults.length === 0 && !this.hadFaults) return
    this.hadFaults = faults.length > 0
    for (const {section, line, rule, message} of faults) book.report(section, {rule, message, line})
    tab.show(book, noticesFor(book.diagnostics, filesOf(book)))
    this.options.onDiagnostics(book.diagnostics)
  }

  /** One of those in the books that are shown. */
  picture(address: string): Picture | undefined {
    return [...this.tabs].map(({sent}) => sent?.book.pictures.get(address)).find(Boolean)
  }

  /** The PDF of the book as it is saved now, or why there is none. */
  async print(theme: string | undefined): Promise<Uint8Array | string> {
    const {book, diagnostics} = await this.read(theme, diskFiles)
    if (!book) return firstError(diagnostics)
    try {
      const browser = await startBrowser({executable: this.options.browser})
      const pdf = await pdfEdition(book, browser).finally(browser.close)
      if (book.diagnostics.length > diagnostics.length) this.options.onDiagnostics(book.diagnostics)
      return pdf?.bytes ?? firstError(book.diagnostics)
    } catch (error) {
      return this.options.explain(error)
    }
  }

  // While the book has errors, a theme that is newly picked must show the same text as the one before it.
  private async lastGoodIn(theme: string | undefined): Promise<Book | undefined> {
    const source = this.lastGood
    if (source && this.books.get(theme)?.source !== source) {
      this.books.set(theme, {book: (await this.read(theme, source)).book, source})
    }
    return this.books.get(theme)?.book
  }

  private async read(theme = this.options.theme, files: Files, signal?: AbortSignal): Promise<Reading> {
    try {
      const host = {...nodeHost(this.options), files}
      const {book, drafts} = await readWhole(host, this.bookPath, {...this.options, theme}, signal)
      const found = findings(book.diagnostics, filesOf(book))
      return hasErrors(found.diagnostics) ? found : {...found, book, drafts}
    } catch (error) {
      if (signal?.aborted) return findings([], [])
      const message = existsSync(this.bookPath)
        ? this.options.explain(error)
        : 'This book has been moved or deleted. Put it back, or start the preview again with its new name.'
      return findings([locate({rule: 'file-unreadable', message}, this.bookPath)], [])
    }
  }
}

function findings(diagnostics: Diagnostic[], files: string[]): Reading {
  return {diagnostics, files, notices: noticesFor(diagnostics, files)}
}

/** In the system's own form. */
function filesOf(book: Book): string[] {
  return book.files.map((file) => path.normalize(file))
}

function firstError(diagnostics: Diagnostic[]): string {
  const error = diagnostics.find(({severity}) => severity === 'error')
  return `The book has errors. ${error ? `${error.file}:${error.line}: ${error.message}` : ''}`
}
