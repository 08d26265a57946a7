import {readFileSync} from 'node:fs'
import {limits, tooManyPages} from '../diagnostics/limits.js'
import {generatedFile} from '../files/package-file.js'
import type {Layout, Paginator, Section} from '../layout/types.js'
import {appendPdf} from './append.js'
import type {Browser} from './browser.js'
import type {Puppeteer} from './connect.js'
import {type Details, finishPdf, readPart} from './finish.js'

export interface PrintJob extends Details {
  /** A self-contained HTML document with an empty `.mb-pages`. */
  shell: string
  sections: Section[]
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
  const {layout, printed} = await browser.use(60 + sizeOf(job.sections) / 20_000, async (puppeteer) => {
    onProgress('Laying out the pages')
    const parts = await Promise.all(halves(job.sections).map((sections) => layOut(puppeteer, job.shell, sections)))
    const layout = joinLayouts(parts)
    performance.mark('layout')
    if (layout.faults.length > 0) {
      await Promise.all(parts.map(({close}) => close()))
      return {layout, printed: []}
    }

    onProgress(`Printing ${layout.pages} ${layout.pages === 1 ? 'page' : 'pages'}`)
    const ids = new Set(layout.places.map(([id]) => id))
    const links = parts.length > 1 ? job.sections.flatMap(({html}) => [...html.matchAll(/ href="#([^"]+)"/g)]) : []
    const linked = [...new Set(links.map(([, id = '']) => id))].filter((id) => ids.has(id))
    let nextPage = 1
    const printing = parts.map(async ({tab, layout: {pages}, close}) => {
      const firstPage = nextPage
      nextPage += pages
      if (parts.length > 1)
        await tab.evaluate((...book) => musterbook.joinBook(...book), firstPage, layout.places, linked)
      const bytes = await print(tab)
      return (await Promise.all([readPart(bytes, pages), close()]))[0]
    })
    return {layout, printed: await Promise.all(printing)}
  })
  performance.mark('print')
  return {layout, pdf: printed.length > 0 ? await finishPdf(printed.reduce(appendPdf), job, layout) : undefined}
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

async function layOut(puppeteer: Puppeteer, shell: string, sections: Section[]) {
  // The tab that the browser opened with is ready sooner than a new one. Closing it would end some browsers.
  const isFirst = !firstTabTaken.has(puppeteer)
  firstTabTaken.add(puppeteer)
  const [first] = isFirst ? await puppeteer.pages() : []
  const tab = first ?? (await puppeteer.newPage())
  await tab.setContent(shell, {timeout: 0})
  await tab.evaluate(`${readFileSync(generatedFile('paginator.js'), 'utf8')};(${hideOffPaper})()`)
  const layout = await tab.evaluate((sections) => musterbook.paginate(sections), sections)
  return {tab, sections, layout, close: async () => first ?? tab.close()}
}

// To print once, Chromium lays the document out four times, three of them at the window's size. Those now find nothing.
function hideOffPaper(): void {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = `@media screen,(width:${innerWidth}px) and (height:${innerHeight}px){.mb-set{display:none!important}}`
}

function joinLayouts(parts: {sections: Section[]; layout: Layout}[]): Layout {
  const whole: Layout = {pages: 0, places: [], faults: []}
  let sectionsBefore = 0
  for (const {sections, layout} of parts) {
    for (const [id, {page, top}] of layout.places) whole.places.push([id, {page: whole.pages + page, top}])
    for (const fault of layout.faults) whole.faults.push({...fault, section: sectionsBefore + fault.section})
    whole.pages += layout.pages
    sectionsBefore += sections.length
  }
  if (whole.pages > limits.pages && whole.faults.length === 0) {
    whole.faults.push({section: sectionsBefore - 1, line: 1, rule: 'limit-exceeded', message: tooManyPages})
  }
  return whole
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
