import {readFileSync} from 'node:fs'
import {pathToFileURL} from 'node:url'
import type {Frame, Page} from 'puppeteer-core'
import {launchReaderBrowser} from '../test/support/reader-browser.js'
import {median} from './measure.js'
import {editPlace, pauseAfterEdit, watchFor} from './preview.js'

const address = pathToFileURL('dist/lib/generated/editor.html').href

/** Each finds a place to type in the text that follows `editPlace`. */
const places = {'a letter of prose': /(?<=\n\n)\w/, 'a letter of a unit’s name': /(?<=:unit\[)/}

/** The seconds from opening the file in a new profile, with the browser running, to the starter's pages. */
export async function timeFirstPage(rounds: number): Promise<number> {
  const seconds: number[] = []
  for (let round = 0; round < rounds; round++) {
    await inEditor(async (page) => seconds.push(Number(await page.evaluate('performance.now()')) / 1000))
  }
  return median(seconds, Number)
}

/** For each kind of key, the seconds until it is in the text, and until it is on its page. */
export function timeKeys(book: string, rounds: number): Promise<Map<string, {text: number; page: number}>> {
  const source = readFileSync(book, 'utf8')
  return inEditor(async (page) => {
    const frame = await openBook(page, book)
    const times = new Map<string, {text: number; page: number}>()
    for (const [name, place] of Object.entries(places)) {
      const offset = editPlace(source)
      const found = source.slice(offset).search(place)
      if (found < 0) continue
      await moveCursor(page, source.slice(0, offset + found))
      let mark = `Q${times.size}`
      await page.keyboard.type(mark)
      const samples: {text: number; page: number}[] = []
      for (let round = 0; round < rounds; round++) {
        await pauseAfterEdit()
        mark += 'x'
        samples.push(await timeKey(page, frame, mark))
      }
      times.set(name, {text: median(samples, ({text}) => text).text, page: median(samples, (each) => each.page).page})
    }
    return times
  })
}

async function timeKey(page: Page, frame: Frame, mark: string) {
  await frame.evaluate(watchFor(mark))
  await page.evaluate(`void (window.typed = new Promise((resolve) => addEventListener('keydown', () => {
    const pressed = Date.now()
    addEventListener('input', () => requestAnimationFrame(() => setTimeout(() => resolve([pressed, Date.now()]))), {once: true})
  }, {once: true, capture: true})))`)
  await page.keyboard.press('x')
  const shown = Number(await frame.evaluate('shown'))
  const [pressed = 0, typed = 0] = (await page.evaluate('typed')) as number[]
  return {text: (typed - pressed) / 1000, page: (shown - pressed) / 1000}
}

async function inEditor<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await launchReaderBrowser(1, {isolatesFrames: true})
  try {
    const page = await browser.newPage()
    page.setDefaultTimeout(0)
    await page.goto(address)
    await page.waitForSelector('#page-count:not(:empty)')
    return await work(page)
  } finally {
    await browser.close()
  }
}

async function openBook(page: Page, book: string): Promise<Frame> {
  const before = await page.$eval('#page-count', (count) => count.textContent)
  await page.click('[aria-label=Books]')
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.locator('::-p-text(Open a zip)').click()])
  await chooser.accept([book])
  await page.waitForFunction(`document.querySelector('#page-count').textContent !== '${before}'`)
  return (await (await page.waitForSelector('iframe:not([inert])'))?.contentFrame()) as Frame
}

async function moveCursor(page: Page, textBefore: string): Promise<void> {
  const lines = textBefore.split('\n')
  await page.focus('.cm-content')
  for (const key of ['Control', 'Alt', 'g'] as const) await page.keyboard.down(key)
  for (const key of ['g', 'Alt', 'Control'] as const) await page.keyboard.up(key)
  await page.keyboard.type(`${lines.length}:${lines.at(-1)?.length}\n`)
}
