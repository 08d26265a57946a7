import {createHash} from 'node:crypto'
import type {Bookmark} from '../../book/book.js'
import type {Sheet} from '../../layout/paper.js'
import type {Layout} from '../../layout/types.js'
import {BrowserError} from '../browser/error.js'
import {addBookmarks} from './bookmarks.js'
import {type PdfObjects, pdfString, readObjects, referenceIn, writeObjects} from './objects.js'
import {mapNewerTags, unwrapTextTags} from './tags.js'
import {joinTextRuns} from './text-runs.js'

export interface Details {
  title: string
  author?: string
  sheet: Sheet
  bookmarks: Bookmark[]
}

/** Reads one printed part of a book, and shrinks its text and tags. */
export async function readPart(printed: Uint8Array, pagesLaidOut: number): Promise<PdfObjects> {
  const pdf = readObjects(printed)
  const pages = pagesOf(pdf)
  if (pages.length !== pagesLaidOut) {
    throw new BrowserError(
      `The browser printed ${pages.length} pages of the ${pagesLaidOut} laid out. Does the book's CSS resize the pages?`
    )
  }
  const joining = joinTextRuns(pdf.bodies, pages)
  unwrapTextTags(pdf.bodies)
  await joining
  return pdf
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

  mapNewerTags(pdf)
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

function pagesOf({bodies, root}: PdfObjects): number[] {
  return pagesUnder(referenceIn(bodies[root] ?? '', 'Pages'), bodies)
}

function pagesUnder(node: number, bodies: string[]): number[] {
  const kids = /\/Kids \[([^\]]*)\]/.exec(bodies[node] ?? '')?.[1]
  return kids ? [...kids.matchAll(/(\d+) 0 R/g)].flatMap((kid) => pagesUnder(Number(kid[1]), bodies)) : [node]
}
