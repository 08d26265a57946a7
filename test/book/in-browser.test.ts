import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'
import {build} from 'esbuild'
import {expect, test} from 'vitest'
import {loadBookFrom} from '../../src/book/load.js'
import {memoryFiles} from '../../src/book/source/memory-files.js'
import {loadBook} from '../../src/build.js'
import {nodeHost} from '../../src/node/host.js'
import {inspect, textOf} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()

function base64Files(folder, wanted = /./) {
  const files = readdirSync(folder, {recursive: true, withFileTypes: true}).filter((entry) => entry.isFile())
  const names = files.map(({parentPath, name}) => path.relative(folder, path.join(parentPath, name)))
  const read = (name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(folder, name), 'base64')]
  return names.filter((name) => wanted.test(name)).map(read)
}

test('a browser builds the sample from memory, and gets the text that Node gets', async () => {
  const contents = ['load', 'editions', 'source/memory-files'].map((name) => `export * from './src/book/${name}.ts'`)
  const stdin = {contents: contents.join('\n'), resolveDir: '.'}
  const {outputFiles} = await build({stdin, bundle: true, write: false, globalName: 'core'})

  const {page, diagnostics} = await browser.withPage('', async (tab) => {
    await tab.addScriptTag({content: outputFiles[0].text})
    return tab.evaluate(
      async (sample, generated) => {
        const inMemory = (files) =>
          core.memoryFiles(Object.fromEntries(files.map(([name, data]) => [name, Uint8Array.fromBase64(data)])))
        const book = await core.loadBookFrom({files: inMemory(sample), bundled: inMemory(generated).read}, '/')
        return {page: core.webEdition(book), diagnostics: book.diagnostics}
      },
      base64Files('content'),
      base64Files('dist/lib/generated', /^(?:fonts|themes|tracker)/)
    )
  })
  const {text} = inspect(await loadBook('content', {cache: false}))
  expect(diagnostics).toEqual([])
  expect(text).toContain('Armor Class')
  expect(textOf(page.slice(page.indexOf('<main'), page.indexOf('</main>')))).toBe(text)
})

test('a book in memory is held to its folder too', async () => {
  const files = memoryFiles({
    '/book/musterbook.yaml': 'css: [../outside.css, .hidden/a.css]',
    '/book/part/2-ford.md': 'Second',
    '/book/part/10-keep.md': 'Third',
    '/book/1.md': 'First',
    '/book/.hidden/a.css': 'secret{}',
    '/outside.css': 'secret{}'
  })
  const {text, page, problems} = inspect(await loadBookFrom({...nodeHost(), files}, '/book'))
  expect(text).toBe('First Second Third')
  expect(problems).toEqual(['1 file-refused', '1 file-refused'])
  expect(page).not.toContain('secret')
})
