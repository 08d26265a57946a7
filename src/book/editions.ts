import type {Element, ElementContent} from 'hast'
import {h} from 'hastscript'
import {sheetFor} from '../layout/paper.js'
import {contentsEntries} from './assemble/contents.js'
import type {Book, BookPart} from './book.js'
import {bundledText, type Host} from './host.js'
import {hasClass, lineOf} from './tree.js'

// The book has been cleaned already. This second guard holds in the reader's browser and in ours.
const policy =
  "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

/** One self-contained HTML file. */
export function webEdition(book: Book): string {
  const sections = book.parts.map((part) => webSection(book, part, part.blocks))
  return webDocument(book, `${sidebar(book)}<main class="mb-book">\n${sections.join('')}</main>`)
}

/** The web edition in pieces, for a preview that replaces only what changes. Blocks carry their lines. */
export function webParts(book: Book): {shell: string; sidebar: string; sections: string[]} {
  const sections = book.parts.map((part) => webSection(book, part, withLines(part)))
  return {shell: webDocument(book, '<main class="mb-book"></main>'), sidebar: sidebar(book), sections}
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
  return htmlDocument(book, 'mb-paged', css, '<div class="mb-pages"></div>')
}

export function withLines({blocks, line: firstLine}: BookPart): Element[] {
  return blocks.map((block) => {
    const dataLine = (lineOf(block) ?? firstLine) - firstLine
    return {...block, properties: {...block.properties, dataLine}}
  })
}

function webDocument(book: Book, body: string): string {
  const play = book.play()
  if (!play) return htmlDocument(book, 'mb-web', '', body)
  const data = JSON.stringify(play).replaceAll('<', '\\u003c')
  const scripts = `<script type="application/json">${data}</script><script>${bundledText(book.host, 'tracker.js')}</script>`
  return htmlDocument(book, 'mb-web', '', `${body}\n${scripts}`, `${policy}; script-src ${trackerSource(book.host)}`)
}

function sidebar(book: Book): string {
  if (book.targets.filter(({depth}) => depth > 0).length < 2) return ''
  const contents = h('nav', {ariaLabel: 'Contents'}, h('ol.mb-toc', forScreen(contentsEntries(book.targets, 3))))
  return `${book.stringify([h('details.mb-sidebar', h('summary', 'Contents'), contents)])}\n`
}

function webSection(book: Book, {kind}: BookPart, blocks: Element[]): string {
  const className = kind === 'credits' ? 'mb-chapter mb-credits' : 'mb-chapter'
  return `${book.stringify([{...h('section', {className}), children: forScreen(blocks)}])}\n`
}

// A copy without what only pages need, so that the text reads cleanly without the stylesheet too.
function forScreen(nodes: ElementContent[]): ElementContent[] {
  const kept: ElementContent[] = []
  for (const node of nodes) {
    if (node.type !== 'element') kept.push(node)
    else if (!needsPages(node)) kept.push({...node, children: forScreen(node.children)})
  }
  return kept
}

function needsPages(element: Element): boolean {
  const reference = hasClass(element, 'mb-paged-only') ? element.children[1] : element
  return reference?.type === 'element' && reference.properties.dataPageOf !== undefined
}

function htmlDocument(book: Book, className: string, css: string, body: string, allowed = policy): string {
  const head = book.stringify([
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
