import type {Element} from 'hast'
import {h} from 'hastscript'
import {sheetFor} from '../layout/paper.js'
import {isRightToLeft} from '../settings/direction.js'
import {pictureOrigin} from './address.js'
import {contentsEntries} from './assemble/contents.js'
import type {Book, BookPart} from './book.js'
import {forScreen, sharedPictureRules} from './for-screen.js'
import {bundledText, type Host, type Picture} from './host.js'
import {lineOf} from './tree.js'

interface Page {
  className: string
  css?: string
  body: string
  /** Whether its pictures are passed by reference. */
  linksPictures: boolean
  /** The one script that it may run, as a policy names it. */
  script?: string
}

/** One self-contained HTML file. */
export function webEdition(book: Book): string {
  const sections = book.parts.map((part) => webSection(book, part, part.blocks, book.pictures))
  const body = `${sidebar(book)}<main class="mb-book">\n${sections.join('')}</main>`
  return webDocument(book, {body, css: sharedPictureRules(book.pictures), linksPictures: false})
}

/** The web edition in pieces, for a preview. Blocks carry their lines, and pictures are passed by reference. */
export function webParts(book: Book): {shell: string; sidebar: string; sections: string[]} {
  const sections = book.parts.map((part) => webSection(book, part, withLines(part)))
  const shell = webDocument(book, {body: '<main class="mb-book"></main>', linksPictures: true})
  return {shell, sidebar: sidebar(book), sections}
}

/** The source by which a policy allows the web edition's one script. */
export function trackerSource(host: Host): string {
  return `'sha256-${bundledText(host, 'tracker.sha256')}'`
}

/** The document that the paginator fills with pages. */
export function pagedShell(book: Book, sheet = sheetFor(book.paper, book.bleed)): string {
  const {width, height, bleed, printedWidth, printedHeight} = sheet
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
  return htmlDocument(book, {className: 'mb-paged', css, body: '<div class="mb-pages"></div>', linksPictures: true})
}

export function withLines({blocks, line: firstLine}: BookPart): Element[] {
  return blocks.map((block) => {
    const dataLine = (lineOf(block) ?? firstLine) - firstLine
    return {...block, properties: {...block.properties, dataLine}}
  })
}

function webDocument(book: Book, page: Omit<Page, 'className'>): string {
  const play = book.play()
  if (!play) return htmlDocument(book, {...page, className: 'mb-web'})
  const data = JSON.stringify(play).replaceAll('<', '\\u003c')
  const scripts = `<script type="application/json">${data}</script><script>${bundledText(book.host, 'tracker.js')}</script>`
  const body = `${page.body}\n${scripts}`
  return htmlDocument(book, {...page, className: 'mb-web', body, script: trackerSource(book.host)})
}

function sidebar(book: Book): string {
  if (book.targets.filter(({depth}) => depth > 0).length < 2) return ''
  const contents = h('nav', {ariaLabel: 'Contents'}, h('ol.mb-toc', forScreen(contentsEntries(book.targets, 3))))
  return `${book.stringify([h('details.mb-sidebar', h('summary', 'Contents'), contents)])}\n`
}

function webSection(book: Book, {kind}: BookPart, blocks: Element[], pictures?: Map<string, Picture>): string {
  const className = kind === 'credits' ? 'mb-chapter mb-credits' : 'mb-chapter'
  return `${book.stringify([{...h('section', {className}), children: forScreen(blocks, pictures)}])}\n`
}

function htmlDocument(book: Book, page: Page): string {
  const {className, css = '', body} = page
  const head = book.stringify([
    h('meta', {charset: 'utf-8'}),
    h('meta', {httpEquiv: 'Content-Security-Policy', content: policyFor(page)}),
    h('meta', {name: 'viewport', content: 'width=device-width, initial-scale=1'}),
    h('title', book.title),
    ...(book.author ? [h('meta', {name: 'author', content: book.author})] : []),
    ...(book.description ? [h('meta', {name: 'description', content: book.description})] : [])
  ])
  const direction = isRightToLeft(book.language) ? ' dir="rtl"' : ''
  const root = `<html lang="${book.language}"${direction} class="${className}" data-paper="${book.paper}">`
  return `<!doctype html>\n${root}\n<head>${head}\n<style>${book.css}</style>${css && `<style>${css}</style>`}</head>\n<body>\n${body}\n</body>\n</html>\n`
}

// The book has been cleaned already. This second guard holds in the reader's browser and in ours.
function policyFor({linksPictures, script}: Page): string {
  const images = linksPictures ? `data: blob: ${pictureOrigin}` : 'data:'
  const policy = `default-src 'none'; img-src ${images}; font-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`
  return script ? `${policy}; script-src ${script}` : policy
}
