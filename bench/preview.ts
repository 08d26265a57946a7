import {spawn} from 'node:child_process'
import {readFileSync, writeFileSync} from 'node:fs'
import {setTimeout as pause} from 'node:timers/promises'
import {launchReaderBrowser} from '../test/support/reader-browser.js'
import {command, median} from './measure.js'

/** Each puts a mark into the text that follows the middle of a book. */
const edits = {
  'a word': (rest: string, mark: string) => rest.replace(/(?<=\n\n)\w+/, mark),
  'a heading and a paragraph': (rest: string, mark: string) => `\n## ${mark}\n\nNew words.\n${rest}`,
  'a unit': (rest: string, mark: string) => rest.replace(/(?<=:unit\[)[^\]]+/, mark)
}

// It runs in the frame, and settles once the mark has been on a finished page for a frame of the screen.
const watchFor = (mark: string) => `void (window.shown = new Promise((resolve) => {
  const observer = new MutationObserver((changes) => {
    const pages = new Set(changes.map(({target}) => target.closest?.('.mb-set')))
    if (![...pages].some((each) => each?.textContent.includes('${mark}'))) return
    observer.disconnect()
    requestAnimationFrame(() => setTimeout(resolve))
  })
  observer.observe(document.querySelector('.mb-pages'), {childList: true, subtree: true})
}))`

/** For each kind of edit, the seconds from saving it in the middle of a book to seeing it on a page of `serve`. */
export async function timePreview(book: string, rounds: number): Promise<Map<string, number>> {
  const source = readFileSync(book, 'utf8')
  const server = spawn(process.execPath, [command, 'serve', book, '--port', '0'], {stdio: ['ignore', 'ignore', 'pipe']})
  const address = await new Promise<string>((resolve) => {
    server.stderr.on('data', (chunk) => /http:\S+/.exec(String(chunk))?.forEach(resolve))
  })
  const browser = await launchReaderBrowser()
  try {
    const page = await browser.newPage()
    await page.goto(address)
    await page.waitForFunction(`document.querySelector('#status').textContent.includes('page')`, {timeout: 0})
    const frame = await (await page.$('iframe'))?.contentFrame()
    if (!frame) throw new Error('The preview shows no book.')
    await frame.evaluate('scrollTo(0, document.body.scrollHeight / 2)')

    const middle = source.indexOf('\n## ', source.length / 2)
    let rest = source.slice(middle)
    const times = new Map<string, number>()
    for (const [name, edit] of Object.entries(edits)) {
      const seconds: number[] = []
      for (let round = 0; round < rounds; round++) {
        const mark = `Mark${times.size}n${round}`
        rest = edit(rest, mark)
        await frame.evaluate(watchFor(mark))
        // Long enough for the whole reading that follows an edit.
        await pause(500 + source.length / 200)
        const start = performance.now()
        writeFileSync(book, source.slice(0, middle) + rest)
        await frame.evaluate('shown')
        seconds.push((performance.now() - start) / 1000)
      }
      times.set(name, median(seconds, Number))
    }
    return times
  } finally {
    await browser.close()
    server.kill()
    writeFileSync(book, source)
  }
}
