import {existsSync} from 'node:fs'
import type {Book} from '../book/book.js'
import {type Diagnostic, hasErrors, locate} from '../diagnostics/diagnostic.js'
import type {Fault} from '../layout/types.js'
import {startBrowser} from '../node/browser/start.js'
import {type BookOptions, loadBook} from '../node/load-book.js'
import {pdfEdition} from '../node/pdf/edition.js'
import {noticesFor} from './notices.js'
import type {Viewer} from './viewer.js'

export interface PreviewOptions extends BookOptions {
  browser?: string
  /** Words any failure for the author. */
  explain(error: unknown): string
}

interface Reading {
  /** Absent if it has errors. */
  book?: Book
  diagnostics: Diagnostic[]
  files: string[]
}

/** A book that is being edited, and those who are looking at it. */
export class Preview {
  readonly viewers = new Set<Viewer>()
  /** By theme, since a theme changes stat blocks' labels as well as the CSS. */
  private readonly states = new Map<string | undefined, {latest?: Book; lastGood?: Book}>()

  constructor(
    private readonly bookPath: string,
    private readonly options: PreviewOptions
  ) {}

  /** Reads the book again, once for each theme in view, and updates every viewer. */
  async refresh(): Promise<Omit<Reading, 'book'>> {
    const themes = new Set(this.viewers.size > 0 ? [...this.viewers].map(({theme}) => theme) : [undefined])
    const readings: Reading[] = []
    for (const theme of themes) {
      const reading = await this.read(theme)
      const lastGood = reading.book ?? this.states.get(theme)?.lastGood
      this.states.set(theme, {latest: reading.book, lastGood})
      const notices = noticesFor(reading.diagnostics, reading.files)
      for (const viewer of this.viewers) if (viewer.theme === theme) viewer.show(lastGood, notices)
      readings.push(reading)
    }
    return {diagnostics: readings[0]?.diagnostics ?? [], files: readings.flatMap(({files}) => files)}
  }

  reportFaults(id: string, faults: Fault[]): void {
    for (const viewer of this.viewers) viewer.reportFaults(id, faults, this.states.get(viewer.theme)?.latest)
  }

  /** The PDF of the book as it is saved now, or why there is none. */
  async print(theme: string | undefined): Promise<Uint8Array | string> {
    const {book, diagnostics} = await this.read(theme)
    if (!book) return firstError(diagnostics)
    try {
      const browser = await startBrowser({executable: this.options.browser})
      const pdf = await pdfEdition(book, browser).finally(browser.close)
      return pdf?.bytes ?? firstError(book.diagnostics)
    } catch (error) {
      return this.options.explain(error)
    }
  }

  private async read(theme = this.options.theme): Promise<Reading> {
    try {
      const book = await loadBook(this.bookPath, {...this.options, theme})
      const {diagnostics, files} = book
      return {book: hasErrors(diagnostics) ? undefined : book, diagnostics, files}
    } catch (error) {
      const message = existsSync(this.bookPath)
        ? this.options.explain(error)
        : 'This book has been moved or deleted. Put it back, or start the preview again with its new name.'
      return {diagnostics: [locate({rule: 'file-unreadable', message}, this.bookPath)], files: []}
    }
  }
}

function firstError(diagnostics: Diagnostic[]): string {
  const error = diagnostics.find(({severity}) => severity === 'error')
  return `The book has errors. ${error ? `${error.file}:${error.line}: ${error.message}` : ''}`
}
