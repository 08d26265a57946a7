import {expect, test} from 'vitest'
import {load} from '../support/book.js'

test('only a file whose whole name describes a repository is left out', async () => {
  const kept = ['License to Kill', 'changelog of the realm', 'contributing-factors', 'notice-board', 'readme first']
  const leftOut = ['README', 'readme.de', 'LICENSE', 'LICENSE-CC-BY-4.0', 'Changelog', 'NOTICE']
  const files = Object.fromEntries([...kept, ...leftOut].map((name) => [`${name}.md`, `${name};`]))
  const {text} = await load(files)
  expect(text.split(/; ?/).filter(Boolean).sort()).toEqual(kept)
})

test.each(['Notice Board.txt', 'ford.mdx', 'musterbook.yaml.txt'])('%s is not left out silently', async (name) => {
  expect((await load({'a.md': 'A', [name]: 'B'})).problems).toEqual(['1 chapter-unlisted'])
})

test.each(['Musterbook.yaml', 'MUSTERBOOK.YML'])('the settings are read from %s', async (name) => {
  const {book, problems} = await load({[name]: 'title: The Ford', 'a.md': 'A'})
  expect([book.title, problems]).toEqual(['The Ford', []])
})

test('a second settings file gets a warning', async () => {
  const {book} = await load({'musterbook.yaml': 'title: One', 'musterbook.yml': 'title: Two', 'a.md': 'A'})
  expect(book.title).toBe('One')
  expect(book.diagnostics).toMatchObject([{rule: 'setting-conflict', file: expect.stringMatching(/\.yml$/)}])
})

test.each(['little', 'big'])('UTF-16 with its byte order mark reads, %s end first', async (end) => {
  const encode = (text) => {
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le')
    return end === 'big' ? bytes.swap16() : bytes
  }
  const {book, text, problems} = await load({
    'musterbook.yaml': encode('title: Café\r\n'),
    'a.md': encode('# Bière\r\n\r\nÀ boire\r\n')
  })
  expect([book.title, text, problems]).toEqual(['Café', 'Bière À boire', []])
})

test.each([
  ['Read this first: the duke is the traitor\nPlayers: must not know', ['2 front-matter-prose']],
  ['title: The Ford\nWarning: spoilers follow', ['3 front-matter-prose']],
  ['Title: The Ford\nDrop Caps: no\ntags: [war]\nsidebar_label: Ford', []]
])('prose between two rules is not taken for front matter in silence: %j', async (lines, expected) => {
  expect((await load(`---\n${lines}\n---\n\n# T\n\ntext`)).problems).toEqual(expected)
})

test.each([
  ['he', true],
  ['ar-EG', true],
  ['fa', true],
  ['az-Arab', true],
  ['az', false],
  ['de', false]
])('whether a book in %s runs from the right is %s', async (language, expected) => {
  const {page} = await load(`---\nlanguage: ${language}\n---\n\nA`)
  expect(/<html[^>]* dir="rtl"/.test(page)).toBe(expected)
})
