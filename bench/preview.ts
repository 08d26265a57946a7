import {spawn} from 'node:child_process'
import {readFileSync, writeFileSync} from 'node:fs'
import {setTimeout as pause} from 'node:timers/promises'
import {launchReaderBrowser} from '../test/support/reader-browser.js'
import {command, median} from './measure.js'

/** Each puts a mark into the text that follows `editPlace`. */
const edits = {
  'a word': (rest: string, mark: string) => rest.replace(/(?<=\n\n)\w+/, mark),
  'a paragraph': (rest: string, mark: string) => rest.replace(/(?<=\n\n)(?=\w)/, `${mark} is new.\n\n`),
  'a heading and a paragraph': (rest: string, mark: string) => `\n## ${mark}\n\nNew words.\n${rest}`,
  'a unit': (rest: string, mark: string) => rest.replace(/(?<=:unit\[)[^\]]+/, mark),
  'a chapter’s title': (rest: string, mark: string) => rest.replace(/(?<=\n# ).+/, mark)
}

/** In the eighth chapter, which is the same in books of any length. */
export function editPlace(source: string): number {
  return source.indexOf('\n## ', source.indexOf('\n# Chapter 8\n'))
}

/** Outlasts the whole reading that follows an edit. It is the same for every book, as a longer rest slows the next edit. */
export function pauseAfterEdit(): Promise<void> {
  return pause(6000)
}

/**
 * A script for the viewer's frame. Its `shown` gives the time of the first frame of the screen that has the mark on a
 * page. `settled` is then the time of the last such change, since a rough one is followed by a new layout.
 */
export const watchFor = (mark: string) => `void (window.shown = new Promise((resolve) => {
  window.observer?.disconnect()
  window.observer = new MutationObserver((changes) => {
    const pages = new Set(changes.map(({target}) => target.closest?.('.mb-set, .mb-web .mb-chapter, .mb-web body')))
    if (![...pages].some((each) => each?.textContent.includes('${mark}'))) return
    // Any task after this one could wait behind the layout that follows a rough change.
    requestAnimationFrame(() => resolve(window.settled = Date.now()))
  })
  observer.observe(document.querySelector('.mb-pages, .mb-web body'), {childList: true, subtree: true})
}))`

/** For each kind of edit, the seconds from saving it to seeing it on a page of `serve`. */
export async function timePreview(
  book: string,
  rounds: number
): Promise<Map<string, {shown: number; settled: number}>> {
  const source = readFileSync(book, 'utf8')
  const server = spawn(process.execPath, [command, 'serve', book, '--port', '0'], {stdio: ['ignore', 'ignore', 'pipe']})
  const address = await new Promise<string>((resolve) => {
    server.stderr.on('data', (chunk) => /http:\S+/.exec(String(chunk))?.forEach(resolve))
  })
  const browser = await launchReaderBrowser(1, {isolatesFrames: true})
  try {
    const page = await browser.newPage()
    await page.goto(address)
    await page.waitForFunction(`document.querySelector('#status').textContent.includes('page')`, {timeout: 0})
    const offset = editPlace(source)
    let rest = source.slice(offset)
    const times = new Map<string, {shown: number; settled: number}>()

    async function time(name: string, edit: (rest: string, mark: string) => string): Promise<void> {
      const frame = await (await page.$('iframe:not([inert])'))?.contentFrame()
      if (!frame) throw new Error('The preview shows no book.')
      await frame.evaluate(`document.getElementById('chapter-8').scrollIntoView()`)
      const shown: number[] = []
      const settled: number[] = []
      for (let round = 0; round < rounds; round++) {
        const mark = `Mark${times.size}n${round}`
        rest = edit(rest, mark)
        await frame.evaluate(watchFor(mark))
        const start = Date.now()
        writeFileSync(book, source.slice(0, offset) + rest)
        shown.push((Number(await frame.evaluate('shown')) - start) / 1000)
        await pauseAfterEdit()
        settled.push((Number(await frame.evaluate('settled')) - start) / 1000)
      }
      times.set(name, {shown: median(shown, Number), settled: median(settled, Number)})
    }

    for (const [name, edit] of Object.entries(edits)) await time(name, edit)
    await page.click('label:has([value=web])')
    await page.waitForFunction(`document.querySelector('#status').textContent.includes('Web')`, {timeout: 0})
    await pauseAfterEdit()
    await time('a word of the web edition', edits['a word'])
    return times
  } finally {
    await browser.close()
    server.kill()
    writeFileSync(book, source)
  }
}
