import type {Element} from 'hast'
import {h} from 'hastscript'
import type {Book} from '../../book/book.js'
import {bundledText} from '../../book/host.js'
import {papers, sheetOf} from '../../layout/paper.js'
import {usualBleed} from '../../settings/schema.js'
import type {Browser} from '../browser/start.js'
import {coversOf, jobFor, type Pdf, printBook} from './edition.js'
import type {PrintJob} from './print.js'

export interface PrintEdition {
  interior: Pdf
  cover: Pdf
  /** In points. */
  spine: number
}

/** Lulu asks for no text on the spine of a book of 80 pages or fewer, as it would slip round the fold. */
const narrowestLetteredSpine = spineFor(81)

/** The two files for print on demand, or nothing if a layout fails its proof. The book's diagnostics then say where. */
export async function printEdition(
  book: Book,
  browser: Browser,
  onProgress?: (message: string) => void
): Promise<PrintEdition | undefined> {
  const forPrint = {
    ...book,
    bleed: book.bleed || usualBleed,
    css: bundledText(book.host, 'themes/print.css') + book.css
  }
  const {front, back} = coversOf(book)
  const inside = [...book.parts.keys()].filter((part) => part !== front && part !== back)
  if (inside.length === 0) {
    book.report(0, {rule: 'book-empty', message: 'This book has nothing to print between its covers.'})
    return undefined
  }

  const sections = inside.flatMap((part) => book.sections[part] ?? [])
  const job = {...jobFor(forPrint), sections, isBound: true, onProgress}
  const interior = await printBook(book, browser, job, (section) => inside[section] ?? 0)
  if (!interior) return undefined

  const spine = book.spine ?? spineFor(interior.pages)
  const cover = await printBook(book, browser, coverJob(forPrint, spine), () => Math.max(0, front))
  return cover && {interior, cover, spine}
}

/** Lulu's formula for a paperback, in points: 444 pages to an inch, and 0.06 inches for the cover and its glue. */
function spineFor(pages: number): number {
  return 72 * (pages / 444 + 0.06)
}

/** One sheet with the back, the spine and the front. A cover that the book lacks is made from its settings. */
function coverJob(book: Book, spine: number): PrintJob {
  const {title, author, description} = book
  const {front, back} = coversOf(book)
  const lettering = spine >= narrowestLetteredSpine ? [h('b', title), author && h('span', author)] : []
  const panels = [
    book.parts[back]?.blocks[0] ?? plainCover('back', description && h('p', description)),
    h('div.mb-spine', lettering),
    book.parts[front]?.blocks[0] ?? plainCover('front', h('h1', title), author && h('p', author))
  ]
  const html = book.stringify(panels.map((panel) => ({...panel, properties: {...panel.properties, dataLine: 0}})))

  const {width, height} = papers[book.paper]
  const sheet = sheetOf({width: 2 * width + spine, height}, book.bleed)
  const letters = title.length + (author?.length ?? 0)
  const sizes = `--mb-trim-width:${width}pt;--mb-spine-width:${spine.toFixed(3)}pt;--mb-spine-letters:${letters}`
  const css = `${book.css}:root{${sizes}}`
  return {...jobFor({...book, css}, sheet), sections: [{kind: 'cover', title, html}], bookmarks: []}
}

function plainCover(side: 'front' | 'back', ...content: (Element | '' | undefined)[]): Element {
  return h(`section.mb-cover.mb-cover-${side}`, h('div.mb-cover-text', content))
}
