import {readFileSync} from 'node:fs'
import {getDocumentProxy} from 'unpdf'
import {afterAll} from 'vitest'
import {pagedShell} from '../../src/book/editions.js'
import {type Browser, pdfEdition, printEdition, startBrowser} from '../../src/build.js'
import {answerPictures} from '../../src/node/pdf/pictures.js'
import {launchPrintingBrowser} from './reader-browser.js'

/** Real browsers for a test file, each started when it is first needed: one to print, and one to look at pages. */
export function useBrowser() {
  let printing: Promise<Browser>
  let viewing: ReturnType<typeof launchPrintingBrowser>
  let layingOut: ReturnType<typeof newPage>
  const printer = () => (printing ??= startBrowser())
  afterAll(async () => {
    for (const browser of await Promise.all([printing, viewing])) browser?.close()
  })

  async function newPage() {
    viewing ??= launchPrintingBrowser()
    return (await viewing).newPage()
  }

  /** Opens some HTML, and gives the page to `work`. A failed assertion there leaves the browser running. */
  async function withPage(html, work) {
    const page = await newPage()
    try {
      await page.setContent(html)
      return await work(page)
    } finally {
      await page.close()
    }
  }

  // A new tab is a new process, which costs more than most layouts do. So each gets a new document in the same tab.
  async function withPages(book, work) {
    layingOut ??= newPage()
    const page = await layingOut
    await page.goto('about:blank')
    const session = await page.createCDPSession()
    try {
      await page.setContent(pagedShell(book))
      await answerPictures(session, book.pictures)
      await page.evaluate(readFileSync('dist/lib/generated/paginator.js', 'utf8'))
      return await work(page, await page.evaluate((sections) => window.musterbook.paginate(sections), book.sections))
    } finally {
      await session.detach()
    }
  }

  return {
    withPage,
    printForBinding: async (book) => printEdition(book, await printer()),
    /** Lays a book out, and runs `read` in the page. */
    layOut: (book, read) => withPages(book, async (page, layout) => ({...layout, seen: await page.evaluate(read)})),
    /** Lays a book out, and photographs an element. */
    picture: (book, selector) => withPages(book, async (page) => (await page.$(selector)).screenshot()),
    async print(book, onProgress) {
      const printed = await pdfEdition(book, await printer(), onProgress)
      return printed && {bytes: printed.bytes, ...(await readPdf(printed.bytes))}
    }
  }
}

export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const {items} = await (await pdf.getPage(number)).getTextContent()
    pages.push(
      items
        .map(({str, hasEOL}) => str + (hasEOL ? ' ' : ''))
        .join('')
        .replace(/\s+/g, ' ')
    )
  }
  return {pdf, pages, text: pages.join(' ')}
}
