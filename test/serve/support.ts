import {mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {afterAll, onTestFinished} from 'vitest'
import {start} from '../support/command.js'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'

/** Starts a command that keeps running, in a folder with these files, and waits until it is ready. */
export function keepRunning(words, files, env) {
  return runUntil(onTestFinished, words, {cwd: folderWith(files), env})
}

async function runUntil(end, words, {cwd, env}) {
  const running = start(words, {cwd, env})
  end(async () => {
    running.child.kill()
    await running.finished
  })
  await eventually(() => running.result.stderr).toContain('Press Ctrl-C')
  const at = (name) => path.join(cwd, name)
  const save = (name, content) => writeFileSync(at(name), content)
  /** Saves at one stroke. On a busy machine, the command may read the empty file with which `save` starts. */
  function replace(name, content) {
    save('.next', content)
    renameSync(at('.next'), at(name))
  }
  return {...running, cwd, at, save, replace}
}

export async function serve(files, words = [], env = {}) {
  const running = await keepRunning(['serve', 'book', '--port', '0', ...words], files, env)
  return {...running, address: /http:\S+/.exec(running.result.stderr)[0]}
}

/**
 * One server and one tab for a test file. The result saves these files in place of the last test's, and gives their
 * preview. It prints with the program `printer` in its folder, which is not there. `inBook` runs a function with the
 * window of the frame in sight.
 */
export function usePreview(browser) {
  const endings = []
  afterAll(async () => {
    for (const end of endings.toReversed()) await end()
  })
  let opening: ReturnType<typeof openPreview>

  return async function show(files) {
    opening ??= openPreview(browser, (ending) => endings.push(ending))
    const preview = await opening
    const {page, address, at, save} = preview
    for (const name of readdirSync(at('book'))) if (name !== '1.md') rmSync(at(`book/${name}`))
    save('book/1.md', 'Cleared.')
    // The address tells of the view and the theme that were picked.
    if (page.url() !== address) await page.goto(address)
    await eventually(preview.text).toContain('Cleared.')
    await eventually(preview.status).toBe('1 page')
    await eventually(preview.notices).toBe('')
    preview.result.stderr = ''
    for (const [name, content] of Object.entries(files)) save(name, content)
    return preview
  }
}

async function openPreview(browser, end) {
  const cwd = realpathSync(mkdtempSync(path.join(tmpdir(), 'mb-test-')))
  end(() => rmSync(cwd, {recursive: true}))
  mkdirSync(path.join(cwd, 'book'))
  const server = await runUntil(end, ['serve', 'book', '--port', '0', '--browser', path.join(cwd, 'printer')], {cwd})
  const page = await browser.newPage()
  return {
    ...server,
    save: server.replace,
    ...lookingAt(page),
    address: /http:\S+/.exec(server.result.stderr)[0],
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
  // A frame is replaced when the book's CSS changes.
  const text = () => inBook((view) => view.document.querySelector('.mb-pages, .mb-book').textContent).catch(() => '')
  return {page, inBook, text}
}
