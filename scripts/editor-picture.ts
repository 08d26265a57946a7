import {writeFileSync} from 'node:fs'
import {pathToFileURL} from 'node:url'
import {launchReaderBrowser} from '../test/support/reader-browser.js'

/** The editor as a first visit finds it, scrolled to the starter's unit. */
export async function drawEditor(file: string): Promise<void> {
  const browser = await launchReaderBrowser()
  try {
    const page = await browser.newPage()
    await page.setViewport({width: 1440, height: 860, deviceScaleFactor: 1.25})
    await page.goto(pathToFileURL('dist/lib/generated/editor.html').href)
    await page.waitForSelector('#page-count:not(:empty)')
    await page.waitForSelector('.rating')
    await page.$eval('.cm-scroller', (scroller) => {
      const heading = [...scroller.querySelectorAll<HTMLElement>('.cm-line')].find((line) =>
        line.textContent.startsWith('##')
      )
      scroller.scrollTo(0, (heading?.offsetTop ?? 0) - 12)
    })
    await page.waitForNetworkIdle()
    writeFileSync(file, await page.screenshot({type: 'webp', quality: 86}))
  } finally {
    await browser.close()
  }
}
