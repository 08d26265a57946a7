import {expect, test} from 'vitest'
import {parse} from 'yaml'
import {nextChapterPath, withOrder} from '../../src/editor/files/chapters.js'
import {changeSettings} from '../../src/editor/files/settings.js'
import {readZip, writeZip} from '../../src/editor/files/zip.js'
import {outdated} from '../../src/editor/store/versions.js'
import {zipOf} from './support.js'

const book = (files) => new Map(Object.entries(files))

/** A zip whose entries each claim this size, whatever they hold. */
function claiming(size, files, level = 0) {
  const zip = Buffer.from(zipOf(files, level))
  const header = Buffer.from('PK\x01\x02', 'latin1')
  for (let at = zip.indexOf(header); at >= 0; at = zip.indexOf(header, at + 1)) zip.writeUInt32LE(size, at + 24)
  return zip
}

test('a zip gives back what went into it, even text that is not UTF-8', () => {
  const files = book({
    '1 Fjörd.md': '# Fjörd\r\n',
    'old.md': new Uint8Array([0x46, 0xf6]),
    'art/map.png': new Uint8Array([137, 80, 0, 255])
  })
  expect(readZip(writeZip('my-book', files))).toEqual({files, leftOut: []})
})

test('a zip as Windows and macOS make it loses its wrapping, and says what it leaves out', () => {
  const zip = zipOf({
    'Book\\1.md': '\ufeffOne',
    'Book/': '',
    'Book/art/MAP.PNG': 'x',
    'Book/art/map.psd': 'x',
    'Book/.git/config.json': '{}',
    '__MACOSX/Book/._1.md': 'x'
  })
  const {files, leftOut} = readZip(zip)
  expect([...files.keys()]).toEqual(['1.md', 'art/MAP.PNG'])
  expect(files.get('1.md')).toBe('One')
  expect(leftOut).toEqual(['Book/art/map.psd'])
})

test.each(['../a.md', 'b/../../a.md', '/a.md', '\\a.md', 'C:\\a.md', 'b\\..\\..\\a.md'])(
  'a zip with %s is refused',
  (name) => {
    expect(() => readZip(zipOf({'1.md': 'x', [name]: 'x'}))).toThrow('outside the book’s folder')
  }
)

test('a zip has a folder’s limits, before anything is unpacked', () => {
  const pictures = Object.fromEntries([1, 2, 3, 4, 5].map((name) => [`${name}.png`, 'x']))
  const many = Object.fromEntries(Array.from({length: 5001}, (_, name) => [`${name}.md`, '']))
  expect(() => readZip(claiming(11e6, {'1.md': 'x', '2.md': 'x'}))).toThrow('20 MB of text')
  expect(() => readZip(claiming(51e6, {'a.png': 'x'}))).toThrow('50 MB a file')
  expect(() => readZip(claiming(45e6, pictures))).toThrow('200 MB of art')
  expect(() => readZip(zipOf(many, 0))).toThrow('5,000 files')
})

test('a zip that is cut short is refused, and none unpacks to more than it says', () => {
  const whole = zipOf({'1.md': 'Words. '.repeat(1000)})
  expect(() => readZip(whole.subarray(0, 40))).toThrow('damaged')
  expect(readZip(claiming(6, {'1.md': 'Words. '.repeat(1000)}, 6)).files.get('1.md')).toBe('Words.')
})

test('names order the chapters for as long as they can', () => {
  const files = book({'2-b.md': '', '10-c.md': '', 'musterbook.yaml': 'title: T # kept\n'})
  const added = nextChapterPath(files, 'The Queen’s Ford!')
  expect(added).toBe('11-the-queens-ford.md')
  expect([...withOrder(files, book({[added]: ''}), ['2-b.md', '10-c.md', added]).keys()]).toEqual([added])
  expect(withOrder(files, new Map(), ['10-c.md', '2-b.md']).get('musterbook.yaml')).toBe(
    'title: T # kept\nchapters:\n  - 10-c.md\n  - 2-b.md\n'
  )
})

test('a setting is changed where it stands, however its key is spelled', () => {
  const files = book({'musterbook.yml': 'Drop Caps: no\n', '1.md': '--- \r\npaper: a5\r\n---\r\n\r\n$& Text'})
  const changes = changeSettings(files, {drop_caps: true, paper: 'a4', title: 'No: Way'})
  expect(parse(changes.get('musterbook.yml'))).toEqual({'Drop Caps': true, title: 'No: Way'})
  expect(changes.get('1.md')).toBe('--- \npaper: a4\n---\n\n$& Text')
  expect(() => changeSettings(book({'musterbook.yaml': 'a: [1\n'}), {paper: 'a4'})).toThrow('musterbook.yaml')
})

test('the settings are found in any letter case, so that no second file hides them', () => {
  const changes = changeSettings(book({'Musterbook.YML': 'title: Ash\n'}), {paper: 'a4'})
  expect(changes).toEqual(book({'Musterbook.YML': 'title: Ash\npaper: a4\n'}))
})

test('a setting is changed in the first chapter that gives it, and in no file outside the book', () => {
  const titled = '---\ntitle: Old\n---\n'
  const changedIn = (files) => [...changeSettings(book(files), {title: 'New'}).keys()]
  expect(changedIn({'10.md': titled, '2.md': titled})).toEqual(['2.md'])
  expect(changedIn({'_notes.md': titled, 'ash.md': ''})).toEqual(['musterbook.yaml'])
  expect(changedIn({'a.md': titled, 'b.md': titled, 'musterbook.yaml': 'chapters: [b.md, a.md]'})).toEqual(['b.md'])
})

test('the forty latest versions stay, and before them one a day for sixty days', () => {
  const hours = Array.from({length: 24 * 100}, (_, hour) => hour * 3_600_000)
  const dropped = new Set(outdated(hours))
  const kept = hours.filter((time) => !dropped.has(time))
  expect(kept.slice(-40)).toEqual(hours.slice(-40))
  expect(new Set(kept.slice(0, -40).map((time) => new Date(time).toISOString().slice(0, 10))).size).toBe(60)
  expect(kept).toHaveLength(100)
})
