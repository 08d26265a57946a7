import fc from 'fast-check'
import {expect, test} from 'vitest'
import {creature, prose, table, times, usePages} from './support.js'

const {place} = usePages()

// Groups of rows, in which no one row has a cell in every column.
function spannedTable(size) {
  const rows = 1 + (size % 5)
  const group = `<tr><td rowspan=${rows + 1}>Day</td><td colspan=2>${prose(size)}</td></tr>`
  const others = times(rows, (row) => `<tr><td>Dawn</td><td>${prose(3 * row)}</td></tr>`).join('')
  return `<table><thead><tr><th>Day</th><th colspan=2>Events</th></tr></thead>${(group + others).repeat(size)}</table>`
}

const kinds = {
  text: (mark, size) => `${mark} ${prose(8 * size)}`,
  heading: (mark) => `## ${mark}\n\n${prose(12)}`,
  chapter: (mark) => `# ${mark}\n\n${prose(40)}`,
  list: (mark, size) => `- ${mark}\n${times(size, () => `- ${prose(14)}`).join('\n')}`,
  aloud: (mark, size) => `:::read-aloud\n${mark} ${prose(6 * size)}\n:::`,
  wide: (mark, size) => `:::wide\n${mark} ${prose(6 * size)}\n:::`,
  footnote: (mark) => `${mark} ${prose(30)}[^${mark}]\n\n[^${mark}]: ${prose(20)}`,
  footnotes: (mark, size) => {
    const names = times(1 + (size % 9), (index) => `${mark}${index}`)
    const notes = names.map((name) => `[^${name}]: ${prose(4 * size)}`)
    return `${mark} ${names.map((name) => `${prose(size)}[^${name}]`).join(' ')}\n\n${notes.join('\n\n')}`
  },
  column: (mark) => `::column\n\n${mark}`,
  wrapped: (mark) => `::art{src=a.svg place=left}\n\n${mark} ${prose(90)}`,
  page: (mark) => `::page\n\n${mark}`,
  pinned: (mark, size) => creature(mark, Math.ceil(size / 3), 'pin'),
  floatBlock: (mark, size) => creature(mark, size),
  floatWide: (mark, size) => creature(mark, Math.ceil(size / 3), 'wide'),
  floatTable: (mark, size) => `##### ${mark}\n\n${table(2 * size)}`,
  floatSpans: (mark, size) => `##### ${mark}\n\n${spannedTable(size)}`,
  floatFramed: (mark, size) =>
    `:::table[${mark}]{frame${size % 2 ? ' wide' : ''}}\n|Level|Slots||\n|^|1st|2nd|\n|-|-|-|\n${'|1|2|3|\n|^|4||\n'.repeat(size)}:::`,
  floatTallRows: (mark, size) => `##### ${mark}\n\n|a|b|\n|-|-|\n${`|c|${prose(25 * size)}|\n`.repeat(1 + (size % 3))}`,
  floatHandout: (mark, size) => `:::handout\n${mark} ${prose(9 * size)}\n:::`,
  floatUnit: (mark, size) => `::unit[${mark}]{base=knight rules=${size % 2 ? 'mob' : 'platoon'} table=none}`,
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
          const nextHeading = found.slice(index + 1).find((other) => other.kind === 'heading')
          const isInEntry =
            found.slice(0, index).findLast((other) => /heading|chapter/.test(other.kind))?.kind === 'heading'
          if (nextHeading && isInEntry) expect(order).toBeLessThan(nextHeading.order)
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
    {seed: Number(process.env.LAYOUT_SEED ?? 3), numRuns: Number(process.env.LAYOUT_RUNS ?? 12), endOnFailure: true}
  )
}, 1_000_000)
