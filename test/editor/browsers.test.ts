import {statSync} from 'node:fs'
import path from 'node:path'
import {unzipSync} from 'fflate'
import {describe, expect, onTestFinished, test} from 'vitest'
import {call, musterbook} from '../support/command.js'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'
import {firefoxPath, launchFirefox} from '../support/firefox.js'
import {editorFile, fileAddress, openEditor, serveEditor, useChromium} from './support.js'

/** From a first visit to a book that the command accepts. */
async function writeAndKeep(editor) {
  const {page} = editor
  expect(await editor.read('h1')).toBe('Trouble at the Toll Bridge')
  expect(await editor.pages()).toContain('Angry Farmers')

  await editor.press('Control+o')
  await editor.click('New book')
  await page.keyboard.type('karn\n')
  await eventually(editor.text).toBe('# Introduction\n\n')
  await editor.append('::unit[Watch]')
  await page.keyboard.type('{base=gaurd}')
  await eventually(() => editor.read('.cm-lintRange-error')).toBe('gaurd')
  await editor.press('Control+.')
  await eventually(editor.pages).toContain('Armor Class 16')
  await eventually(() => editor.read('.rating')).toMatch(/^plays as CR \d/)

  const other = await editor.secondTab()
  await other.append('\n\nWolves.')
  await eventually(editor.text).toContain('Wolves.')
  await other.page.close()

  await page.bringToFront()
  await page.reload()
  await eventually(editor.pages).toContain('Wolves.')
  expect(await editor.read('.status')).toBe('Saved in this browser only')
  await editor.press('Control+s')
  const folder = folderWith(unzipSync(await editor.downloaded('karn.zip')))
  expect(await editor.read('.status')).toBe('Saved')
  const {code, stdout} = await call(['export', path.join(folder, 'karn'), '--format', 'md'])
  expect([code, stdout]).toEqual([0, expect.stringContaining('Watch')])
  expect(await editor.read('#toasts, #banners')).toBe('\n')
}

/** What an address changes is the worker, the frame, the store and downloads. */
async function keepFromServer(open) {
  const {address, asked} = await serveEditor()
  const editor = await open(address, {files: {'1.md': '# Ford\n'}})
  await editor.append('\nWolves.')
  await editor.saved()
  await editor.page.reload()
  await eventually(editor.pages).toContain('Wolves.')
  await editor.press('Control+s')
  expect(Object.keys(unzipSync(await editor.downloaded('ford.zip')))).toEqual(['ford/1.md'])
  expect(await editor.read('#toasts, #banners')).toBe('\n')
  expect(new Set(asked.map(({url}) => url))).toEqual(new Set(['/']))
}

describe('in Chromium', () => {
  const visit = useChromium()

  test('it works from a file', async () => writeAndKeep(await visit()))

  test('it works from a server, and asks it for nothing but the page', () =>
    keepFromServer((address, options) => visit({address, ...options})))
})

test.skipIf(!firefoxPath)('in Firefox, it works from a file and from a server', async () => {
  const downloads = folderWith()
  const firefox = await launchFirefox({
    'browser.download.dir': downloads,
    'browser.download.folderList': 2,
    'browser.download.alwaysOpenPanel': false
  })
  onTestFinished(() => firefox.close())
  await writeAndKeep(await openEditor(firefox, fileAddress, downloads))
  await keepFromServer((address, options) => openEditor(firefox, address, downloads, options))
})

test('the file is at most 5 MB, and the command writes it', async () => {
  const out = path.join(folderWith(), 'site', 'index.html')
  expect((await musterbook(['editor', '--out', out])).code).toBe(0)
  expect(statSync(out).size).toBe(statSync(editorFile).size)
  expect(statSync(out).size).toBeLessThanOrEqual(5_000_000)
})
