import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {creature, prose, table, times, usePages} from './support.js'

const {browser, place} = usePages()

test('a block that does not fit floats to the next column, and the text after it fills the space', async () => {
  const {find} = await place(`${prose(380)}\n\n${creature('Floater', 4)}\n\nAfter ${prose(60)}\n\n${prose(900)}`)
  expect(find('After').box.left).toBe(0)
  expect(find('Floater').box.left).toBeGreaterThan(300)
  expect(find('Floater').page).toBe(1)
})

test('a pinned block stays before the text that follows it', async () => {
  const {blocks, find} = await place(`${prose(380)}\n\n${creature('Pinned', 4, 'pin')}\n\nAfter ${prose(900)}`)
  expect(blocks.indexOf(find('Pinned'))).toBeLessThan(blocks.indexOf(find('After')))
})

test('a block taller than a column widens, and one taller than a page continues', async () => {
  const widened = await place(creature('Wide', 24))
  expect(widened.find('Wide').classes).toContain('mb-wide')
  const {blocks} = await place(creature('Tall', 60))
  const parts = blocks.filter(({classes}) => classes.includes('mb-stat-block'))
  expect(parts.length).toBeGreaterThan(2)
  for (const part of parts.slice(1)) expect(part.text).toMatch(/^Tall \(continued\)/)
  expect(parts.flatMap(({text}) => text.match(/Drill \d+/g) ?? [])).toEqual(times(60, (index) => `Drill ${index}`))
})

test('a long table repeats its header and holds its widths, and its title stays with its first row', async () => {
  const {blocks} = await place(`##### Omens\n\n${table(200)}`)
  expect(blocks[0].text).toMatch(/^Omens\s*Roll\s*Omen\s*1\s*r-1-/)
  expect(blocks.length).toBeGreaterThan(3)
  for (const {widths} of blocks) expect(widths).toEqual(blocks[0].widths)
  expect(blocks.flatMap(({text}) => text.match(/r-\d+-/g))).toEqual(times(200, (row) => `r-${row}-`))
})

test('a numbered list keeps counting in the next column', async () => {
  const {book} = await load(times(150, (index) => `${index}. item ${index}`).join('\n'))
  const {seen} = await browser.layOut(book, () =>
    [...document.querySelectorAll('ol')].map((list) => [`item ${list.start}`, list.children[0].textContent])
  )
  expect(seen.length).toBeGreaterThan(2)
  for (const [number, text] of seen) expect(text).toBe(number)
})

test.each([
  ['a table too wide for a column', `|${times(14, () => 'Garrison').join('|')}|\n|${'-|'.repeat(14)}`],
  ['a table too wide for the page', `|${times(60, () => 'Garrison').join('|')}|\n|${'-|'.repeat(60)}`],
  ['a row taller than a page', `|a|b|\n|-|-|\n|c|${prose(3000)}|`],
  ['a word longer than a page', 'x'.repeat(20_000)],
  ['long code', `\`\`\`\n${times(200, () => 'y'.repeat(120)).join('\n')}\n\`\`\``],
  ['a long heading', `# ${prose(600)}`],
  ['a long footnote', `Text[^a]\n\n[^a]: ${prose(2000)}`],
  ['a box of fixed size', '<div style="height: 3000px; width: 3000px; display: flex">Text</div>'],
  ['a cover with too much on it', `:::cover\n${prose(1500)}\n:::`]
])('%s is placed whole inside the margins', async (_, source) => {
  expect((await place(source)).pages).toBeGreaterThan(0)
})

test('a chapter’s last page is balanced', async () => {
  const {blocks} = await place(`# Title\n\n${times(5, () => prose(60)).join('\n\n')}`)
  const ends = blocks.filter(({endsColumn}) => endsColumn).map(({box}) => box.bottom)
  expect(ends).toHaveLength(2)
  expect(Math.abs(ends[0] - ends[1])).toBeLessThan(40)
})

test('typed breaks start a column and a page, and leave no empty one', async () => {
  const {find, pages} = await place('::page\n\nOne\n\n::column\n\nTwo\n\n::page\n\n::page\n\nThree\n\n::page\n\n# Four')
  expect([find('One'), find('Two'), find('Three'), find('Four')].map(({page, box}) => [page, box.left > 0])).toEqual([
    [1, false],
    [1, true],
    [2, false],
    [3, false]
  ])
  expect(pages).toBe(3)
})

test('a footnote stands at the foot of the column that calls it', async () => {
  const {find} = await place(`${prose(700)}\n\nCall[^a] ${prose(20)}\n\n${prose(900)}\n\n[^a]: The note.`)
  expect(find('The note')).toMatchObject({page: find('Call').page, box: {left: find('Call').box.left}})
  expect(find('The note').box.bottom).toBeGreaterThan(900)
})

test('CSS that makes blocks grow once they are placed still loses nothing', async () => {
  const css = '<style>.mb-column > p:first-child { font-size: 1.1em }</style>'
  const source = `${css}\n\n${times(40, (index) => `${prose(70)} p${index}p`).join('\n\n')}`
  expect((await place(source)).pages).toBeGreaterThan(1)
  expect((await browser.print((await load(source)).book)).text.match(/p\d+p/g)).toHaveLength(40)
})

test('the proof sees the pages as they print', async () => {
  const {book} = await load('<style>@media print { blockquote { height: 30in } }</style>\n\n> Too tall.')
  expect(await browser.print(book)).toBeUndefined()
  expect(book.diagnostics).toMatchObject([{rule: 'layout-failed', line: 3}])
})

test('the proof fails the build at the line of content that leaves its page', async () => {
  const {book} = await load('Fine.\n\n<p style="transform: translateY(2000px)">Lost.</p>')
  expect(await browser.print(book)).toBeUndefined()
  expect(book.diagnostics).toMatchObject([{rule: 'layout-failed', line: 3, severity: 'error'}])
})

test('an index gives each page once and a run of pages as a range, however often a term is used', async () => {
  const onPages = [1, 2, 3, 5, 6, 8]
  const pages = times(8, (page) => (onPages.includes(page) ? ':term[ford] '.repeat(50) : 'Text.'))
  const {text} = await browser.print((await load(`${pages.join('\n\n::page\n\n')}\n\n::index`)).book)
  expect(text).toMatch(/Ford 1–3, 5, 6, 8 /)
})
