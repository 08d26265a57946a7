import sharp from 'sharp'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {musterbook} from '../support/command.js'
import {folderWith} from '../support/files.js'

const times = (count, make) => Array.from({length: count}, (_, index) => make(index)).join('\n')
const aliases = times(12, (level) => `a${level}: &a${level} [${level ? Array(9).fill(`*a${level - 1}`) : 'x'}]`)

// A small file whose header claims 30,000 pixels a side.
const hugeImage = await sharp({create: {width: 1, height: 1, channels: 3, background: 'red'}})
  .png()
  .toBuffer()
for (const offset of [16, 20]) hugeImage.writeUInt32BE(30_000, offset)

test.each([
  ['source', 'a '.repeat(10_000_001), /a\.md:1:1: .*source limit of 20 MB/],
  ['lines', '\n'.repeat(300_001), /a\.md:300001:1: .*300,000 lines/],
  ['quotations', `Text\n\n${'> '.repeat(100_000)}x`, /a\.md:3:1: .*nesting limit of 64/],
  ['lists', times(80, (depth) => `${'  '.repeat(depth)}- x`), /a\.md:6\d:1: .*nesting limit of 64/],
  ['directives', ':::note\n'.repeat(10_000), /a\.md:6\d:1: .*nesting limit of 64/],
  ['HTML', `Text\n\n${'<div>'.repeat(100_000)}`, /a\.md:3:1: .*nesting limit of 64/],
  ['emphasis', `${'*a '.repeat(5000)}${'a* '.repeat(5000)}`, /a\.md:1:1: .*nesting limit of 64/],
  ['bases', times(100, (index) => `::creature[c${index}]{base=c${index + 1}}`), /nesting limit of 64/],
  ['members', '\n::unit{base=guard count=100001}', /a\.md:2:1: .*100,000/],
  ['dice', ':::creature[A]\nhit_dice: 999999999999d6\n:::', /a\.md:2:1: .*at most [\d,]+ dice/],
  ['YAML aliases', `:::creature[A]\n${aliases}\n:::`, /a\.md:\d+:1: .*aliases/],
  ['image pixels', 'Text\n\n![a](huge.png)', /a\.md:3:1: .*100 million pixels/],
  ['contents', '::toc\n'.repeat(21), /a\.md:21:1: .*limit of 20 contents/],
  ['pages', 'x\n::page\n'.repeat(5001), /a\.md:10001:1: .*page limit of 5000/]
])('a book past the limit on %s is refused at its line, in a small heap', async (_, source, refusal) => {
  const cwd = folderWith({'a.md': source, 'huge.png': hugeImage})
  const {code, stderr} = await musterbook(['check', 'a.md'], {cwd, nodeFlags: ['--max-old-space-size=512']})
  expect(stderr).toMatch(refusal)
  expect(code).toBe(1)
})

test('a book at the limits builds', async () => {
  const {problems, text} = await load(`${'> '.repeat(64)}Deep\n\n::unit{base=commoner count=100,000}`)
  expect(problems).toEqual([])
  expect(text).toContain('450,000 (100000d8)')
})

// Quadratic work on half a million characters would outlast the test's time limit many times over.
test.each(['*', '[', '`', '<', ':', '|', '"', ' ', '1', '1d', '(', '[^', ':ref[', '<!--', '[a]('])(
  'a long run of %j is read',
  async (piece) => {
    const {text} = await load(`Start ${piece.repeat(500_000 / piece.length)} end`)
    expect(text).toMatch(/^Start.*end$/)
  }
)
