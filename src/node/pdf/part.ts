import type {Sheet} from '../../layout/paper.js'
import type {Tag} from '../../layout/types.js'
import {BrowserError} from '../browser/error.js'
import {widthsIn} from './content-writer.js'
import {type PdfObjects, pagesOf, readObjects, repack} from './objects.js'
import {type Tagging, tagPage} from './tags/page.js'
import {Structure} from './tags/structure.js'

/** What one tab printed. */
export interface Part {
  bytes: Uint8Array
  pages: number
  tags: Tag[][]
}

const pixelsPerPoint = 4 / 3
/** Pages are packed on other threads. Waiting for the batch before last keeps those busy, and few pages unpacked. */
const batch = 32

/** Reads one printed part of a book, shrinks its text and tags it. It gives nothing for a form that it does not know. */
export async function readPart(part: Part, sheet: Sheet, language: string): Promise<PdfObjects | undefined> {
  const pdf = readObjects(part.bytes)
  if (!pdf) return undefined
  const {bodies} = pdf
  const pages = pagesOf(pdf)
  if (!pages.every((page) => /\/MediaBox \[.*\/Contents \d+ 0 R/s.test(bodies[page] ?? ''))) return undefined
  if (pages.length !== part.pages) {
    throw new BrowserError(
      `The browser printed ${pages.length} pages of the ${part.pages} laid out. Does the book's CSS resize the pages?`
    )
  }

  const packing: Promise<void>[] = []
  const tagging: Tagging = {
    bodies,
    structure: new Structure(pdf),
    toPixels: [pixelsPerPoint, 0, 0, -pixelsPerPoint, 0, pixelsPerPoint * sheet.printedHeight],
    widthsFor: widthsIn(bodies),
    write: (stream, content) => packing.push(repack(bodies, stream, content))
  }
  for (const [index, page] of pages.entries()) {
    tagPage(page, part.tags[index] ?? [], tagging)
    if (packing.length >= 2 * batch) await Promise.all(packing.splice(0, batch))
  }
  tagging.structure.finish(language)
  await Promise.all(packing)
  return pdf
}
