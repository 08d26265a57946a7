import {readFileSync} from 'node:fs'
import type {Picture} from '../../book/host.js'
import type {Layout, Paginator, Section} from '../../layout/types.js'
import type {Puppeteer} from '../browser/connect.js'
import {generatedFile} from '../package-file.js'
import {answerPictures} from './pictures.js'

export interface PagedDocument {
  /** An HTML document with an empty `.mb-pages`. */
  shell: string
  pictures: Map<string, Picture>
}

type Page = Awaited<ReturnType<Puppeteer['newPage']>>

declare const musterbook: Paginator

const firstTabTaken = new WeakSet<Puppeteer>()

/** A tab of the browser that sets some of a book's sections, and prints them. */
export class PrintingTab {
  layout: Layout = {pages: 0, places: [], faults: []}

  private constructor(
    private readonly page: Page,
    readonly sections: Section[],
    readonly close: () => Promise<unknown>
  ) {}

  /** @internal Puppeteer's own types do not compile in a strict project. */
  static async open(puppeteer: Puppeteer, {shell, pictures}: PagedDocument, sections: Section[]): Promise<PrintingTab> {
    // The tab that the browser opened with is ready sooner than a new one. Closing it would end some browsers.
    const isFirst = !firstTabTaken.has(puppeteer)
    firstTabTaken.add(puppeteer)
    const [first] = isFirst ? await puppeteer.pages() : []
    const page = first ?? (await puppeteer.newPage())
    await answerPictures(page, pictures)
    await page.setContent(shell, {timeout: 0})
    await page.evaluate(`${readFileSync(generatedFile('paginator.js'), 'utf8')};(${hideOffPaper})()`)
    return new PrintingTab(page, sections, async () => first ?? page.close())
  }

  get sectionCount(): number {
    return this.sections.length
  }

  async layOut(provesInPrint: boolean, firstPage: number): Promise<void> {
    const input = [this.sections, provesInPrint, firstPage] as const
    this.layout = await this.page.evaluate((...each) => musterbook.paginate(...each), ...input)
  }

  async joinBook(...book: Parameters<Paginator['joinBook']>): Promise<void> {
    await this.page.evaluate((...each) => musterbook.joinBook(...each), ...book)
  }

  async addBlankPage(): Promise<void> {
    await this.page.$eval('.mb-pages', (pages) => pages.insertAdjacentHTML('beforeend', '<div class="mb-page"></div>'))
  }

  // Puppeteer's own `pdf` reads the file back in small pieces, which is slow. Taken whole, a book of photographs would
  // cost several times its size in memory.
  async print(): Promise<Uint8Array> {
    const session = await this.page.createCDPSession()
    const options = {preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true}
    const {stream: handle = ''} = await session.send('Page.printToPDF', {...options, transferMode: 'ReturnAsStream'})
    const pieces: Buffer[] = []
    for (let isDone = false; !isDone; ) {
      const {data, base64Encoded, eof} = await session.send('IO.read', {handle, size: 4_000_000})
      pieces.push(Buffer.from(data, base64Encoded ? 'base64' : 'utf8'))
      isDone = eof
    }
    await session.send('IO.close', {handle})
    return Buffer.concat(pieces)
  }

  printedLayout(): Promise<Layout | undefined> {
    return this.page.evaluate(() => musterbook.printedLayout())
  }
}

// To print once, Chromium lays the document out four times, three of them at the window's size. Those now find nothing.
function hideOffPaper(): void {
  const style = document.head.appendChild(document.createElement('style'))
  style.textContent = `@media screen,(width:${innerWidth}px) and (height:${innerHeight}px){.mb-set{display:none!important}}`
}
