import {readFileSync} from 'node:fs'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {build} from 'esbuild'
import {afterAll, expect, test} from 'vitest'
import {viewOf} from '../../src/viewer/view.js'
import {lookingAt} from '../serve/support.js'
import {load} from '../support/book.js'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'
import {launchReaderBrowser} from '../support/reader-browser.js'

const browser = await launchReaderBrowser()
afterAll(() => browser.close())

const bundled = await build({entryPoints: ['src/viewer/viewer.ts'], bundle: true, globalName: 'viewing', write: false})

/** A viewer in a page that is opened from the disk, with no server. `heard` collects what it reports. */
async function openViewer() {
  const folder = folderWith({'page.html': '<!doctype html><input><main style="height:600px;position:relative"></main>'})
  const page = await browser.newPage()
  await page.goto(pathToFileURL(path.join(folder, 'page.html')).href)
  await page.addScriptTag({content: bundled.outputFiles[0].text})
  await page.evaluate(
    (frameScript) => {
      window.heard = []
      window.viewer = new viewing.Viewer(document.querySelector('main'), {
        frameScript,
        onClick: (position) => heard.push({clicked: position}),
        onScroll: ({file, line}) => heard.push({scrolled: {file, line}})
      })
    },
    readFileSync('dist/lib/generated/viewer-frame.js', 'utf8')
  )
  const call = (method, argument) => page.evaluate((...words) => viewer[words[0]](words[1]), method, argument)
  return {...lookingAt(page), call, heard: () => page.evaluate(() => heard)}
}

/** Each paragraph names its own line. */
const chapter = (title) =>
  `# ${title}\n\n${Array.from({length: 60}, (_, index) => `${title}:${3 + 2 * index} ${'marches on '.repeat(30)}\n\n`).join('')}`

test.each(['pages', 'web'])(
  'in %s, it goes to a line, and reports a click and the reader’s scrolling',
  async (edition) => {
    const {book} = await load({'1.md': chapter('One'), '2.md': chapter('Two')})
    const [first, second] = book.chapters
    const {page, call, inBook, heard} = await openViewer()
    await page.focus('input')
    await call('show', viewOf(book, edition))
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe('INPUT')

    await call('goTo', {file: second, line: 81})
    const box = await inBook((view) =>
      [...view.document.querySelectorAll('p')]
        .find((each) => each.textContent.startsWith('Two:81'))
        .getBoundingClientRect()
        .toJSON()
    )
    expect(box.top).toBeCloseTo(180, -1)
    const frame = await (await page.$('iframe')).boundingBox()
    await page.mouse.click(frame.x + box.left + 30, frame.y + box.top + 8)
    await eventually(heard).toEqual([{clicked: {file: second, line: 81}}])

    await inBook((view) => view.scrollTo(0, 0))
    await eventually(async () => (await heard()).at(-1)).toEqual({scrolled: {file: first, line: 1}})
  }
)

test('a view that a later one overtakes is never laid out', async () => {
  const views = await Promise.all(['First', 'Second'].map(async (text) => viewOf((await load(text)).book, 'pages')))
  const {page, text} = await openViewer()
  const shown = await page.evaluate((all) => Promise.all(all.map((view) => viewer.show(view))), views)
  expect(shown).toEqual([null, {pages: 1, faults: []}])
  expect(await text()).toContain('Second')
})

test('an edit to the web edition replaces only its blocks, and gives what showing it afresh does', async () => {
  const unit = '::unit[Watch]{base=guard}'
  const versions = [
    ['First.', unit, 'Second.', 'Third.'],
    ['First.', unit, 'Second, changed.', 'Third.'],
    ['First.', unit, 'New.', '- and a list', 'Second, changed.', 'Third.', 'Last.'],
    ['First.', unit, 'Last.'],
    ['First.', 'Above the unit.', unit, 'Last.']
  ]
  const edited = await openViewer()
  const markup = ({inBook}) => inBook((view) => view.document.querySelector('.mb-book').innerHTML)
  for (const blocks of versions) {
    const view = viewOf((await load(`# Ford\n\n${blocks.join('\n\n')}`)).book, 'web')
    const afresh = await openViewer()
    await afresh.call('show', view)
    const expected = await markup(afresh)
    await afresh.page.close()
    await edited.call('show', view)
    const withoutLines = (html) => html.replace(/ data-line="\d+"/g, '')
    const lines = (html) => html.match(/data-line="\d+"/g)
    expect(withoutLines(await markup(edited))).toBe(withoutLines(expected))
    expect(lines(await markup(edited))).toEqual(lines(expected))
    const shows = await edited.inBook((view) => {
      const title = view.document.querySelector('h1')
      title.shows = (title.shows ?? 0) + 1
      return title.shows
    })
    expect(shows).toBe(versions.indexOf(blocks) + 1)
  }
})
