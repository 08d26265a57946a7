import path from 'node:path'
import {expect, test} from 'vitest'
import {loadBook} from '../../src/build.js'
import {inspect, load} from '../support/book.js'
import {folderWith} from '../support/files.js'
import {picture} from './support.js'

const titlesOf = ({book}) => book.sections.map(({title}) => title)

test('pictures are found anywhere under the root, and without one the message suggests it', async () => {
  const vault = folderWith({
    'Assets/plate.svg': picture,
    'Campaign/Miller.md': '![[plate.svg]]\n\n![[Assets/plate.svg]]\n\n![A plate|200](Assets/plate.svg)\n\nSee [[Town]].'
  })
  const build = async (options) => inspect(await loadBook(path.join(vault, 'Campaign'), {cache: false, ...options}))
  expect((await build({root: vault})).problems).toEqual([])
  expect((await build({})).messages).toContain('--root')
})

test('of several notes with one name, a link finds the one that its path names, or else the nearest', async () => {
  const {html} = await load({
    'a/Inn.md': '# Inn A',
    'b/Inn.md': '# Inn B',
    'b/Town.md': '# Town\n\n[[Inn|near]] [[a/Inn|far]]'
  })
  expect(html).toContain('<a href="#inn-b">near</a> <a href="#inn-a">far</a>')
})

test('each note of a journal keeps its date as its title', async () => {
  const journal = await load({
    '2031-05-01.md': '# Roster\n\n- [[Ann]]\n\n# Summary\n\nThey crossed.',
    '2031-05-08.md': '# Summary\n\nThey came back.',
    'Epilogue.md': '# The End\n\nOf it.'
  })
  expect(titlesOf(journal)).toEqual(['2031-05-01', '2031-05-08', 'The End'])
  expect(journal.html).toMatch(/<h2[^>]*>Roster/)
})

test('links reach headings and blocks, and an inline note is a footnote', async () => {
  const town = await load({
    '1 Town.md':
      '[[2 Crypt#^trap|the trap]], [[#^rumour]], [[#^who]].\n\nA twin. ^rumour\n\n| Who |\n|---|\n| Sexton |\n\n^who\n\nA note.^[Said at [[2 Crypt|night]].]',
    '2 Crypt.md': '## Door\n\nOak.\n\n# Deeper\n\nThe floor drops. ^trap'
  })
  expect(town.problems).toEqual([])
  expect(titlesOf(town)).toEqual(['Town', 'Crypt'])
  for (const [id, words] of Object.entries({trap: 'drops.', rumour: 'twin.', who: 'Sexton '})) {
    expect(town.html).toContain(`href="#block-${id}"`)
    expect(town.html).toContain(`${words}<a id="block-${id}">`)
  }
  expect(town.html).toMatch(/class="mb-footnote".*Said at <a href="#crypt">night/s)
  expect(town.text).not.toContain('^')
})

test('an infobox shares its title’s page, finds properties in any case, and an encounter is a list', async () => {
  const note = await load({
    'Miller.md': [
      '---\nGender: Female\nHome Town: [Fen, Ford]\n---',
      '> [!infobox]\n> # `=this.file.name`\n> Type | Stat |\n> ---|---|\n> Sex | `=this.gender` |',
      '> :FasCrown: Home | `$= dv.current().home-town[1]` |\n\n# `=this.file.name`\n',
      '```encounter-table\nname: Mill\ncreatures:\n - 2: Bandit\n - Mastiff\n```'
    ].join('\n')
  })
  expect(titlesOf(note)).toEqual(['Miller'])
  expect(note.text).toContain('Sex Female \uf521 Home Ford Mill 2 × Bandit Mastiff')
  expect(note.html).toContain('<li>Mastiff</li>')
  expect(note.problems).toEqual([])
})
