import {expect, test} from 'vitest'
import {srdNotice} from '../../src/index.js'
import {load} from '../support/book.js'

const linksIn = (html) => [...html.matchAll(/href="#([^"]*)"/g)].map(([, id]) => id)

test('equal headings get distinct ids across files, and each link reaches its own', async () => {
  const {html, problems} = await load({
    '1.md': '# Pikes\n\n## Tactics\n\n[here](#tactics) [there](2.md#tactics) [file](2.md)',
    '2.md': '# Bows\n\n## Tactics\n\n[here](#tactics) [far](#pikes)'
  })
  expect(problems).toEqual([])
  expect(linksIn(html)).toEqual(['tactics', 'tactics-1', 'bows', 'tactics-1', 'pikes'])
})

test('the contents list headings and stat blocks, but not headings in boxes or covers', async () => {
  const {html} = await load(
    ':::cover\n# Book\n:::\n\n::toc\n\n# A\n\n## Tactics\n\n:::note\n## Aside\n:::\n\n::unit[Scouts]{base=scout}\n\n#### Deep'
  )
  expect(linksIn(html)).toEqual(['a', 'tactics', 'scouts'])
})

test('the index sorts by name and by challenge, and gives each term once', async () => {
  const {text} = await load(
    '::creature[Zed]{cr=1/2}\n\n::creature[Abe]{cr=10}\n\n::creature[Mel]{cr=2}\n\n:term[Siege] :term[sieges]{as=siege} :term[ram]\n\n# Index\n\n::index'
  )
  expect(text).toContain('by Name Abe Mel Zed Stat Blocks by Challenge CR 1/2 Zed CR 2 Mel CR 10 Abe Terms Ram Siege')
})

test('a reference to nothing, or to one of several, is an error', async () => {
  expect((await load('# Ford\n\nSee\n:ref[Frod].')).problems).toEqual(['4 unknown-reference'])
  expect((await load('# A\n\n## T\n\n# B\n\n## T\n\n# C\n\n:ref[T]')).messages).toContain('`{to="#t-1"}`')
})

test('a footnote follows the block that calls it', async () => {
  const {text, html} = await load('One.[^a]\n\nTwo.[^b]\n\n[^b]: Bee.\n[^a]: Ay.')
  expect(text).toBe('One.1 1 Ay. Two.2 2 Bee.')
  expect(html).toContain('id="footnote-2"')
})

test('only a book that uses the SRD carries its notice, with the credits if there are any', async () => {
  expect((await load('Prose.')).text).toBe('Prose.')
  expect((await load(':::credits\nUs\n:::\n\n::unit{base=guard}')).text).toContain(`Credits Us ${srdNotice} Guard Mob`)
})

test('quotes curl and minus signs are real, except in code and measures', async () => {
  const {text, html} = await load(
    `"It's *the* 'ford'," she said: -2, 2d6-1, 1-4, a 10' pole, \`"a" -1\`, 10 (4d4), 30 ft.`
  )
  expect(text).toBe(`“It’s the ‘ford’,” she said: −2, 2d6−1, 1-4, a 10' pole, "a" -1, 10 (4d4), 30 ft.`)
  expect(html).toContain('<span class="mb-keep">10 (4d4)</span>, <span class="mb-keep">30 ft.</span>')
})

test('fonts for other scripts are embedded only when used, and a character that none has warns', async () => {
  const faces = async (source) => (await load(source)).page.match(/@font-face/g).length
  const latin = await faces('Égide')
  expect(await faces('Дружина')).toBe(2 * latin)
  expect(await faces('≥ 15')).toBe(latin + 1)
  expect((await load('Őrség ≥ → ★ ½')).problems).toEqual([])
  const {problems, messages} = await load('One\n\n龍')
  expect(problems).toEqual(['3 missing-glyph'])
  expect(messages).toContain('U+9F8D')
})

test('a unit points to the rules, and to its leader where the book prints that', async () => {
  const {html, text, problems} = await load({
    '1.md': '::unit{base=guard leader=Orla}\n\n::unit{base=scout leader=priest rules=platoon}',
    '2.md': '::rules\n\n::creature[Orla]{base=knight}'
  })
  expect(problems).toEqual([])
  expect(linksIn(html)).toEqual(['orla', 'rules-of-the-mob', 'rules-of-the-platoon'])
  expect(text).toMatch(/Leader Priest ?, \+1 to Wisdom saves/)
})
