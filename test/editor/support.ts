import {readdirSync, readFileSync, statSync} from 'node:fs'
import {createServer} from 'node:http'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {zipSync} from 'fflate'
import {afterAll, beforeAll, onTestFinished} from 'vitest'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'
import {launchReaderBrowser} from '../support/reader-browser.js'

export const editorFile = path.resolve('dist/lib/generated/editor.html')
export const fileAddress = pathToFileURL(editorFile).href

/** Serves the editor, and these other files, at 127.0.0.1 until the test ends. `asked` lists every request. */
export async function serveEditor(others = {}) {
  const asked = []
  const server = createServer(({url, headers}, response) => {
    asked.push({url, headers})
    const body = url === '/' ? readFileSync(editorFile) : others[url]
    const type = url === '/' ? 'text/html' : 'application/octet-stream'
    response.writeHead(body ? 200 : 404, {'Content-Type': type, 'Access-Control-Allow-Origin': '*'}).end(body)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  return {address: `http://127.0.0.1:${server.address().port}/`, asked}
}

/** One Chromium for a test file. Each visit is another author's. The store is empty, or holds a book of these `files`. */
export function useChromium() {
  let browser: Awaited<ReturnType<typeof launchReaderBrowser>>
  beforeAll(async () => {
    browser = await launchReaderBrowser(1, {isolatesFrames: true})
  })
  afterAll(() => browser.close())

  return async function visit({address = fileAddress, ...options} = {}) {
    const downloads = folderWith()
    const context = await browser.createBrowserContext({downloadBehavior: {policy: 'allow', downloadPath: downloads}})
    onTestFinished(() => context.close())
    return openEditor(context, address, downloads, options)
  }
}

/** Runs in the page. The store has the first form that the editor gave it, which every later editor must open. */
function storeBook(files) {
  const opening = indexedDB.open('musterbook', 1)
  opening.onsuccess = () => opening.result.close()
  opening.onupgradeneeded = () => {
    const create = (name, keyPath) => opening.result.createObjectStore(name, {keyPath})
    create('books', 'id').put({id: 'a', title: 'Untitled', opened: 1, changed: 2, copied: 2})
    create('versions', ['book', 'path', 'time']).put({book: 'a', path: '1.md', time: 1, content: '# Older words'})
    const stored = create('files', ['book', 'path'])
    for (const [path, content] of Object.entries(files)) stored.put({book: 'a', path, content, stamp: '1-2-3'})
  }
}

/** Opens a tab, and gives the ways in which an author works in it. `prepare` runs in the page before the editor. */
export async function openEditor(context, address, downloads, {files, prepare} = {}) {
  const page = await context.newPage()
  await page.setViewport({width: 1250, height: 500})
  page.on('dialog', (dialog) => dialog.accept())
  if (prepare) await page.evaluateOnNewDocument(prepare)
  const storing = files && (await page.evaluateOnNewDocument(storeBook, files))
  await page.goto(address)
  if (storing) await page.removeScriptToEvaluateOnNewDocument(storing.identifier)
  await page.waitForSelector('#page-count:not(:empty)')
  const textsOf = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent))

  const editor = {
    page,
    context,
    textsOf,
    secondTab: (prepareIt = undefined) => openEditor(context, address, downloads, {prepare: prepareIt}),
    read: async (selector) => (await textsOf(selector)).join('\n'),
    chapters: () => textsOf('#sidebar ol span'),
    /** The open file, which must be short enough to be in sight. */
    text: () =>
      page.$$eval('.cm-line', (lines) => {
        const typed = (node) => (node.contentEditable === 'false' ? '' : node.textContent)
        return lines.map((line) => [...line.childNodes].map(typed).join('')).join('\n')
      }),
    async inBook(read) {
      const frame = await (await page.waitForSelector('iframe:not([inert])')).contentFrame()
      return frame.evaluate(read)
    },
    // A frame is replaced when the book's CSS changes.
    pages: () => editor.inBook(() => document.querySelector('.mb-pages, .mb-book').textContent).catch(() => ''),
    /** Such as `Control+z`. */
    async press(combination) {
      const keys = combination.split('+')
      for (const key of keys) await page.keyboard.down(key)
      for (const key of keys.toReversed()) await page.keyboard.up(key)
    },
    /** Each key is drawn, so only the first is pressed, and the rest are pasted. */
    async append(text) {
      await page.focus('.cm-content')
      await editor.press('Control+End')
      await page.keyboard.type(text.slice(0, 1))
      if (text.length > 1) await editor.give('paste', {}, text.slice(1))
    },
    /** Clicks the button that has this label, in the dialog or the menu if one is open. */
    async click(label) {
      const find = (wanted) => {
        const within = [...document.querySelectorAll('dialog, .menu')].at(-1) ?? document
        const labelOf = (button) => button.ariaLabel ?? (button.querySelector('b') ?? button).textContent
        return [...within.querySelectorAll('button')].find((each) => labelOf(each) === wanted && each.checkVisibility())
      }
      await (await page.waitForFunction(find, {polling: 25}, label)).click()
    },
    /** Sends files or text as the browser does for a drop or a paste. */
    give: (how, files, text = '') =>
      page.evaluate(
        (type, contents, words) => {
          const data = new DataTransfer()
          for (const [name, bytes] of contents)
            data.items.add(new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name))
          if (words) data.setData('text/plain', words)
          const event = new Event(type, {bubbles: true, cancelable: true})
          Object.assign(event, {dataTransfer: data, clipboardData: data, clientX: 0, clientY: 0})
          document.querySelector(type === 'drop' ? '#drop-zone' : '.cm-content').dispatchEvent(event)
        },
        how,
        Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('latin1')]),
        text
      ),
    /** Opens these files as a book, and waits until it has been read. */
    async openBook(files) {
      const before = await editor.read('h1')
      await editor.give('drop', {'book.zip': zipOf(files)})
      await eventually(() => editor.read('h1')).not.toMatch(new RegExp(`^(?:${before}|Untitled)$`))
    },
    saved: () => page.waitForSelector('.status[data-busy="false"]'),
    async downloaded(name) {
      const file = path.join(downloads, name)
      const isWhole = () => readdirSync(downloads).every((each) => !/\.(?:part|crdownload)$/.test(each))
      await eventually(() => isWhole() && statSync(file, {throwIfNoEntry: false})?.size > 0).toBe(true)
      return readFileSync(file)
    }
  }
  return editor
}

export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])
  return zipSync(Object.fromEntries(entries), {level})
}
