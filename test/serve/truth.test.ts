// PREVIEW_CHAPTERS=16 runs this on a longer book.
import {afterAll, expect, test} from 'vitest'
import {syntheticBook} from '../../bench/book.js'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {eventually} from '../support/eventually.js'
import {launchReaderBrowser} from '../support/reader-browser.js'
import {lookingAt, serve} from './support.js'

const source = syntheticBook(Number(process.env.PREVIEW_CHAPTERS ?? 1), 7, false)
const printer = useBrowser()
const screens = await Promise.all([1, 1.25, 2].map((scale) => launchReaderBrowser(scale)))
afterAll(() => Promise.all(screens.map((screen) => screen.close())))

// The PDF draws in another order than the DOM's, and has the markers and labels that CSS adds. Letters are what both hold.
const lettersOf = (text) => [...text.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '')].sort().join('')

test.each(['classic', 'modern', 'ink'])(
  'in the %s theme, each page of the preview has the text of the PDF’s, at screen scales of 100, 125 and 200%',
  async (theme) => {
    const {address} = await serve({'book/1.md': source})
    const printed = await printer.print((await load(source, {theme})).book)
    for (const screen of screens) {
      const page = await screen.newPage()
      await page.goto(`${address}?theme=${theme}`)
      await eventually(() => page.$eval('#status', (status) => status.textContent)).toMatch(/pages/)
      const shown = await lookingAt(page).inBook((view) =>
        [...view.document.querySelectorAll('.mb-page')].map((each) => each.textContent)
      )
      const scale = await page.evaluate(() => devicePixelRatio)
      const differing = printed.pages.flatMap((text, index) =>
        lettersOf(text) === lettersOf(shown[index] ?? '') ? [] : index + 1
      )
      expect({scale, pages: shown.length, differing}).toEqual({scale, pages: printed.pages.length, differing: []})
      await page.close()
    }
  }
)
