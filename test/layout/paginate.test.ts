import fc from 'fast-check'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()
const times = (count, make) => Array.from({length: count}, (_, index) => make(index + 1))
const prose = (words) => times(words, (index) => ['siege', 'of', 'the', 'garrison', 'holds'][index % 5]).join(' ')
const table = (rows, mark = 'r') =>
  `| Roll | Omen |\n|---|---|\n${times(rows, (row) => `| ${row} | ${mark}-${row}- ${row === 37 ? prose(30) : ''} |`).join('\n')}`
const creature = (name, traits, options = '') =>
  `:::creature[${name}]{base=guard ${options}}\ntraits:\n${times(traits, (index) => `  - {name: Drill ${index}, desc: ${prose(16)}}`).join('\n')}\n:::`
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>'

// Runs in the page: every placed block, with what can be seen of it from outside the paginator.
function placedBlocks() {
  return [...document.querySelectorAll('.mb-page')].flatMap((page, index) => {
    const frame = (page.querySelector('.mb-body') ?? page).getBoundingClientRect()
    return [...page.querySelectorAll('.mb-column > :not(.mb-footnotes), .mb-footnotes > *, :scope > .mb-art')].map(
      (element) => {
        const {top, bottom, left, right, height} = element.getBoundingClientRect()
        return {
          page: index + 1,
          folio: page.querySelector('.mb-folio')?.textContent,
          tag: element.localName,
          classes: element.className,
          text: element.textContent,
          box: {top: top - frame.top, bottom: bottom - frame.top, left: left - frame.left, right: right - frame.left},
          inside:
            top >= frame.top - 1 &&
            bottom <= frame.bottom + 2 &&
            left >= frame.left - 1 &&
            left + element.scrollWidth * element.currentCSSZoom <= frame.right + 2,
          lines: Math.round(height / Number.parseFloat(getComputedStyle(element).lineHeight)),
          endsColumn: !element.nextElementSibling && !element.closest('.mb-across'),
          widths: [...(element.querySelector('thead tr')?.cells ?? [])].map((cell) =>
            Math.round(cell.getBoundingClientRect().width)
          )
        }
      }
    )
  })
}

async function place(source, options) {
  const {book, problems} = await load(source, options, {'a.svg': svg})
  expect(problems).toEqual([])
  const {seen, faults, pages} = await browser.layOut(book, placedBlocks)
  expect(faults).toEqual([])
  expect(seen.filter(({inside}) => !inside)).toEqual([])
  return {blocks: seen, pages, find: (text) => seen.find((block) => block.text.includes(text))}
}

test('a block that does not fit floats to the next column, and the text after it fills the space', async () => {
  const {find} = await place(`${prose(380)}\n\n${creature('Floater', 4)}\n\nAfter ${prose(60)}\n\n${prose(900)}`)
  expect(find('After').box.left).toBe(0)
  expect(find('Floater').box.left).toBeGreaterThan(300)
  expect(find('Floater').page).toBe(1)
})

test('a book full of stat blocks leaves holes in at most 3% of its columns', async () => {
  const units = fc.sample(
    fc.tuple(
      fc.constantFrom('guard', 'wolf', 'knight', 'orc'),
      fc.constantFrom('mob', 'mob', 'platoon'),
      fc.constantFrom('none', 'auto'),
      fc.integer({min: 45, max: 85})
    ),
    {seed: 5, numRuns: 60}
  )
  const entries = units.map(
    ([base, rules, table, words]) =>
      `## Company\n\n${prose(words)}\n\n${prose(65)}\n\n::unit{base=${base} rules=${rules} table=${table}}\n\n${prose(65)}`
  )
  const {blocks, pages} = await place(entries.join('\n\n'))
  const ends = blocks.filter(({endsColumn, page}) => endsColumn && page < pages).map(({box}) => box.bottom)
  const full = Math.max(...ends)
  expect(ends.filter((end) => end < 0.85 * full).length / ends.length).toBeLessThanOrEqual(0.03)
})

test('a run of stat blocks and tables with no text fills its pages', async () => {
  const {blocks, pages} = await place(
    `Text.\n\n${times(8, (index) => `::unit{base=${index % 2 ? 'wolf' : 'green-hag'}}`).join('\n\n')}`,
    {paper: 'a5'}
  )
  for (const {box} of blocks.filter(({endsColumn, page}) => endsColumn && page < pages))
    expect(box.bottom).toBeGreaterThan(350)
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

const kinds = {
  text: (mark, size) => `${mark} ${prose(8 * size)}`,
  heading: (mark) => `## ${mark}\n\n${prose(12)}`,
  chapter: (mark) => `# ${mark}\n\n${prose(40)}`,
  list: (mark, size) => `- ${mark}\n${times(size, () => `- ${prose(14)}`).join('\n')}`,
  aloud: (mark, size) => `:::read-aloud\n${mark} ${prose(6 * size)}\n:::`,
  wide: (mark, size) => `:::wide\n${mark} ${prose(6 * size)}\n:::`,
  footnote: (mark) => `${mark} ${prose(30)}[^${mark}]\n\n[^${mark}]: ${prose(20)}`,
  wrapped: (mark) => `::art{src=a.svg place=left}\n\n${mark} ${prose(90)}`,
  page: (mark) => `::page\n\n${mark}`,
  pinned: (mark, size) => creature(mark, Math.ceil(size / 3), 'pin'),
  floatBlock: (mark, size) => creature(mark, size),
  floatWide: (mark, size) => creature(mark, Math.ceil(size / 3), 'wide'),
  floatTable: (mark, size) => `##### ${mark}\n\n${table(2 * size)}`,
  floatNote: (mark, size) => `:::note\n${mark} ${prose(5 * size)}\n:::`,
  floatArt: (mark, size) => `::art{src=a.svg caption=${mark} place=${['column', 'wide', 'page'][size % 3]}}`
}

test('any mix of blocks is placed once, in order, with right page numbers and no overlap', async () => {
  const item = fc.tuple(
    fc.constantFrom('text', 'text', 'text', 'heading', ...Object.keys(kinds)),
    fc.integer({min: 1, max: 36})
  )
  const mix = fc.array(item, {minLength: 8, maxLength: 40, size: 'max'})
  await fc.assert(
    fc.asyncProperty(
      mix,
      fc.constantFrom('letter', 'a4', 'a5'),
      fc.constantFrom('classic', 'modern', 'ink'),
      async (items, paper, theme) => {
        const marked = items.map(([kind, size], index) => ({kind, size, mark: `m${index}m`}))
        const {blocks: all} = await place(
          `::toc{depth=2}\n\n# Start\n\nText.\n\n${marked.map(({kind, size, mark}) => kinds[kind](mark, size)).join('\n\n')}`,
          {paper, theme}
        )
        const contents = all
          .filter(({classes}) => classes.includes('mb-toc'))
          .map(({text}) => text)
          .join('')
        const blocks = all.filter(({classes}) => !classes.includes('mb-toc'))

        const found = marked.map((entry) => {
          const holders = blocks.filter(({text}) => text.replace(/^m\d+m \(continued\)/, '').includes(entry.mark))
          expect(holders).toHaveLength(1)
          return {...entry, ...holders[0], order: blocks.indexOf(holders[0])}
        })
        for (const isFloat of [true, false]) {
          const orders = found.filter(({kind}) => kind.startsWith('float') === isFloat).map(({order}) => order)
          expect(orders).toEqual(orders.toSorted((left, right) => left - right))
        }
        for (const [index, {kind, page, mark, order}] of found.entries()) {
          const later = found.slice(index + 1).filter((other) => !other.kind.startsWith('float'))
          if (kind.startsWith('float') && later[0])
            expect(page - later[0].page, found.map((each) => `${each.kind} ${each.page}`).join()).toBeLessThanOrEqual(1)
          for (const chapter of later.filter((other) => other.kind === 'chapter'))
            expect(order).toBeLessThan(chapter.order)
          if (kind === 'heading' || kind === 'chapter') expect(contents).toMatch(new RegExp(`${mark}${page}(?!\\d)`))
        }

        for (const [index, block] of all.entries()) {
          if (block.folio) expect(block.folio).toBe(String(block.page))
          if (/^h\d/.test(block.tag)) expect(block.endsColumn).toBe(false)
          if (block.tag === 'p' && /mb-continue/.test(block.classes)) expect(block.lines).toBeGreaterThanOrEqual(2)
          const overlaps = ({page, box}) =>
            page === block.page &&
            Math.min(
              box.bottom - block.box.top,
              block.box.bottom - box.top,
              box.right - block.box.left,
              block.box.right - box.left
            ) > 1
          expect(all.slice(index + 1).filter(overlaps)).toEqual([])
        }
      }
    ),
    {seed: 3, numRuns: Number(process.env.LAYOUT_RUNS ?? 25), endOnFailure: true}
  )
}, 1_000_000)
