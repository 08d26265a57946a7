import {createHash} from 'node:crypto'
import {readFileSync} from 'node:fs'
import {toHtml} from 'hast-util-to-html'
import {h} from 'hastscript'
import {sheetFor} from '../layout/paper.js'
import type {Browser} from '../node/browser/start.js'
import {generatedFile} from '../node/package-file.js'
import {printPdf} from '../node/pdf/print.js'
import type {Book} from './load.js'

// The book has been cleaned already. This second guard holds in the reader's browser and in ours.
const policy =
  "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

/** One self-contained HTML file. */
export function webEdition(book: Book): string {
  const play = book.play?.()
  if (!play) return htmlDocument(book, 'mb-web', '', webBody(book))
  const {script, source} = trackerScript()
  const data = JSON.stringify(play).replaceAll('<', '\\u003c')
  const body = `${webBody(book)}\n<script type="application/json">${data}</script><script>${script}</script>`
  return htmlDocument(book, 'mb-web', '', body, `${policy}; script-src ${source}`)
}

/** The web edition's one script, and the source by which a policy allows it. */
export function trackerScript(): {script: string; source: string} {
  const script = readFileSync(generatedFile('tracker.js'), 'utf8')
  return {script, source: `'sha256-${createHash('sha256').update(script).digest('base64')}'`}
}

export function webBody(book: Book): string {
  const sidebar =
    book.contents &&
    `<details class="mb-sidebar"><summary>Contents</summary><nav aria-label="Contents">${book.contents}</nav></details>\n`
  const sections = book.sections.map(
    ({kind, html}) => `<section class="mb-chapter${kind === 'credits' ? ' mb-credits' : ''}">${html}</section>\n`
  )
  // What only pages need is left out, so that the text reads cleanly without the stylesheet too.
  return `${sidebar}<main class="mb-book">\n${sections.join('')}</main>`
    .replace(/(<[a-z\d]+(?: [\w:-]+(?:="[^"]*")?)*?) data-line="\d+"/g, '$1')
    .replace(/<span class="mb-paged-only">[^<]*<span data-page-of="[^"]*">000<\/span>\)<\/span>/g, '')
    .replace(/<(span|a) data-page-of="[^"]*"(?: href="[^"]*")?>000<\/\1>/g, '')
}

/** The document that the paginator fills with pages. */
export function pagedShell(book: Book): string {
  const {width, height, bleed, printedWidth, printedHeight} = sheetFor(book.paper, book.bleed)
  const lengths = {
    'sheet-width': printedWidth,
    'sheet-height': printedHeight,
    // A PDF measures from the bottom left, so what is cropped away lies at the top and the right.
    'edge-top': bleed + printedHeight - height,
    'edge-right': bleed + printedWidth - width,
    'edge-bottom': bleed,
    'edge-left': bleed,
    binding: bleed > 0 ? 9 : 0
  }
  const properties = Object.entries(lengths).map(([name, points]) => `--mb-${name}:${points.toFixed(3)}pt`)
  const css =
    `:root{${properties.join(';')}}@page{size:${printedWidth}pt ${printedHeight}pt!important;margin:0!important}` +
    '@media print{html,body{margin:0!important;padding:0!important;border:0!important}}'
  return htmlDocument(book, 'mb-paged', css, '<div class="mb-pages"></div>')
}

/** The PDF, or nothing if the layout fails its proof. The book's diagnostics then say where. */
export async function pdfEdition(
  book: Book,
  browser: Browser,
  onProgress?: (message: string) => void
): Promise<{bytes: Uint8Array; pages: number} | undefined> {
  const {title, author, sections, bookmarks} = book
  const job = {title, author, sections, bookmarks, shell: pagedShell(book), sheet: sheetFor(book.paper, book.bleed)}
  const {layout, pdf} = await printPdf(browser, job, onProgress)
  for (const {section, line, rule, message} of layout.faults) book.report(section, {rule, message, line})
  return pdf && {bytes: pdf, pages: layout.pages}
}

function htmlDocument(book: Book, className: string, css: string, body: string, allowed = policy): string {
  const head = toHtml([
    h('meta', {charset: 'utf-8'}),
    h('meta', {httpEquiv: 'Content-Security-Policy', content: allowed}),
    h('meta', {name: 'viewport', content: 'width=device-width, initial-scale=1'}),
    h('title', book.title),
    ...(book.author ? [h('meta', {name: 'author', content: book.author})] : []),
    ...(book.description ? [h('meta', {name: 'description', content: book.description})] : [])
  ])
  const root = `<html lang="${book.language}" class="${className}" data-paper="${book.paper}">`
  return `<!doctype html>\n${root}\n<head>${head}\n<style>${book.css}</style>${css && `<style>${css}</style>`}</head>\n<body>\n${body}\n</body>\n</html>\n`
}
