import fc from 'fast-check'
import {expect, test} from 'vitest'
import {readWhole} from '../../src/book/draft/whole-reading.js'
import {loadBookFrom} from '../../src/book/load.js'
import {memoryFiles} from '../../src/book/source/memory-files.js'
import {nodeHost} from '../../src/node/host.js'
import {viewOf} from '../../src/viewer/view.js'

const filesWith = (text) => memoryFiles({'/book/1.md': text, '/book/2.md': '# Last\n\n::creature[Newt]{ac=11 hp=3}'})
const hostWith = (text) => ({...nodeHost(), files: filesWith(text)})
const coldSections = async (text) => (await loadBookFrom(hostWith(text), '/book')).sections

async function read(text) {
  const overtaking = new AbortController()
  const {book, drafts} = await readWhole(hostWith(text), '/book', {}, overtaking.signal)
  // An edit may overtake a reading just as it ends.
  overtaking.abort()
  return {book, revise: (later) => drafts.revise(['/book/1.md'], () => later)}
}

const long = 'The levy marches at dawn, and the river is high. '.repeat(6).trim()
const original = `# One

${long}

Second, with "quotes".

## Pikes

:::unit[Watch]{base=guard}
count: 20
:::

After the unit. See :ref[Newt].

##### Prices
| a | b |
|---|---|
| 1 | 2 |

:::note[Aside]
Inside.

Still inside.
:::

Called twice[^a] here[^b].

[^a]: The first note.

Between the notes.

[^b]: The second note.

    It goes on.

Calls ahead[^c][^d].

[^c]: The third note.
[^d]: The fourth.

- one
- two

# Two

The end.
`

test.each([
  ['a word', 'Second,', 'Second and *more*,', true],
  ['a new paragraph, which takes the drop cap away', '# One\n\n', '# One\n\nShort.\n\n', true],
  ['a paragraph cut in two', 'Second, with', 'Second,\n\nwith', true],
  ['two paragraphs joined', 'high.\n\nSecond', 'high.\nSecond', true],
  ['a paragraph taken away', 'Second, with "quotes".\n\n', '', true],
  ['an item', '- two', '- two\n- three', true],
  ['words at the very end', 'The end.\n', 'The end.\n\nOr not.', true],
  ['words beside a reference', 'After the unit.', 'Later.', true],
  ['a heading', '## Pikes', '## Bows', false],
  ['a new heading', '## Pikes', '## Edit\n\nNew words.\n\n## Pikes', false],
  ['a unit', 'count: 20', 'count: 30', false],
  [
    'a new unit, on a creature of another chapter',
    '- one',
    '::unit{base=goblin}\n\n::creature[Eft]{base=newt}\n\n- one',
    false
  ],
  ['a chapter’s title', '# Two', '# Second *Part*', false],
  ['words beside a footnote’s call', 'Called twice', 'Called\nagain', false],
  ['words above another paragraph’s footnote', 'Between the', 'Among\n\nthe', true],
  ['a footnote', 'third note', 'last note', false],
  ['a footnote’s second paragraph', 'It goes on', 'It ends', false],
  ['a warning', 'Second,', '[Second](#nowhere),', false],
  ['a cell', '| 1 | 2 |', '| 1 | 22 |', false],
  ['a paragraph in a box', 'Inside.\n\n', 'Inside.\n\nBetween.\n\n', false]
])('a draft with %s has the sections of a whole reading', async (_, from, to, isProse) => {
  const edited = original.replace(from, to)
  const draft = await (await read(original)).revise(edited)
  expect(draft.book.sections).toEqual(await coldSections(edited))
  expect(draft.patience > 1000).toBe(isProse)
})

test.each([
  ['an error', 'base=guard', 'base=gaurd'],
  ['a new chapter', '## Pikes', '# Pikes'],
  ['settings', '# One', '---\npaper: a5\n---\n# One'],
  ['contents', '- one', '::toc\n\n- one'],
  ['a new footnote', 'Second,', 'Second[^a],'],
  ['a footnote’s call taken away', 'twice[^a]', 'twice'],
  ['a title that is one no more', '# Two', '## Two'],
  ['a style', '- one', '<style>p {color: red}</style>\n\n- one'],
  ['a box left open', 'Still inside.\n:::', 'Still inside.']
])('an edit with %s takes a whole reading', async (_, from, to) => {
  expect(await (await read(original)).revise(original.replace(from, to))).toBeUndefined()
})

test('a footnote at the end of the file is drafted in the chapter that calls it', async () => {
  const text = '# One\n\nCalled[^a].\n\n# Two\n\nLast.\n\n[^a]: A note.'
  const edited = text.replace('A note', 'Other words')
  expect((await (await read(text)).revise(edited)).book.sections).toEqual(await coldSections(edited))
})

test('a whole reading gives up when it is overtaken', async () => {
  const overtaking = new AbortController()
  const remarkPlugins = [() => () => overtaking.abort()]
  await expect(readWhole(hostWith(original), '/book', {remarkPlugins}, overtaking.signal)).rejects.toThrow(/aborted/)
})

test('prose cannot wait behind a change that no draft has shown', async () => {
  const {revise} = await read(original)
  await revise(original.replace('## Pikes', '# Pikes'))
  expect((await revise(original.replace('Second,', 'Next,'))).patience).toBeLessThan(1000)
})

test('a change to a definition that prints nothing cannot wait', async () => {
  const text = '# One\n\nWords.\n\n::effect[Blast]{shape=sphere radius=20 damage="8d6 fire"}'
  expect((await (await read(text)).revise(text.replace('20', '30'))).patience).toBeLessThan(1000)
})

test('mending a warning cannot wait', async () => {
  const draft = await (await read('# One\n\nSee [here](#nowhere).')).revise('# One\n\nSee here.')
  expect(draft.patience).toBeLessThan(1000)
})

test('prose typed below an error cannot wait', async () => {
  const text = '# One\n\n::unit{base=gaurd}\n\nFirst.\n\nSecond.\n\nThird.\n\nLast words.'
  expect((await (await read(text)).revise(text.replace('Last', 'The last'))).patience).toBeLessThan(1000)
})

test('prose in a Homebrewery file is drafted too', async () => {
  const brew = '# One\n\n{{note\nA box.\n}}\n\nFirst words.\n\n\\page\n\nLast words.\n'
  const edited = brew.replace('Last', 'The very last')
  const draft = await (await read(brew)).revise(edited)
  expect(draft.book.sections).toEqual(await coldSections(edited))
})

test('key after key, a draft that can wait has the sections of a whole reading', async () => {
  const key = fc.tuple(fc.nat(), fc.constantFrom('a', ' word', '\n', '\n\n', '*', '- ', '"', 'Backspace'))
  let compared = 0
  const property = fc.asyncProperty(fc.array(fc.noBias(key), {minLength: 3, maxLength: 6}), async (keys) => {
    let text = original
    const {revise} = await read(text)
    for (const [place, typed] of keys) {
      const at = place % text.length
      text = typed === 'Backspace' ? text.slice(0, at) + text.slice(at + 1) : text.slice(0, at) + typed + text.slice(at)
      const draft = await revise(text)
      if (!draft || draft.patience < 1000) return
      expect(draft.book.sections).toEqual(await coldSections(text))
      compared++
    }
  })
  await fc.assert(property, {seed: 1, numRuns: Number(process.env.DRAFT_RUNS ?? 30)})
  expect(compared).toBeGreaterThan(20)
})

test('the web edition of each draft is that of a whole reading', async () => {
  const {book, revise} = await read(original)
  viewOf(book, 'web')
  const edits = [
    original.replace('Second, with', 'Next, with'),
    original.replace('# One\n', '# One\n\nNew.\n'),
    original
  ]
  for (const text of edits) {
    const cold = await loadBookFrom(hostWith(text), '/book')
    expect(viewOf((await revise(text)).book, 'web').sections).toEqual(viewOf(cold, 'web').sections)
  }
})

test('a draft takes line ends, accents and spaces as a whole reading does', async () => {
  const text = '---\r\ntitle: Cafe\u0301\r\n---\r\n# One\r\n\r\nA\u00a0cafe\u0301.\r\n\r\nLast.\r\n'
  const edited = text.replace('Last.', '-\u00a0Re\u0301sume\u0301\u00a0:\r\n- Fin')
  const {book} = await (await read(text)).revise(edited)
  expect(book.sections[0].html).toContain('<li>Résumé\u00a0:</li>')
  expect(book.sections).toEqual(await coldSections(edited))
  expect(await (await read(text)).revise(text.replace('Last', 'L\ufffdst'))).toBeUndefined()
})
