// Redraws docs/pictures. A picture shows the Markdown example that stands just before it in the docs.
import {cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {visit} from 'unist-util-visit'
import {pagedShell} from '../src/book/editions.js'
import {type Book, loadBook} from '../src/build.js'
import {answerPictures} from '../src/node/pdf/pictures.js'
import {launchPrintingBrowser} from '../test/support/reader-browser.js'
import {drawEditor} from './editor-picture.js'
import {docPages, parsePage} from './examples.js'

const browser = await launchPrintingBrowser()
const folder = mkdtempSync(path.join(tmpdir(), 'musterbook-pictures-'))
cpSync('content/art', folder, {recursive: true})

for (const [name, markdown] of examples()) {
  writeFileSync(path.join(folder, 'example.md'), markdown)
  // What stands before a typed page break only sets the example up.
  await draw(name, await loadBook(path.join(folder, 'example.md')), /^::page$/m.test(markdown) ? [-1] : undefined)
}
for (const theme of ['classic', 'modern', 'ink']) await draw(theme, await loadBook('content', {theme}), [1, 7, 13])
browser.close()
rmSync(folder, {recursive: true})
await drawEditor('docs/pictures/editor.webp')

function examples(): Map<string, string> {
  const found = new Map<string, string>()
  for (const page of docPages) {
    let example: string | undefined
    visit(parsePage(page), (node) => {
      if (node.type === 'code') example = node.lang === 'md' ? node.value : undefined
      const name = node.type === 'image' && /pictures\/(.+)\.webp$/.exec(node.url)?.[1]
      if (name && example) found.set(name, example)
      if (name || node.type === 'heading') example = undefined
    })
  }
  return found
}

/** Pages side by side, cut off below the last thing on them. Page −1 is the last. */
async function draw(name: string, book: Book, chosen?: number[]): Promise<void> {
  const css = `.mb-pages { display: flex; gap: 8px; width: max-content } .mb-section-pages { display: contents }
    .mb-notice { visibility: hidden }`
  const page = await browser.newPage()
  await answerPictures(await page.createCDPSession(), book.pictures)
  await page.setContent(pagedShell({...book, css: book.css + css}))
  await page.evaluate(readFileSync('dist/lib/generated/paginator.js', 'utf8'))
  await page.evaluate(`musterbook.paginate(${JSON.stringify(book.sections)})`)
  const {width, height} = await page.evaluate((numbers) => {
    const pages = [...document.querySelectorAll('.mb-page')]
    for (const each of pages)
      if (numbers && !numbers.some((number) => pages.at(number > 0 ? number - 1 : number) === each)) each.remove()
    const blocks = [...document.querySelectorAll('[data-block]:not(.mb-notice)')]
    const whole = document.querySelector('.mb-pages')?.getBoundingClientRect() ?? new DOMRect()
    return {
      width: whole.width,
      height: Math.min(whole.height, 45 + Math.max(...blocks.map((block) => block.getBoundingClientRect().bottom)))
    }
  }, chosen)
  await page.setViewport({
    width: Math.ceil(width),
    height: Math.ceil(height),
    deviceScaleFactor: Math.min(1.5, 1800 / width)
  })
  writeFileSync(`docs/pictures/${name}.webp`, await page.screenshot({type: 'webp', quality: 82}))
}
