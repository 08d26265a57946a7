import path from 'node:path'
import {loadBook, webEdition} from '../../src/build.js'
import {folderWith} from './files.js'

/** Loads Markdown as `book.md`, or an object of files as a folder of chapters. */
export async function load(source, options = {}, besideIt = {}) {
  const isText = typeof source === 'string' || Buffer.isBuffer(source)
  const folder = folderWith(isText ? {'book.md': source, ...besideIt} : source)
  return inspect(await loadBook(isText ? path.join(folder, 'book.md') : folder, {cache: false, ...options}))
}

export function inspect(book) {
  const page = webEdition(book)
  const html = page.slice(page.indexOf('<main'), page.indexOf('</main>'))
  const problems = book.diagnostics.map(({rule, line}) => `${line} ${rule}`)
  return {
    book,
    page,
    html,
    text: textOf(html),
    problems,
    messages: book.diagnostics.map(({message}) => message).join('\n')
  }
}

export function textOf(html) {
  return html
    .replace(/<\/?(?:a|b|i|em|strong|span|code|sup|small)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#x([\dA-F]+);/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)))
    .replace(/\s+/g, ' ')
    .trim()
}
