import {readFileSync} from 'node:fs'
import type {Picture} from '../../book/host.js'
import type {Layout, Printer, Printout, Seam, Section} from '../../layout/types.js'
import type {Connection, Session} from '../browser/connect.js'
import {generatedFile} from '../package-file.js'
import {answerPictures} from './pictures.js'

export interface PagedDocument {
  /** An HTML document with an empty `.mb-pages`. */
  shell: string
  pictures: Map<string, Picture>
}

const firstTabTaken = new WeakSet<Connection>()

/** A tab of the browser that sets some of a book's sections, and prints them. */
export class PrintingTab {
  layout: Layout = {pages: 0, places: [], faults: []}

  private constructor(
    private readonly session: Session,
    private readonly printerId: string | undefined,
    readonly sections: Section[],
    readonly close: () => Promise<unknown>
  ) {}

  /** @internal Puppeteer's own types do not compile in a strict project. */
  static async open(browser: Connection, {shell, pictures}: PagedDocument, sections: Section[]): Promise<PrintingTab> {
    const first = await takeFirstTab(browser)
    const {targetId} = first ?? (await browser.send('Target.createTarget', {url: 'about:blank'}))
    const session = await browser._createSession({targetId})
    const script = readFileSync(generatedFile('printer.js'), 'utf8')
    const [, , {result: printer}] = await Promise.all([
      answerPictures(session, pictures),
      session.send('Page.setDocumentContent', {frameId: targetId, html: shell}),
      session.send('Runtime.evaluate', {expression: `${script};musterbook`})
    ])
    // Closing the first tab would end some browsers.
    const close = async () => first ?? browser.send('Target.closeTarget', {targetId})
    return new PrintingTab(session, printer.objectId, sections, close)
  }

  get sectionCount(): number {
    return this.sections.length
  }

  async layOut(provesInPrint: boolean, firstPage: number): Promise<void> {
    this.layout = await this.call('paginate', this.sections, provesInPrint, firstPage)
  }

  /** Keeps only the pages on one side of a seam in a section that the other tab has too. */
  async keep(side: 'before' | 'after', share: number): Promise<Seam> {
    const {seam, layout} = await this.call('keepPages', side, share)
    this.layout = layout
    return seam
  }

  /** Calls the script in the tab. As JSON, a large result passes several times quicker than as an object. */
  async call<Name extends keyof Printer>(
    name: Name,
    ...input: Parameters<Printer[Name]>
  ): Promise<Awaited<ReturnType<Printer[Name]>>> {
    const {result, exceptionDetails} = await this.session.send('Runtime.callFunctionOn', {
      objectId: this.printerId,
      functionDeclaration: `async function (...input) { return JSON.stringify((await this.${name}(...input)) ?? null) }`,
      arguments: input.map((value) => ({value})),
      awaitPromise: true
    })
    if (exceptionDetails) throw new Error(result.description)
    return JSON.parse(result.value)
  }

  async print(generateTaggedPDF: boolean): Promise<Printout & {bytes: Uint8Array}> {
    const options = {preferCSSPageSize: true, printBackground: true, generateTaggedPDF}
    const {stream = ''} = await this.session.send('Page.printToPDF', {...options, transferMode: 'ReturnAsStream'})
    const [printout, bytes] = await Promise.all([this.call('afterPrint'), this.read(stream)])
    return {...printout, bytes}
  }

  // Taken whole, a book of photographs would cost several times its size in memory.
  private async read(handle: string): Promise<Uint8Array> {
    const {session} = this
    const pieces: Buffer[] = []
    for (let isDone = false; !isDone; ) {
      const {data, base64Encoded, eof} = await session.send('IO.read', {handle, size: 4_000_000})
      pieces.push(Buffer.from(data, base64Encoded ? 'base64' : 'utf8'))
      isDone = eof
    }
    await session.send('IO.close', {handle})
    return Buffer.concat(pieces)
  }
}

// The tab that the browser opened with is ready sooner than a new one.
async function takeFirstTab(browser: Connection): Promise<{targetId: string} | undefined> {
  if (firstTabTaken.has(browser)) return undefined
  firstTabTaken.add(browser)
  const {targetInfos} = await browser.send('Target.getTargets')
  return targetInfos.find(({type}) => type === 'page')
}
