import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()

const prose = (count) => `${'The levy marches at dawn, and the river is high. '.repeat(7)}\n\n`.repeat(count)
const bookWith = async (words) =>
  (await load(`# One\n\n${prose(3)}${words}\n\n::unit{base=guard}\n\n${prose(20)}`)).book

test.each([
  ['keeps its height is changed where it stands', 'Pikes *and* bows, :ref[One].', true],
  ['gets a blank line above it only moves the lines', '\nPikes.', true],
  ['becomes two has its chapter set again', 'Pikes.\n\nBows.', false],
  ['gains a line has its chapter set again', `Pikes ${'and bows '.repeat(9)}`, false]
])('a paragraph that %s, and the pages are those of a first layout', async (_, words, isKept) => {
  const [before, after] = [await bookWith('Pikes.'), await bookWith(words)]
  const {seen: cold} = await browser.layOut(after, () => document.querySelector('.mb-pages').innerHTML)
  const {seen} = await browser.layOut(
    before,
    `(async () => {
      const page = document.querySelector('.mb-page')
      await musterbook.paginate(${JSON.stringify(after.sections)})
      return {isKept: page.isConnected, html: document.querySelector('.mb-pages').innerHTML}
    })()`
  )
  expect(seen).toEqual({isKept, html: cold})
})

test('a unit’s new name shows all through its block, before its chapter is set again', async () => {
  const bookNaming = async (name) => (await load(`# One\n\n::unit[${name}]{base=guard}`)).book
  const {sections} = await bookNaming('Town Levy')
  const {seen} = await browser.layOut(
    await bookNaming('Town Watch'),
    `new Promise((resolve) => {
      const page = document.querySelector('.mb-page')
      musterbook.paginate(${JSON.stringify(sections)}).then(() => resolve(page.textContent))
    })`
  )
  expect(seen).toContain('Town Levy')
  expect(seen).not.toContain('Town Watch')
})

test('page numbers and references follow a chapter that grows by a page, as in a first layout', async () => {
  const grown = async (extra) =>
    (await load(`::toc\n\n# One\n\nSee :ref[Three].${extra}\n\n# Two\n\nSee :ref[Three].\n\n# Three`)).book
  const after = await grown('\n\n::page-break\n\nMore.')
  const read = `document.querySelector('.mb-pages').innerHTML`
  const {seen} = await browser.layOut(
    await grown(''),
    `musterbook.paginate(${JSON.stringify(after.sections)}).then(() => ${read})`
  )
  expect(seen).toBe((await browser.layOut(after, read)).seen)
})

test('new words show in a paragraph that is split, before its chapter is set again', async () => {
  const bookEnding = async (words) => (await load(`${'The levy marches at dawn. '.repeat(200)}${words}`)).book
  const {sections} = await bookEnding('Pikes and bows.')
  const {seen} = await browser.layOut(
    await bookEnding('Pikes.'),
    `new Promise((resolve) => {
      const parts = [...document.querySelectorAll('.mb-column > p')]
      musterbook.paginate(${JSON.stringify(sections)}).then(() => resolve(parts.map((part) => part.textContent)))
    })`
  )
  expect(seen.length).toBeGreaterThan(1)
  expect(seen.at(-1)).toMatch(/dawn\. Pikes and bows\.$/)
})
