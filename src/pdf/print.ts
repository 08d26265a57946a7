import {readFileSync} from 'node:fs'
import {generatedFile} from '../files/package-file.js'
import type {Layout, Paginator, Section} from '../layout/types.js'
import type {Browser} from './browser.js'
import {type Details, finishPdf} from './finish.js'

export interface PrintJob extends Details {
  /** A self-contained HTML document with an empty `.mb-pages`. */
  shell: string
  sections: Section[]
}

declare const musterbook: Paginator

/** Lays the book out and prints it in one call, which keeps tags and links. No PDF comes of a faulty layout. */
export async function printPdf(
  browser: Browser,
  job: PrintJob,
  onProgress: (message: string) => void = () => {}
): Promise<{layout: Layout; pdf?: Uint8Array}> {
  const size = job.sections.reduce((sum, {html}) => sum + html.length, 0)
  const {layout, printed} = await browser.use(60 + size / 20_000, async (puppeteer) => {
    onProgress('Laying out the pages')
    const page = await puppeteer.newPage()
    performance.mark('browser')
    await page.setContent(job.shell, {timeout: 0})
    await page.evaluate(readFileSync(generatedFile('paginator.js'), 'utf8'))
    const layout = await page.evaluate((sections) => musterbook.paginate(sections), job.sections)
    performance.mark('layout')
    if (layout.faults.length === 0) onProgress(`Printing ${layout.pages} ${layout.pages === 1 ? 'page' : 'pages'}`)
    const options = {preferCSSPageSize: true, printBackground: true, tagged: true, timeout: 0}
    const printed = layout.faults.length === 0 ? await page.pdf(options) : undefined
    performance.mark('print')
    await page.close()
    return {layout, printed}
  })
  return {layout, pdf: printed && (await finishPdf(printed, job, layout))}
}
