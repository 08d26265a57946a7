import {symlinkSync} from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import {expect, test} from 'vitest'
import {loadBook} from '../../src/build.js'
import {inspect, load} from '../support/book.js'
import {folderWith} from '../support/files.js'

test('a folder’s chapters come in natural order, without its README or its drafts', async () => {
  const {text} = await load({
    '10-c.md': 'C',
    '2-b.md': 'B',
    '2-b/1.md': 'Bb',
    '1-a.MD': 'A',
    'README.md': 'No',
    '_draft.md': 'No',
    '.x.md': 'No'
  })
  expect(text).toBe('A B Bb C')
})

test('settings give the order, and a chapter that they leave out gets a warning', async () => {
  const {text, problems} = await load({
    'musterbook.yaml': 'title: T\nchapters: [b.md, a]',
    'a.md': 'A',
    'b.md': 'B',
    'c.md': 'C'
  })
  expect(text).toBe('B A')
  expect(problems).toEqual(['2 chapter-unlisted'])
})

test('a .txt file in a folder is not left out silently', async () => {
  expect((await load({'1.md': 'A', '2.txt': 'B', 'LICENSE.txt': 'C'})).book.diagnostics).toMatchObject([
    {rule: 'chapter-unlisted', file: expect.stringMatching(/2\.txt$/)}
  ])
})

const clean =
  '---\ntitle: Café\n---\n\n# Café\n\n- one by one\n\n:::unit[Régiment]{base=guard}\ncount: 1000\nmember:\n  cr: 1/2\n  hit_dice: 2d6 - 1\n:::\n'

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \n')],
  ['no final newline', (text) => text.trimEnd()],
  ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['decomposed accents', (text) => text.normalize('NFD')],
  [
    'capitals',
    (text) => text.replace('title', 'Title').replace('base=guard', 'BASE=GUARD').replace('hit_dice', 'Hit Dice')
  ],
  ['typed figures', (text) => text.replace('1000', '1,000').replace('1/2', '½').replace('2d6 - 1', '2D6−1')]
])('a file with %s gives the same book as a clean one', async (_, change) => {
  const [changed, original] = await Promise.all([load(change(clean)), load(clean)])
  expect(changed.problems).toEqual([])
  expect(changed.page).toBe(original.page)
})

test.each([
  [Buffer.from('One\n\nCaf\xe9', 'latin1'), 3],
  [Buffer.from('# Title', 'utf16le'), 1]
])('a file that is not UTF-8 is an error at its line', async (bytes, line) => {
  const {problems, messages} = await load(bytes)
  expect(problems).toEqual([`${line} file-unreadable`])
  expect(messages).toContain('UTF-8')
})

test('an unknown key is an error in musterbook.yaml, and in front matter only a near miss warns', async () => {
  const folder = await load({'musterbook.yaml': 'title: T\nthmee: ink', 'a.md': 'A'})
  expect(folder.problems).toEqual(['2 unknown-key'])
  expect(folder.messages).toContain('Did you mean `theme`?')
  expect((await load('---\ntags: [a]\naliases: []\ndate: 2020-01-01\npapr: a4\n---\nA')).problems).toEqual([
    '5 misspelled-key'
  ])
})

test('a non-breaking space is kept where French needs it, or as an entity', async () => {
  expect((await load('«\u00a0Halte\u00a0!\u00a0» a&nbsp;b c\u00a0d')).html).toContain(
    '«\u00a0Halte\u00a0!\u00a0» a\u00a0b c d'
  )
})

test('a rule at the top of a file is not front matter', async () => {
  expect((await load('---\n\nOnce upon a time.\n\n---\n\nThe end.')).text).toBe('Once upon a time. The end.')
})

test('a warning can be switched off by its id, and an error cannot', async () => {
  expect((await load('---\nignore: [broken-link]\n---\n[a](#b)')).problems).toEqual([])
  expect((await load('---\nignore: [unknown-creature]\n---\n::unit{base=x}')).problems).toEqual([
    '2 invalid-value',
    '4 unknown-creature'
  ])
})

test('an empty book is an error', async () => {
  expect((await load('')).problems).toEqual(['1 book-empty'])
  expect((await load({})).problems).toEqual(['1 book-empty'])
})

test.each([
  'chapters: [../secret.md]',
  'chapters: [link.md]',
  'css: ../secret.css',
  'theme: .hidden/a.css',
  'bestiary: ..',
  'css: a.md'
])('`%s` is refused', async (setting) => {
  const files = {
    'secret.md': 'SECRET',
    'secret.css': 'SECRET',
    'book/.hidden/a.css': 'SECRET',
    'book/a.md': 'A',
    'book/musterbook.yaml': setting
  }
  const folder = folderWith(files)
  if (setting.includes('link')) symlinkSync('../secret.md', path.join(folder, 'book/link.md'))
  const {problems, page} = inspect(await loadBook(path.join(folder, 'book')))
  expect(problems).toEqual(['1 file-refused'])
  expect(page).not.toContain('SECRET')
})

test('a linked folder of chapters prints once, or is reported where it leads outside the book', async () => {
  const folder = folderWith({'book/1.md': 'One', 'book/_kept/a.md': 'Two', 'outside/a.md': 'Three'})
  const book = path.join(folder, 'book')
  symlinkSync('_kept', path.join(book, '2'))
  symlinkSync('../outside', path.join(book, '3'))
  symlinkSync('..', path.join(book, '_kept/back'))
  expect(inspect(await loadBook(book))).toMatchObject({text: 'One Two', problems: ['1 chapter-unlisted']})
  expect(inspect(await loadBook(book, {root: folder}))).toMatchObject({text: 'One Two Three', problems: []})
})

test('only the caller can widen the folder', async () => {
  const folder = folderWith({'common.md': 'Shared', 'book/musterbook.yaml': 'chapters: [../common.md]'})
  expect(inspect(await loadBook(path.join(folder, 'book'))).messages).toContain('--root')
  expect(inspect(await loadBook(path.join(folder, 'book'), {root: folder})).text).toBe('Shared')
  expect((await load({'musterbook.yaml': 'root: /', 'a.md': 'A'})).problems).toEqual(['1 unknown-key'])
})

const pieces = [
  ':::',
  '::',
  'unit',
  'note',
  'wide',
  'cover',
  'toc',
  'index',
  ':ref[',
  '[',
  ']',
  '{',
  '}',
  'base=guard',
  'count=',
  '\n',
  '\n\n',
  ' ',
  '# ',
  '> ',
  '- ',
  '|',
  '|-|',
  '```',
  '---',
  '<div>',
  '</div>',
  '<svg>',
  '<style>',
  '<td>',
  '*',
  '[^a]',
  '[^a]: ',
  '![](',
  ')',
  ': ',
  '"',
  '__proto__',
  '\\',
  '&#0;'
]

test('any text gives a book or a diagnostic, and never throws', async () => {
  const text = fc.array(fc.oneof({weight: 9, arbitrary: fc.constantFrom(...pieces)}, fc.string({unit: 'grapheme'})), {
    maxLength: 30,
    size: 'max'
  })
  await fc.assert(
    fc.asyncProperty(text, async (parts) => {
      const {book} = await load(parts.join(''))
      expect(book.sections.length + book.diagnostics.length).toBeGreaterThan(0)
    }),
    {seed: 7, numRuns: 300}
  )
})

test('every word of prose reaches the output', async () => {
  const wrappers = [
    '$',
    '# $',
    '> $',
    '- $',
    '1. $',
    '*$*',
    'a:$',
    '<$>',
    '<div>$</div>',
    ':::note\n$\n:::',
    ':::wide[$]\n:::',
    ':::odd\n$\n:::',
    '::odd[$]',
    '|a|\n|-|\n|b|$|',
    '[^n]: $',
    'x[^n]',
    '[$](#none)',
    '![$](none.png)',
    ':term[$]',
    '<textarea>$',
    'a <script> $',
    '::page'
  ]
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...wrappers), {minLength: 1, maxLength: 12}), async (chosen) => {
      const source = chosen.map((wrapper, index) => wrapper.replace('$', `w${index}w`)).join('\n\n')
      const {text} = await load(source)
      for (const word of source.match(/w\d+w/g) ?? []) expect(text).toContain(word)
    }),
    {seed: 11, numRuns: 200}
  )
})
