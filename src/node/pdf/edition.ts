import type {Book} from '../../book/book.js'
import {pagedShell} from '../../book/editions.js'
import {hasClass} from '../../book/tree.js'
import {sheetFor} from '../../layout/paper.js'
import type {Browser} from '../browser/start.js'
import {type PrintJob, printPdf} from './print.js'

export interface Pdf {
  bytes: Uint8Array
  pages: number
}

const unfinished =
  'This browser writes PDFs in a form that Musterbook does not know, so the PDF is as the browser wrote it: larger, ' +
  'with no bookmarks, and perhaps 2 mm too wide and tall. Name another browser with `--browser`.'

/** The PDF, or nothing if the layout fails its proof. The book's diagnostics then say where. */
export function pdfEdition(
  book: Book,
  browser: Browser,
  onProgress?: (message: string) => void
): Promise<Pdf | undefined> {
  const {front, back} = coversOf(book)
  const covers = {isFirst: front === 0, isLast: back === book.parts.length - 1}
  return printBook(book, browser, {...jobFor(book), covers, onProgress})
}

/** The places among a book's parts of its outer covers, or -1. */
export function coversOf({parts}: Book): {front: number; back: number} {
  return {
    front: parts.findIndex(({blocks}) => hasClass(blocks[0], 'mb-cover-front')),
    back: parts.findLastIndex(({blocks}) => hasClass(blocks[0], 'mb-cover-back'))
  }
}

/** For printing the whole book. */
export function jobFor(book: Book, sheet = sheetFor(book.paper, book.bleed)): PrintJob {
  const {title, author, language, sections, bookmarks, pictures} = book
  return {title, author, language, sections, bookmarks, pictures, sheet, shell: pagedShell(book, sheet)}
}

/** Prints a job, and reports its faults. `partOf` gives the part of the book that each of the job's sections is. */
export async function printBook(
  book: Book,
  browser: Browser,
  job: PrintJob,
  partOf = (section: number) => section
): Promise<Pdf | undefined> {
  const {layout, pdf} = await printPdf(browser, job)
  for (const {section, line, rule, message} of layout.faults) book.report(partOf(section), {rule, message, line})
  if (pdf && !pdf.isFinished) book.report(0, {rule: 'pdf-unfinished', message: unfinished})
  return pdf && {bytes: pdf.bytes, pages: pdf.pages}
}
