import {readFileSync} from 'node:fs'
import type {Picture} from '../../book/host.js'
import {limits, tooManyPages} from '../../diagnostics/limits.js'
import {counted} from '../../diagnostics/words.js'
import {joinLayouts} from '../../layout/join.js'
import type {Layout, Paginator, Section} from '../../layout/types.js'
import type {Puppeteer} from '../browser/connect.js'
import type {Browser} from '../browser/start.js'
import {generatedFile} from '../package-file.js'
import {appendPdf} from './append.js'
import {type Details, finishPdf, readPart} from './finish.js'
import {answerPictures} from './pictures.js'

export interface PrintJob extends Details {
  /** A self-contained HTML document with an empty `.mb-pages`. */
  shell: string
  sections: Section[]
  pictures: Map<string, Picture>
}

type Tab = Awaited<ReturnType<Puppeteer['newPage']>>

declare const musterbook: Paginator

/** Below this much HTML, about ten pages, a second tab costs more than it saves. */
const shortestHalf = 60_000

const firstTabTaken = new WeakSet<Puppeteer>()

/** Lays the book out and prints it. No PDF comes of a faulty layout. */
export async function printPdf(
  browser: Browser,
  job: PrintJob,
  onProgress: (message: string) => void = () => {}
): Promise<{layout: Layout; pdf?: Uint8Array}> {
  const {layout, parts} = await browser.use(60 + sizeOf(job.sections) / 10_000, async (puppeteer) => {
    // Proving the pages as they print saves laying them out once more. Only proving them first can mend a fault.
    const quick = await attempt(puppeteer, job, true, onProgress)
    return quick.isProved && quick.layout.faults.length === 0 ? quick : attempt(puppeteer, job, false, onProgress)
  })
  performance.mark('print')
  return {layout, pdf: layout.faults.length === 0 ? await finishPdf(parts.reduce(appendPdf), job, layout) : undefined}
}

async function attempt(
  puppeteer: Puppeteer,
  job: PrintJob,
  provesInPrint: boolean,
  onProgress: (message: string) => void
) {
  onProgress('Laying out the pages')
  const tabs = await Promise.all(
    halves(job.sections).map((sections) => layOut(puppeteer, job, sections, provesInPrint))
  )
  // The second tab could not know on which side of a spread it would start.
  const [first, second] = tabs
  if (first && second && first.layout.pages % 2 === 1) second.layout = await second.startAt(first.layout.pages + 1)
  const layout = joinLayouts(tabs)
  performance.mark('layout')
  if (layout.pages > limits.pages && layout.faults.length === 0) {
    layout.faults.push({section: job.sections.length - 1, line: 1, rule: 'limit-exceeded', message: tooManyPages})
  }
  if (layout.faults.length > 0) {
    await Promise.all(tabs.map(({close}) => close()))
    return {layout, parts: [], isProved: true}
  }

  onProgress(`Printing ${counted(layout.pages, 'page')}`)
  const ids = new Set(layout.places.map(([id]) => id))
  const links = tabs.length > 1 ? job.sections.flatMap(({html}) => [...html.matchAll(/ href="#([^"]+)"/g)]) : []
  const linked = [...new Set(links.map(([, id = '']) => id))].filter((id) => ids.has(id))
  let nextPage = 1
  const printed = await Promise.all(
    tabs.map(async ({tab, sectionCount, layout: planned, close}) => {
      const firstPage = nextPage
      nextPage += planned.pages
      if (tabs.length > 1)
        await tab.evaluate((...book) => musterbook.joinBook(...book), firstPage, layout.places, linked)
      const bytes = await print(tab)
      const [proved, part] = await Promise.all([
        tab.evaluate(() => musterbook.printedLayout()),
        readPart(bytes, planned.pages)
      ])
      await close()
      return {part, sectionCount, layout: proved ?? planned, isProved: proved !== undefined}
    })
  )
  return {
    layout: joinLayouts(printed),
    parts: printed.map(({part}) => part),
    isProved: printed.every(({isProved}) => isProved)
  }
}

// A tab works on one core. The split depends on the book alone, so that every machine gives the same bytes.
function halves(sections: Section[]): Section[][] {
  const total = sizeOf(sections)
  let size = 0
  const middle = sections.findIndex(({html}) => {
    size += html.length
    return size - html.length / 2 > total / 2
  })
  const parts = [sections.slice(0, middle), sections.slice(middle)]
  return parts.every((part) => sizeOf(part) >= shortestHalf) ? parts : [sections]
}

async function layOut(puppeteer: Puppeteer, {shell, pictures}: PrintJob, sections: Section[], provesInPrint: boolean) {
  // The tab that the browser opened with is ready sooner than a new one. Closing it would end some browsers.
  const isFirst = !firstTabTaken.has(puppeteer)
  firstTabTaken.add(puppeteer)
  const [first] = isFirst ? await puppeteer.pages() : []
  const tab = first ?? (await puppeteer.newPage())
  await answerPictures(tab, pictures)
  await tab.setContent(shell, {timeout: 0})
  await tab.evaluate(`${readFileSync(generatedFile('paginator.js'), 'utf8')};(${hideOffPaper})()`)
  const startAt = (firstPage: number) =>
    tab.evaluate((...input) => musterbook.paginate(...input), sections, provesInPrint, firstPage)
  return {
    tab,
    sectionCount: sections.length,
    layout: await startAt(1),
    startAt,
    close: async () => first ?? tab.close()
  }
}

// To print once, Chromium lays the document out four times, three of them at the window's size. Those now find nothing.
function hideOffPaper(): void {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = `@media screen,(width:${innerWidth}px) and (height:${innerHeight}px){.mb-set{display:none!important}}`
}

// Puppeteer's own `pdf` reads the file back in small pieces, which is slower than taking it whole.
async function print(tab: Tab): Promise<Uint8Array> {
  const session = await tab.createCDPSession()
  const options = {preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true}
  return Buffer.from((await session.send('Page.printToPDF', options)).data, 'base64')
}

function sizeOf(sections: Section[]): number {
  return sections.reduce((sum, {html}) => sum + html.length, 0)
}
