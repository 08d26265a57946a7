import {afterAll, expect, test} from 'vitest'
import {eventually} from '../support/eventually.js'
import {launchReaderBrowser} from '../support/reader-browser.js'
import {usePreview} from './support.js'

const browser = await launchReaderBrowser()
afterAll(() => browser.close())
const show = usePreview(browser)

/** Paragraphs that start `NAME1.`, `NAME2.` and so on. */
const prose = (name, count) =>
  Array.from({length: count}, (_, index) => `${name}${index + 1}. ${'The levy marches at dawn. '.repeat(16)}\n\n`).join(
    ''
  )

async function open(source) {
  const preview = await show({'book/1.md': source})
  const find = `[...view.document.querySelectorAll('p')].find((each) => each.textContent.startsWith(name + '.'))`
  const topOf = (name) => preview.inBook(`(view, name) => ${find}.getBoundingClientRect().top`, name)
  await eventually(preview.status).toMatch(/pages/)
  return {
    ...preview,
    topOf,
    scrollTo: (name) => preview.inBook(`(view, name) => ${find}.scrollIntoView()`, name),
    async edit(text) {
      preview.save('book/1.md', `${text}Edit${text.length}`)
      await eventually(preview.text).toContain(`Edit${text.length}`)
    },
    expectAtTop: (name) => eventually(async () => Math.abs(await topOf(name))).toBeLessThan(3)
  }
}

test('the view stays on the text while a heading after it is pushed to another page', async () => {
  const book = (count) => `# One\n\n${prose('A', 30)}${prose('New', count)}## Next\n\n${prose('B', 30)}`
  const {scrollTo, edit, expectAtTop} = await open(book(0))
  await scrollTo('A29')
  await edit(book(30))
  await expectAtTop('A29')
})

test('repeated headings and new lines above do not move it', async () => {
  const chapter = (name) => `# Chapter\n\n## Tactics\n\n${prose(name, 12)}`
  const {scrollTo, edit, expectAtTop, choose, status} = await open(chapter('A') + chapter('B') + chapter('C'))
  await scrollTo('B2')
  await edit(chapter('Z') + chapter('A') + prose('More', 30) + chapter('B') + chapter('C'))
  await expectAtTop('B2')

  await choose('web')
  await eventually(status).toBe('Web edition')
  await edit(`${chapter('A')}# Chapter\n\n${prose('Above', 5)}# Split\n\n${prose('B', 12)}${chapter('C')}`)
  await expectAtTop('B2')
})

test('deep in a long section, it outlives another view, another theme and a reload', async () => {
  const {scrollTo, expectAtTop, choose, status, page, inBook, topOf} = await open(`# One\n\n${prose('A', 90)}`)
  const name = await inBook((view) => {
    const page = view.document.querySelectorAll('.mb-page')[2]
    return page.querySelectorAll('.mb-column > p')[2].textContent.split('.')[0]
  })
  await scrollTo(name)
  await choose('web')
  await eventually(status).toBe('Web edition')
  await expectAtTop(name)
  await choose('pages')
  await eventually(status).toMatch(/pages/)
  await expectAtTop(name)
  await page.reload()
  await eventually(status).toMatch(/pages/)
  await expectAtTop(name)

  await page.select('#theme', 'ink')
  await eventually(() =>
    inBook((view) => view.getComputedStyle(view.document.querySelector('.mb-page')).backgroundColor)
  ).toBe('rgb(255, 255, 255)')
  expect(Math.abs(await topOf(name))).toBeLessThan(800)
})
