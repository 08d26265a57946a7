import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {prose, times, usePages} from './support.js'

const {browser, place} = usePages()
const marksIn = (blocks) => blocks.flatMap(({text}) => text.match(/m\d+m/g) ?? [])
const marks = (count) => times(count, (index) => `m${index}m`)

async function read(source, reader, options) {
  const {faults, seen} = await browser.layOut((await load(source, options)).book, reader)
  expect(faults).toEqual([])
  return seen
}

test.each(['#', '##'])('a %s heading stands before the plate that follows it', async (level) => {
  const {blocks} = await place(`${level} Map\n\n::art[Map]{src=a.svg place=page}`)
  expect(blocks.map(({page}) => page)).toEqual([1, 2])
})

// Runs in the page: where the cells with each text start, from the start of their table.
function cellStarts() {
  const starts = {}
  for (const cell of document.querySelectorAll('td:not(:empty)')) {
    const start = cell.getBoundingClientRect().left - cell.closest('table').getBoundingClientRect().left
    starts[cell.textContent[0]] = [...new Set([...(starts[cell.textContent[0]] ?? []), Math.round(start)])]
  }
  return {starts, parts: document.querySelectorAll('table').length}
}

test.each([
  ['in which no row has every column', 20, 2],
  ['with a cell that spans more than a page', 1, 150]
])('a table %s keeps its columns in every part', async (_, groups, rows) => {
  const group = `<tr><td rowspan=${rows + 1}>Day</td><td colspan=2>Host marches on the ford</td></tr>${'<tr><td>Noon</td><td>Scouts ride out along the river</td></tr>'.repeat(rows)}`
  const source = `<table><thead><tr><th>When</th><th colspan=2>Events</th></tr></thead>${group.repeat(groups)}</table>`
  const {starts, parts} = await read(source, cellStarts)
  expect(parts).toBeGreaterThan(1)
  expect(Object.values(starts).map((each) => each.length)).toEqual([1, 1, 1, 1])
  expect(starts.N).toEqual(starts.H)
})

test.each([
  ['most of a column', 480, 'letter'],
  ['more than a page', 1500, 'letter'],
  ['more than a small page', 700, 'a5']
])('a table whose rows each take %s keeps its columns', async (_, words, paper) => {
  const source = `| Name | Text |\n|-|-|\n${times(3, () => `| Row | ${prose(words).toUpperCase()} |`).join('\n')}`
  const seen = await read(
    source,
    () => [...document.querySelectorAll('tbody tr')].map(({cells}) => cells[1].offsetLeft - cells[0].offsetLeft),
    {paper}
  )
  for (const offset of seen) expect(offset).toBeGreaterThan(20)
})

test('a table widens if its cells would hold two or three words a line', async () => {
  const tableOf = (columns) =>
    `|${'Head|'.repeat(columns)}\n|${'-|'.repeat(columns)}\n${`|${`${prose(14)}|`.repeat(columns)}\n`.repeat(4)}`
  expect((await place(tableOf(4))).find('Head').classes).toContain('mb-wide')
  expect((await place(tableOf(2))).find('Head').classes).not.toContain('mb-wide')
})

test.each([
  ['more footnotes than a page holds', times(8, (index) => `[^${index}]`).join(' '), () => prose(150)],
  ['footnotes that call each other', '[^1]', (index) => (index < 8 ? `[^${index + 1}]` : '')]
])('a line with %s prints each once', async (_, calls, noteOf) => {
  const notes = times(8, (index) => `[^${index}]: m${index}m ${noteOf(index)}`)
  const {blocks} = await place(`# Title\n\nSee ${calls}.\n\n${notes.join('\n\n')}`)
  expect(marksIn(blocks).toSorted()).toEqual(marks(8))
})

test.each([
  ['down', '<ol reversed>', (index) => `<li>${151 - index}</li>`],
  ['down from a start', '<ol reversed start=500>', (index) => `<li>${501 - index}</li>`],
  ['with a jump', '<ol>', (index) => `<li${index === 5 ? ' value=105' : ''}>${index < 5 ? index : index + 100}</li>`]
])('a list that counts %s is numbered right after a split', async (_, opening, itemOf) => {
  const seen = await read(`${opening}${times(150, itemOf).join('')}</ol>`, () =>
    [...document.querySelectorAll('ol')].map((list) => [String(list.start), list.children[0].textContent])
  )
  expect(seen.length).toBeGreaterThan(2)
  for (const [number, text] of seen) expect(number).toBe(text)
})

test('text that is folded away, scrolls or is clipped on the web is all in the PDF', async () => {
  const source = [
    '<details name=a>\n<summary>m1m</summary>\n\nm2m\n\n</details>',
    `<details name=a>\n<summary>m3m</summary>\n\n${prose(1200)} m4m\n\n</details>`,
    `<div style="max-height: 40px; overflow: auto">\n\n${prose(100)} m5m\n\n</div>`,
    `<div style="white-space: nowrap; overflow: hidden; text-overflow: ellipsis">${prose(100)} m6m</div>`,
    `<style>.brief { height: 2em; overflow: hidden }</style>\n\n<p class="brief">${prose(100)} m7m</p>`
  ]
  const {text} = await browser.print((await load(source.join('\n\n'))).book)
  expect(text.match(/m\d+m|Details/g)).toEqual(marks(7))
})

test('text that stays cut off fails the build, and the message blames no CSS that the book lacks', async () => {
  const css = '<style>@media print { blockquote { height: 1em; overflow: hidden } }</style>'
  const {book} = await load(`${css}\n\n> ${prose(100)}`)
  expect(await browser.print(book)).toBeUndefined()
  expect(book.diagnostics).toMatchObject([
    {rule: 'layout-failed', line: 3, message: expect.stringContaining('cut off')}
  ])
  expect(book.diagnostics[0].message).not.toMatch(/CSS|style/)
})

test('in a right-to-left book, columns, text and bullets run from the right, and stat blocks stay English', async () => {
  const source = `---\nlanguage: he\n---\n\n- אחד\n\n::column\n\nשתיים\n\n::unit{base=guard table=none pin}`
  const seen = await read(source, () => {
    const [first, second] = [...document.querySelectorAll('.mb-column')].map((each) => each.getBoundingClientRect())
    return {
      firstIsRight: first.left > second.right,
      bulletRoom: Math.round(first.right - document.querySelector('li').getBoundingClientRect().right),
      statBlock: getComputedStyle(document.querySelector('.mb-stat-block')).direction
    }
  })
  expect(seen).toEqual({firstIsRight: true, bulletRoom: 16, statBlock: 'ltr'})
})

test('a table is not tagged as a figure', async () => {
  const {pdf} = await browser.print((await load('##### Omens\n\n|a|b|\n|-|-|\n|c|d|\n\n::unit{base=guard}')).book)
  const tags = JSON.stringify(await (await pdf.getPage(1)).getStructTree())
  expect(tags).toContain('"Table"')
  expect(tags).not.toContain('"Figure"')
})

test('a row to write in is at least 6 mm tall', async () => {
  const heights = await read('|a|b|\n|-|-|\n| | |\n|Name| |\n|c|d|', () =>
    [...document.querySelectorAll('tbody tr')].map((row) => (row.offsetHeight * 25.4) / 96 >= 6)
  )
  expect(heights).toEqual([true, true, false])
})
