import type {Book} from '../../book/book.js'
import {pagedShell} from '../../book/editions.js'
import {sheetFor} from '../../layout/paper.js'
import type {Browser} from '../browser/start.js'
import {printPdf} from './print.js'

/** The PDF, or nothing if the layout fails its proof. The book's diagnostics then say where. */
export async function pdfEdition(
  book: Book,
  browser: Browser,
  onProgress?: (message: string) => void
): Promise<{bytes: Uint8Array; pages: number} | undefined> {
  const {title, author, sections, bookmarks, pictures} = book
  const job = {
    title,
    author,
    sections,
    bookmarks,
    pictures,
    shell: pagedShell(book),
    sheet: sheetFor(book.paper, book.bleed)
  }
  const {layout, pdf} = await printPdf(browser, job, onProgress)
  for (const {section, line, rule, message} of layout.faults) book.report(section, {rule, message, line})
  return pdf && {bytes: pdf, pages: layout.pages}
}
