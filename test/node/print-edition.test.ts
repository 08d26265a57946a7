import {imageDimensionsFromData} from 'image-dimensions'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {readPdf, useBrowser} from '../support/browser.js'

const browser = useBrowser()

async function print(source, options) {
  const {book} = await load(source, options)
  const {interior, cover} = await browser.printForBinding(book)
  expect(book.diagnostics).toEqual([])
  return {interior: {...interior, ...(await readPdf(interior.bytes))}, cover: await readPdf(cover.bytes)}
}

const inches = async ({pdf}) => (await pdf.getPage(1)).view.slice(2).map((points) => Number((points / 72).toFixed(3)))

async function middleOf({pdf}, words) {
  const {items} = await (await pdf.getPage(1)).getTextContent()
  const {transform, width} = items.find(({str}) => str.includes(words))
  return (transform[4] + width / 2) / 72
}

test('the interior has bleed, no covers, an even count, and paper at 300 dots an inch', async () => {
  const {interior, cover} = await print(
    ':::cover[Front]\n:::\n\n::toc\n\n# One\n\nA.\n\n# Two\n\nB.\n\n:::cover[Behind]{kind=back}\n:::'
  )
  expect(interior.pages).toEqual([expect.stringMatching(/One 2 Two 3/), expect.any(String), expect.any(String), ''])
  expect(interior.text).not.toMatch(/Front|Behind/)
  expect(await inches(interior)).toEqual([8.75, 11.25])
  const file = Buffer.from(interior.bytes)
  const paper = imageDimensionsFromData(file.subarray(file.indexOf('\xff\xd8\xff', 0, 'latin1')))
  expect(Math.min(paper.width / 8.75, paper.height / 11.25)).toBeGreaterThanOrEqual(300)

  // Four pages need 4 / 444 + 0.06 inches of spine.
  expect(await inches(cover)).toEqual([17.319, 11.25])
  expect(cover.pages).toEqual(['Behind Front'])
  expect(await middleOf(cover, 'Behind')).toBeCloseTo(0.125 + 4.25, 1)
  expect(await middleOf(cover, 'Front')).toBeCloseTo(0.125 + 8.5 + 0.069 + 4.25, 1)
})

test('a book with no covers gets them from its settings, and a wide spine is lettered', async () => {
  const settings = 'title: Pikes\nauthor: Ann\ndescription: A siege.\nspine: 10mm\nbleed: 3mm\npaper: a5'
  const {interior, cover} = await print(`---\n${settings}\n---\n\nA.\n\n::page\n\nB.`)
  expect(interior.pages).toHaveLength(2)
  expect((await inches(cover)).map((length) => Math.round(25.4 * length))).toEqual([3 + 148 + 10 + 148 + 3, 216])
  expect(cover.text.match(/A siege|Pikes|Ann/g).sort()).toEqual(['A siege', 'Ann', 'Ann', 'Pikes', 'Pikes'])
})

test('a fault inside is reported at its own line, though the cover before it is left out', async () => {
  const css = '<style>.mb-section-pages blockquote {height: 30in}</style>'
  const {book} = await load(`:::cover[Front]\n:::\n\n# One\n\n> Too tall.\n\n${css}`)
  expect(await browser.printForBinding(book)).toBeUndefined()
  expect(book.diagnostics).toMatchObject([{rule: 'layout-failed', line: 6}])
})
