import {spawn} from 'node:child_process'
import {readFileSync, writeFileSync} from 'node:fs'
import {setTimeout as pause} from 'node:timers/promises'
import {launchReaderBrowser} from '../test/support/reader-browser.js'
import {command, median} from './measure.js'

/** The seconds from saving a change in the middle of a book to seeing it on a laid-out page of `serve`. */
export async function timePreview(book: string, rounds: number): Promise<number> {
  const source = readFileSync(book, 'utf8')
  const server = spawn(process.execPath, [command, 'serve', book, '--port', '0'], {stdio: ['ignore', 'pipe', 'pipe']})
  const address = await new Promise<string>((resolve) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => /http:\S+\d\/?/.exec(String(chunk))?.forEach(resolve))
    }
  })
  const browser = await launchReaderBrowser()
  try {
    const page = await browser.newPage()
    await page.goto(address)
    const shown = (id: string) =>
      page.waitForFunction(
        `document.querySelector('iframe:not([inert])')?.contentDocument.getElementById('${id}')?.closest('.mb-section-pages')`
      )
    await shown('chapter-1')

    const middle = source.indexOf('\n## ', source.length / 2)
    const seconds: number[] = []
    for (let round = 0; round < rounds; round++) {
      await pause(2000)
      const start = performance.now()
      writeFileSync(book, `${source.slice(0, middle)}\n## Edit ${round}\n\nNew words.\n${source.slice(middle)}`)
      await shown(`edit-${round}`)
      seconds.push((performance.now() - start) / 1000)
    }
    return median(seconds, Number)
  } finally {
    await browser.close()
    server.kill()
    writeFileSync(book, source)
  }
}
