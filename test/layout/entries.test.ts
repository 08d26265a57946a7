import fc from 'fast-check'
import {expect, test} from 'vitest'
import {creature, prose, times, usePages} from './support.js'

const {place} = usePages()
const isStatBlock = ({classes}) => classes.includes('mb-stat-block')
const isLaterPart = ({classes}) => classes.includes('mb-continued')

// The tallest stretch of each column with nothing in it, as a share of the page. The last page may end early.
function gapsOf(blocks, pages) {
  return times(pages - 1, (number) => blocks.filter(({page}) => page === number)).flatMap((onPage) => {
    const {middle, pageHeight} = onPage[0]
    const columns = [onPage.filter(({box}) => box.left < middle), onPage.filter(({box}) => box.right > middle)]
    return columns.map((column) => {
      const tops = [...column.map(({box}) => box.top), pageHeight]
      return Math.max(...tops.map((top, index) => top - (column[index - 1]?.box.bottom ?? 0))) / pageHeight
    })
  })
}

test.each([
  ['much lore', 'letter', (unit, words) => [prose(words + 40), prose(65), unit, prose(65)]],
  ['little lore', 'a4', (unit, words) => [prose(words), unit]]
])('in a book of units with %s, entries stay together on full pages', async (_, paper, entryOf) => {
  const units = fc.sample(
    fc.tuple(
      fc.constantFrom('guard', 'wolf', 'knight', 'orc'),
      fc.constantFrom('mob', 'mob', 'platoon'),
      fc.constantFrom('none', 'auto'),
      fc.integer({min: 10, max: 60})
    ),
    {seed: 5, numRuns: 40}
  )
  const entries = units.flatMap(([base, rules, table, words], index) => [
    `## Company u${index}u`,
    ...entryOf(`::unit[Unit u${index}u]{base=${base} rules=${rules} table=${table}}`, words)
  ])
  const {blocks, pages} = await place(entries.join('\n\n'), {paper})

  // Headings, stat blocks and tables all carry their entry's number.
  const numbers = blocks.flatMap(({text}) => /u(\d+)u/.exec(text)?.[1] ?? []).map(Number)
  expect(numbers).toEqual(numbers.toSorted((left, right) => left - right))
  const gaps = gapsOf(blocks, pages)
  expect(gaps.filter((gap) => gap > 0.15).length / gaps.length).toBeLessThanOrEqual(0.05)

  const parts = blocks.filter(isStatBlock)
  expect(parts.filter(isLaterPart).length / units.length).toBeLessThanOrEqual(0.15)
  for (const [index, part] of parts.entries()) {
    if (isLaterPart(part)) expect(part.page >> 1).toBe(parts[index - 1].page >> 1)
  }
})

test('units with a line of lore each come before the next heading, and no page ends in that line', async () => {
  const entries = ['guard', 'scout', 'knight'].map(
    (base) => `### Of the ${base}\n\nThey hold the bridge.\n\n::unit[Of the ${base}]{base=${base} rules=platoon}`
  )
  const {blocks} = await place(`# Armies\n\n${entries.join('\n\n')}`, {theme: 'modern'})
  const names = blocks.flatMap(({text}) => /^\s*Of the (guard|scout|knight)/.exec(text)?.[1] ?? [])
  expect(names.join(' ')).toMatch(/^(guard ){3,}(scout ){3,}(knight ?){3,}$/)
  for (const [index, {text, page}] of blocks.entries()) {
    if (text === 'They hold the bridge.') expect(blocks[index + 1].page).toBe(page)
  }
})

test('a stat block is split only between its entries, below its head', async () => {
  const {blocks} = await place(`${prose(330)}\n\n${creature('Tall', 40)}`, {paper: 'a5'})
  const [first, ...rest] = blocks.filter(isStatBlock)
  expect(first.text).toContain('Challenge')
  expect(rest.length).toBeGreaterThan(0)
  for (const {text} of rest) expect(text).toMatch(/^Tall \(continued\)\s*(Drill \d+\.|Actions)/)
})

test('a stat block in its wide form has two halves of about one height', async () => {
  const {find} = await place(creature('Wide', 24))
  const {classes, box, pageHeight, middle} = find('Wide')
  expect(classes).toContain('mb-halved')
  expect(box.right).toBeCloseTo(2 * middle, 0)
  expect(box.bottom).toBeLessThan(0.8 * pageHeight)
})
