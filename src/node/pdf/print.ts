import {isDeepStrictEqual} from 'node:util'
import {unescapeAddress} from '../../book/address.js'
import {limits, tooManyPages} from '../../diagnostics/limits.js'
import {counted} from '../../diagnostics/words.js'
import {joinLayouts} from '../../layout/join.js'
import type {Fault, Layout, Section} from '../../layout/types.js'
import type {Connection} from '../browser/connect.js'
import type {Browser} from '../browser/start.js'
import {appendPdf} from './append.js'
import {type Division, evenHalves, halves, sizeOf} from './divide.js'
import {type Details, finishPdf} from './finish.js'
import type {PdfObjects} from './objects.js'
import {readPart} from './part.js'
import {type PagedDocument, PrintingTab} from './tab.js'

export interface PrintJob extends Details, PagedDocument {
  sections: Section[]
  /** Whether a blank page is added to make the count even. */
  isBound?: boolean
  /** Whether it is delivered as the browser writes it, with the browser's own tags. */
  isAsWritten?: boolean
  onProgress?: (message: string) => void
}

export interface Printed {
  layout: Layout
  /** Absent if the layout has faults. */
  pdf?: {bytes: Uint8Array; pages: number; isFinished: boolean}
}

/** One try at a job. */
interface Run {
  layout: Layout
  /** One for each tab. It has no objects if the file is in a form that cannot be finished. */
  parts: {bytes: Uint8Array; pages: number; objects?: PdfObjects}[]
  isProved: boolean
}

// No author sees this, as the try after a fault shares no section.
const unequalHalves: Fault = {section: 0, line: 0, rule: 'layout-failed', message: 'The halves do not meet.'}

/** Lays a book out and prints it. */
export async function printPdf(browser: Browser, job: PrintJob): Promise<Printed> {
  const print = (isAsWritten: boolean) =>
    browser.use(60 + sizeOf(job.sections) / 10_000, (connection) => printSoundly(connection, {...job, isAsWritten}))

  const {layout, parts} = await print(false)
  performance.mark('print')
  if (layout.faults.length > 0) return {layout}
  const pages = parts.reduce((sum, part) => sum + part.pages, 0)
  const objects = parts.flatMap((part) => part.objects ?? [])
  if (objects.length === parts.length) {
    return {layout, pdf: {bytes: await finishPdf(objects.reduce(appendPdf), job, layout), pages, isFinished: true}}
  }

  // A file that cannot be read cannot be joined or tagged either.
  const whole = await print(true)
  const [part] = whole.layout.faults.length > 0 ? [] : whole.parts
  return {layout: whole.layout, pdf: part && {bytes: part.bytes, pages: part.pages, isFinished: false}}
}

// Proving the pages as they print saves laying them out once more. Only proving them first can mend a fault.
async function printSoundly(connection: Connection, job: PrintJob): Promise<Run> {
  const whole = job.isAsWritten ? {groups: [job.sections]} : undefined
  const quick = await printOnce(connection, job, whole ?? evenHalves(job.sections), true)
  const isSound = quick.isProved && quick.layout.faults.length === 0
  return isSound ? quick : printOnce(connection, job, whole ?? halves(job.sections), false)
}

async function printOnce(
  connection: Connection,
  job: PrintJob,
  division: Division,
  provesInPrint: boolean
): Promise<Run> {
  job.onProgress?.('Laying out the pages')
  const tabs = await layOut(connection, job, division, provesInPrint)
  const layout = joinLayouts(tabs)
  performance.mark('layout')
  if (layout.pages > limits.pages && layout.faults.length === 0) {
    layout.faults.push({section: job.sections.length - 1, line: 0, rule: 'limit-exceeded', message: tooManyPages})
  }
  if (layout.faults.length > 0) {
    await Promise.all(tabs.map(({close}) => close()))
    return {layout, parts: [], isProved: true}
  }

  job.onProgress?.(`Printing ${counted(layout.pages, 'page')}`)
  const linked = tabs.length > 1 ? linkedIds(job.sections, layout) : []
  async function printTab(tab: PrintingTab, index: number) {
    const pagesBefore = joinLayouts(tabs.slice(0, index)).pages
    if (tabs.length > 1) await tab.call('joinBook', pagesBefore + 1, layout.places, linked)
    const needsBlank = job.isBound && tab === tabs.at(-1) && layout.pages % 2 === 1
    if (needsBlank) await tab.call('addBlankPage')
    const pages = tab.layout.pages + (needsBlank ? 1 : 0)
    const {bytes, proof, tags} = await tab.print(Boolean(job.isAsWritten))
    const reading = job.isAsWritten ? undefined : readPart({bytes, pages, tags}, job.sheet, job.language)
    const [objects] = await Promise.all([reading, tab.close()])
    return {
      bytes,
      pages,
      objects,
      sectionCount: tab.sectionCount,
      layout: proof ?? tab.layout,
      isProved: Boolean(proof)
    }
  }
  const parts = await Promise.all(tabs.map(printTab))
  return {layout: joinLayouts(parts), parts, isProved: parts.every(({isProved}) => isProved)}
}

async function layOut(connection: Connection, job: PrintJob, {groups, seam}: Division, provesInPrint: boolean) {
  const tabs = await Promise.all(
    groups.map(async (sections) => {
      const tab = await PrintingTab.open(connection, job, sections)
      await tab.layOut(provesInPrint, 1)
      return tab
    })
  )
  const [first, second] = tabs
  if (!first || !second) return tabs

  const end = seam === undefined ? undefined : await first.keep('before', seam)
  // The second tab could not know on which side of a spread it would start.
  const pagesBefore = first.layout.pages - (end?.pagesBefore ?? 0)
  if (pagesBefore % 2 === 1) await second.layOut(provesInPrint, pagesBefore + 1)
  const start = seam === undefined ? undefined : await second.keep('after', seam)
  if (end && !(end.nextPage && isDeepStrictEqual(end, start))) second.layout.faults.push(unequalHalves)
  return tabs
}

function linkedIds(sections: Section[], {places}: Layout): string[] {
  const ids = new Set(places.map(([id]) => id))
  const links = sections.flatMap(({html}) => [...html.matchAll(/ href="#(?<id>[^"]+)"/g)])
  const linked = new Set(links.map(({groups}) => unescapeAddress(groups?.id ?? '')))
  return [...linked].filter((id) => ids.has(id))
}
