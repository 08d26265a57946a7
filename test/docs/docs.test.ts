import {cpSync, existsSync, readFileSync} from 'node:fs'
import path from 'node:path'
import GithubSlugger from 'github-slugger'
import {toString as wordsOf} from 'mdast-util-to-string'
import {visit} from 'unist-util-visit'
import {expect, test} from 'vitest'
import {parse} from 'yaml'
import {docPages, examplesIn, parsePage} from '../../scripts/examples.js'
import {references} from '../../scripts/references.js'
import {loadBook} from '../../src/build.js'
import {createProgram} from '../../src/cli/program.js'
import {settingsSchema} from '../../src/settings/schema.js'
import {useBrowser} from '../support/browser.js'
import {folderWith} from '../support/files.js'

const browser = useBrowser()

test.each(Object.entries(references))('%s is as `npm run docs` writes it', (file, text) => {
  expect(readFileSync(file, 'utf8')).toBe(text)
})

test.each(examplesIn('md'))('the example at $place builds with no diagnostic', async ({code}) => {
  const folder = folderWith({'example.md': `${code}\n${readFileSync('test/docs/fixtures/rest-of-the-book.md')}`})
  if (code.includes('.svg')) cpSync('content/art', folder, {recursive: true})
  const book = await loadBook(path.join(folder, 'example.md'), {cache: false})
  expect(book.diagnostics).toEqual([])
  expect((await browser.layOut(book, () => {})).faults).toEqual([])
})

test.each(examplesIn('yaml').filter(({code}) => !/^jobs:/m.test(code)))(
  'the settings at $place are valid',
  ({code}) => {
    expect(settingsSchema.safeParse(parse(code)).error).toBeUndefined()
  }
)

test.each(docPages)('the relative links of %s lead to a file and a heading', (page) => {
  const broken = []
  visit(parsePage(page), ['link', 'image', 'definition'], ({url}) => {
    if (/^[a-z]+:/.test(url)) return
    const [name, heading] = url.split('#')
    const file = name ? path.join(path.dirname(page), name) : page
    if (!existsSync(file) || (heading && !headingsOf(file).includes(heading))) broken.push(url)
  })
  expect(broken).toEqual([])
})

test('the docs name every command and option', () => {
  const manual = docPages.map((page) => readFileSync(page, 'utf8')).join()
  const names = createProgram().commands.flatMap((command) => [
    `musterbook ${command.name()}`,
    ...command.options.map(({long}) => long)
  ])
  expect(names.filter((name) => !manual.includes(name))).toEqual([])
})

function headingsOf(file) {
  const slugger = new GithubSlugger()
  return parsePage(file).children.flatMap((node) => (node.type === 'heading' ? slugger.slug(wordsOf(node)) : []))
}
