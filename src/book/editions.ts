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
  /** Whether its pictures are passed by reference. */
  linksPictures: boolean
  /** The one script that it may run, as a policy names it. */
  script?: string
}

/** What a preview has of the web edition. `paged` is the same section as the paginator gets it. */
interface Previewed {
  shell: string
  sidebar: string
  written: {paged?: string; web: string}[]
}

const blocksAtOnce = 16
const documentEnd = '\n</body>\n</html>\n'
/** The drafts of one reading share its library. They differ only in the parts whose pages change. */
const previewed = new WeakMap<Book['library'], Previewed>()

/** One self-contained HTML file. */
export function webEdition(book: Book): string {
  return [...webEditionInPieces(book)].join('')
}

/** As one string, a book of photographs would take ten times its size in memory. */
export function* webEditionInPieces(book: Book): Generator<string> {
  const {start, end} = webDocument(book, {css: sharedPictureRules(book.pictures), linksPictures: false})
  yield `${start}${sidebar(book)}<main class="mb-book">\n`
  for (const part of book.parts) yield* webSection(book, part, book.pictures)
  yield `</main>${end}`
}

/** The web edition's parts, for a preview. Blocks carry their lines, and pictures are passed by reference. */
export function webParts(book: Book): {shell: string; sidebar: string; sections: string[]} {
  const earlier = previewed.get(book.library) ?? {shell: webShell(book), sidebar: sidebar(book), written: []}
  const written = book.parts.map((part, index) => {
    const paged = book.sections[index]?.html
    const kept = earlier.written[index]
    if (kept && kept.paged === paged) return kept
    return {paged, web: [...webSection(book, {...part, blocks: withLines(part)})].join('')}
  })
  previewed.set(book.library, {...earlier, written})
  return {shell: earlier.shell, sidebar: earlier.sidebar, sections: written.map(({web}) => web)}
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
  const start = documentStart(book, {className: 'mb-paged', css, linksPictures: true})
  return `${start}<div class="mb-pages"></div>${documentEnd}`
}

/** A part as HTML for the paginator. */
export function sectionOf(part: BookPart, stringify: Book['stringify']): Book['sections'][number] {
  const {blocks: _, ...section} = part
  const blocks = withLines(part)
  // The board's marks are numbered through the book, so one new unit would change every later section.
  for (const {properties} of blocks) properties['mb-play'] = undefined
  return {...section, html: stringify(blocks)}
}

function withLines({blocks, line: firstLine}: BookPart): Element[] {
  return blocks.map((block) => {
    const dataLine = (lineOf(block) ?? firstLine) - firstLine
    return {...block, properties: {...block.properties, dataLine}}
  })
}

function webShell(book: Book): string {
  const {start, end} = webDocument(book, {linksPictures: true})
  return `${start}<main class="mb-book"></main>${end}`
}

function webDocument(book: Book, page: Omit<Page, 'className'>): {start: string; end: string} {
  const play = book.play()
  if (!play) return {start: documentStart(book, {...page, className: 'mb-web'}), end: documentEnd}
  const data = JSON.stringify(play).replaceAll('<', '\\u003c')
  const scripts = `<script type="application/json">${data}</script><script>${bundledText(book.host, 'tracker.js')}</script>`
  const css = bundledText(book.host, 'themes/board.css') + (page.css ?? '')
  const start = documentStart(book, {...page, css, className: 'mb-web', script: trackerSource(book.host)})
  return {start, end: `\n${scripts}${documentEnd}`}
}

function sidebar(book: Book): string {
  if (book.targets.filter(({depth}) => depth > 0).length < 2) return ''
  const contents = h('nav', {ariaLabel: 'Contents'}, h('ol.mb-toc', forScreen(contentsEntries(book.targets, 3))))
  return `${book.stringify([h('details.mb-sidebar', h('summary', 'Contents'), contents)])}\n`
}

function* webSection(book: Book, {kind, blocks}: BookPart, pictures?: Map<string, Picture>): Generator<string> {
  yield `<section class="mb-chapter${kind === 'credits' ? ' mb-credits' : ''}">`
  for (let first = 0; first < blocks.length; first += blocksAtOnce) {
    yield book.stringify(forScreen(blocks.slice(first, first + blocksAtOnce), pictures))
  }
  yield '</section>\n'
}

function documentStart(book: Book, page: Page): string {
  const {className, css = ''} = page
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
  return `<!doctype html>\n${root}\n<head>${head}\n<style>${book.css}</style>${css && `<style>${css}</style>`}</head>\n<body>\n`
}

// The book has been cleaned already. This second guard holds in the reader's browser and in ours.
function policyFor({linksPictures, script}: Page): string {
  const images = linksPictures ? `data: blob: ${pictureOrigin}` : 'data:'
  const policy = `default-src 'none'; img-src ${images}; font-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`
  return script ? `${policy}; script-src ${script}` : policy
}
