import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'

const browser = useBrowser()
const dot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>`

/** A page as a screen reader meets it, such as `P(One Link(two) three.)`, and the text that it passes over. */
async function heard(pdf, number = 1) {
  const page = await pdf.getPage(number)
  const {items} = await page.getTextContent({includeMarkedContent: true})
  const texts = new Map()
  const open = []
  for (const {type, id, tag, str} of items) {
    if (type === 'endMarkedContent') open.pop()
    else if (type) open.push(id ?? (tag === 'Artifact' ? tag : open.at(-1)))
    else texts.set(open.at(-1), (texts.get(open.at(-1)) ?? '') + str.replace(/\s/g, ''))
  }
  const read = ({role, alt, lang, children, id}) =>
    children ? `${role}${alt || lang ? `:${alt ?? lang}` : ''}(${children.map(read).join('')})` : (texts.get(id) ?? '')
  const [document] = (await page.getStructTree()).children
  return {tags: document.children.map(read).join(' '), skipped: texts.get('Artifact'), untagged: texts.get(undefined)}
}

async function hear(source) {
  return heard((await browser.print((await load(source)).book)).pdf)
}

test.each([
  ['# Title\n\nOne **two** three.', 'H1(Title) P(Onetwothree.)'],
  ['| a | b |\n|---|---|\n| four | |', 'Div(Table(TR(TH(a)TH(b))TR(TD(four))))'],
  ['1. five\n   - six\n2. seven', 'L(LI(LBody(1.fiveL(LI(LBody(six)))))LI(LBody(2.seven)))'],
  ['See [the ford](https://example.com) at dawn.', 'P(SeeLink(theford)atdawn.)'],
  ['He said <span lang="fr">jamais</span> twice.', 'P(HesaidSpan:fr(jamais)twice.)'],
  ['<div>Bare <b>words</b></div>\n\n> Quoted', 'P(Barewords) BlockQuote(P(Quoted))'],
  [`![A dot](data:image/svg+xml;base64,${btoa(dot)} "Round")`, 'Div(Figure:A dot()Caption(Round))'],
  [
    '# Title\n\n<div style="padding:3em"><p style="width:4em;rotate:60deg">Aslant</p></div>\n\nLevel',
    'H1(Title) P(Aslant) P(Level)'
  ]
])('%j is read as %s', async (source, tags) => {
  expect((await hear(source)).tags).toBe(tags)
})

test('a link that runs over two lines takes no word from around it', async () => {
  const words = (word, count) => `${word} `.repeat(count).trim()
  const {tags} = await hear(`${words('before', 5)} [${words('link', 12)}](https://example.com) ${words('after', 3)}`)
  expect(tags).toBe(`P(${'before'.repeat(5)}Link(${'link'.repeat(12)})${'after'.repeat(3)})`)
})

test('text in a half-transparent box is tagged within its own stream', async () => {
  const {book} = await load('<div style="opacity:.5;background:red">\n\nOne\n\nTwo\n\n</div>')
  const {pdf} = await browser.print(book)
  const marks = (await (await pdf.getPage(1)).getTextContent({includeMarkedContent: true})).items
  const inOrder = marks.flatMap(({tag, str}) => (tag === 'P' ? tag : str || []))
  expect(inOrder.slice(0, 4)).toEqual(['P', 'One', 'P', 'Two'])
})

test('the tags hold every letter of a varied book but the footer’s', async () => {
  const blocks = [
    '# Ford\n\n::toc\n\nA night watch.[^1]\n\n[^1]: In the rain.',
    '::unit{base=guard rules=platoon}\n\n::chart\n\n:::handout\nCome at once.\n:::\n\n::cards'
  ]
  const {pdf, pages} = await browser.print((await load(blocks.join('\n\n'))).book)
  for (let number = 1; number <= pages.length; number++) {
    const {tags, skipped, untagged} = await heard(pdf, number)
    expect(tags).toContain('P(')
    expect(skipped).toMatch(new RegExp(`^(?:Ford${number}|${number}Ford)$`, 'i'))
    expect(untagged ?? '').toBe('')
  }
  expect(pages.length).toBeGreaterThan(1)
})
