import type {Book} from '../book/book.js'
import {pagedShell, webParts} from '../book/editions.js'
import {sheetFor} from '../layout/paper.js'
import type {View} from './types.js'

const pixelsInPoint = 96 / 72

/** What the viewer needs of a book, as plain data that can be posted or sent. */
export function viewOf(book: Book, edition: View['edition']): View {
  const {title} = book
  if (edition === 'web') {
    const {shell, sidebar, sections: html} = webParts(book)
    const sections = book.parts.map(({blocks: _, ...part}, index) => ({...part, html: html[index] ?? ''}))
    return {edition, title, shell, sidebar, sections}
  }
  const pageWidth = sheetFor(book.paper, book.bleed).printedWidth * pixelsInPoint
  // Every page is set again in a new shell, so it leaves out what none of them shows.
  const shell = pagedShell({...book, title: '', author: undefined, description: undefined})
  return {edition, title, pageWidth, shell, sections: book.sections}
}
