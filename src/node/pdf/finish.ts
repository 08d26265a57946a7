import {createHash} from 'node:crypto'
import type {Bookmark} from '../../book/book.js'
import type {Sheet} from '../../layout/paper.js'
import type {Layout} from '../../layout/types.js'
import {addBookmarks} from './bookmarks.js'
import {shortenNames} from './names.js'
import {addKeys, type PdfObjects, pagesOf, pdfString, writeObjects} from './objects.js'

export interface Details {
  title: string
  author?: string
  language: string
  sheet: Sheet
  bookmarks: Bookmark[]
  /** Whether the first page is the front cover, and the last the back. */
  covers?: {isFirst: boolean; isLast: boolean}
}

/** Crops the pages, adds bookmarks, drops the time and the browser's name so that builds repeat, and packs the file. */
export function finishPdf(pdf: PdfObjects, details: Details, layout: Layout): Promise<Uint8Array> {
  const {title, author, sheet} = details
  const {bodies} = pdf
  const pages = pagesOf(pdf)
  const places = new Map(layout.places)

  const box = (inset: number) =>
    `[${[inset, inset, sheet.width - inset, sheet.height - inset].map((points) => Number(points.toFixed(3))).join(' ')}]`
  const boxes = `/MediaBox ${box(0)}${sheet.bleed > 0 ? ` /BleedBox ${box(0)} /TrimBox ${box(sheet.bleed)}` : ''}`
  for (const page of pages) bodies[page] = bodies[page]?.replace(/\/MediaBox \[[^\]]*\]/, boxes) ?? ''

  shortenNames(pdf)
  addKeys(bodies, pdf.root, `/PageLabels ${pageLabels(pages.length, details)}`)
  addBookmarks(pdf, details.bookmarks, (id) => {
    const place = places.get(id)
    if (!place) return undefined
    const top = Math.min(sheet.height, sheet.printedHeight - place.top * 0.75 + 6)
    return `[${pages[place.page - 1]} 0 R /XYZ 0 ${top.toFixed(1)} null]`
  })

  const credit = author ? ` /Author ${pdfString(author)}` : ''
  bodies[pdf.info] = `<</Title ${pdfString(title)}${credit} /Creator (Musterbook) /Producer (Musterbook)>>`
  const id = createHash('sha256').update(`${title} ${author} ${pages.length}`).digest('hex').slice(0, 32)
  return writeObjects(pdf, id)
}

/** What a reader's page box shows: the number that is printed on each page, or the name of a cover. */
function pageLabels(count: number, {covers}: Details): string {
  // Each range is keyed by its first page, counted from 0.
  const ranges = new Map([[0, '/S /D']])
  if (covers?.isFirst) ranges.set(0, '/P (Cover)')
  if (covers?.isFirst && count > 1) ranges.set(1, '/S /D /St 2')
  if (covers?.isLast) ranges.set(count - 1, '/P (Back cover)')
  return `<</Nums [${[...ranges].map(([page, style]) => `${page} <<${style}>>`).join(' ')}]>>`
}
