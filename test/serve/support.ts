import {writeFileSync} from 'node:fs'
import path from 'node:path'
import {expect, onTestFinished} from 'vitest'
import {start} from '../support/command.js'
import {folderWith} from '../support/files.js'

export const eventually = (read) => expect.poll(read, {timeout: 60_000, interval: 50})

/** Starts a command that keeps running, in a folder with these files, and waits until it is ready. */
export async function keepRunning(words, files, env) {
  const cwd = folderWith(files)
  const running = start(words, {cwd, env})
  onTestFinished(async () => {
    running.child.kill()
    await running.finished
  })
  await eventually(() => running.result.stderr).toContain('Press Ctrl-C')
  const at = (name) => path.join(cwd, name)
  return {...running, cwd, at, save: (name, content) => writeFileSync(at(name), content)}
}

export async function serve(files, words = [], env = {}) {
  const running = await keepRunning(['serve', 'book', '--port', '0', ...words], files, env)
  return {...running, address: /http:\S+/.exec(running.result.stderr)[0]}
}

/** Serves these files, and opens their preview. `inBook` runs a function with the window of the frame in sight. */
export async function openPreview(browser, files, words) {
  const server = await serve(files, words)
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(server.address)
  return {
    ...server,
    ...lookingAt(page),
    status: () => page.$eval('#status', (status) => status.textContent),
    notices: () => page.$eval('#notices', (panel) => (panel.hidden ? '' : panel.textContent)),
    choose: (view) => page.click(`label:has([value=${view}])`)
  }
}

export function lookingAt(page) {
  async function inBook(read, argument) {
    const frame = await (await page.waitForSelector('iframe:not([inert])')).contentFrame()
    return frame.evaluate(`(${read})(window, ${JSON.stringify(argument)})`)
  }
  return {page, inBook, text: () => inBook((view) => view.document.querySelector('.mb-pages, .mb-book').textContent)}
}
