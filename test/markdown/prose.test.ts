import {expect, test} from 'vitest'
import {load} from '../support/book.js'

test.each([
  'Damage is level*2 plus Con*3. Carry Str*15 lb, push Str*30 lb. Treasure 2d6*(10) and d4*d6 or 1d4*d8.',
  'Volume is length*width*height, at 50%*2 and (a+b)*(c+d).',
  'Meet me at <time> at <address>. Bring <a weapon> and <your name>.',
  'Enter <code> at <table>, follow <link> to <source>, draw a <line> and give a <title> in some <style>.',
  'If a <b and c> d, use <img of a dragon> or <input>.',
  'Dear {{character name}}, meet me at {{your home town}} on {{date:YYYY}}.',
  '~~~ The End ~~~',
  '<?who knows',
  '<!Warning'
])('%j prints as typed', async (line) => {
  const {text, problems, html} = await load(`${line}\n\n## Next\n\nMore.`)
  expect(text).toBe(`${line} Next More.`)
  expect(html).toContain('<h2')
  expect(problems).toEqual([])
})

test.each([
  ['*deal level*2 damage*', '<em>deal level*2 damage</em>'],
  ['two *fireball*s and un*believable*', 'two <em>fireball</em>s and un<em>believable</em>'],
  ['*shield*(1st) at level*2', '<em>shield</em>(1st) at level*2'],
  ['It takes 9 (2d6\n+ 2) damage.', '(2d6\n+ 2)'],
  ['```Dear John\nBye.\n```', 'Dear John\nBye.'],
  [':::note[See :term[moat]]\nText\n:::', 'class="mb-term"']
])('%j gives %j', async (source, expected) => {
  expect((await load(source)).html.replace(/<\/?span(?: class="mb-keep")?>/g, '')).toContain(expected)
})

test('placeholders print whole in a book with typed pages', async () => {
  expect((await load('Dear {{character name}},\n\\page\nBye.')).text).toBe('Dear {{character name}}, Bye.')
})

test('lines of dialogue print, and addresses still define links', async () => {
  const {text, html} = await load(
    '[Goblin]: Surrender!\n\n[Captain]: Never.\n\n[Goblin]: Then you die.\n\n[site] [a][b]\n\n[site]: https://example.com\n[b]: elsewhere\n[//]: # (hidden)'
  )
  expect(text).toBe('[Goblin]: Surrender! [Captain]: Never. [Goblin]: Then you die. site a')
  expect(html).toContain('href="https://example.com"')
})

test.each([
  ['1. a\n5. b\n12. c\n20. d', ['1', '5', '12', '20']],
  ['3. a\n2. b\n1. c', ['3', '2', '1']],
  ['1. a\n1. b\n1. c', []],
  ['1. a\n2. b\n2. c\n3. d', []]
])('the list %j has the numbers %j of its own', async (source, numbers) => {
  const {html} = await load(source)
  expect([...html.matchAll(/<li value="(\d+)"/g)].map(([, number]) => number)).toEqual(numbers)
})

const slips = [
  '<!-- todo fix this',
  '<!-- todo ->',
  '<!-- todo —>',
  'Words <!-- todo',
  '<style>todo',
  '<script>todo',
  '<pre>todo',
  '<div class="a">todo',
  '<table><tr><td>todo',
  '<details><summary>todo</summary>',
  '<svg width="9">todo',
  'Some <b>todo',
  'A <a href="https://example.com">todo',
  '<h3>todo'
]

test.each(
  slips.flatMap((slip) => [
    [slip, ''],
    [slip, '\\page']
  ])
)('%j is reported at its line, and what follows prints (%j)', async (slip, pageBreak) => {
  const later = '<!-- hidden -->\n\n<style>b { color: navy }</style>'
  const {text, problems, book} = await load(
    `# T\n\nBefore.\n\n${slip}\n\nMiddle.\n\n${pageBreak}\n\n# Two\n\n${later}\n\nLast.`
  )
  expect(text).toMatch(/Before\..*todo.*Middle\. Two Last\.$/)
  expect(book.sections.map(({title}) => title)).toEqual(['T', 'Two'])
  expect(problems.map((problem) => problem.split(' ')[0])).toContain('5')
})

test('a tag with an unclosed quote prints', async () => {
  expect((await load('<div class="a>One\n\nTwo "quoted" <b>three</b>')).text).toMatch(/One Two “quoted” three$/)
})

test('bold that is never closed ends with its paragraph, and hides no page break', async () => {
  const {html} = await load('Some <b>bold\n\n\\page\n\nSecond.\n\n\\page\n\nThird.')
  expect(html.match(/<b>.*?<\/b>/gs)).toEqual(['<b>bold</b>'])
  expect(html.match(/mb-page-break/g)).toHaveLength(2)
})

test('a style around several blocks reaches each, and leaves them blocks', async () => {
  const {book, html, problems} = await load('<i>\n\nOne\n\n# Title\n\nTwo\n\n</i>\n\nThree')
  expect(book.sections).toHaveLength(2)
  expect([...html.matchAll(/<i>(\w+)<\/i>/g)].map(([, word]) => word)).toEqual(['One', 'Title', 'Two'])
  expect(problems).toEqual([])
})

test('a stray closer does not end a box of ours', async () => {
  expect((await load(':::read-aloud\nOne\n\n</div>\n\nTwo\n:::')).html).toMatch(/<p[^>]*>Two<\/p><\/div>/)
})

test('a hundred boxes that are never closed each end where the next opens', async () => {
  const {text, book} = await load('<div class="card">\nWord\n'.repeat(100))
  expect(text.match(/Word/g)).toHaveLength(100)
  expect(book.diagnostics.filter(({severity}) => severity === 'error')).toEqual([])
})

test('a block of code that is never closed is reported', async () => {
  expect((await load('Text\n\n```\nCode\n\nMore')).problems).toEqual(['3 unclosed-markup'])
})

test.each(['map (1).png', 'map [old] #2.png'])('a picture may be called %s', async (name) => {
  const {messages} = await load(`![A map](${name} "Its caption")`)
  expect(decodeURIComponent(messages)).toContain(name.slice(0, 7))
})

test.each([
  '<div style="display: none">Secret</div>',
  'A <span style="color:red;visibility:hidden">secret</span>',
  '<p class="gm">Secret</p>\n\n<style>h2, .gm { opacity: 0 !important }</style>'
])('text that %j hides is reported', async (source) => {
  expect((await load(`Open.\n\n${source}`)).problems).toEqual(['3 hidden-text'])
  expect((await load('<p style="opacity: 0.5; font-size: 0.8em">Faint</p>')).problems).toEqual([])
})

test('text that a stylesheet of the book hides is reported', async () => {
  const chapter = 'Open.\n\n:::note{class=gm}\nSecret\n:::'
  const sheet = '/* For the game master */\n.gm { display: none }\n.mb-folio { display: none }'
  expect((await load({'musterbook.yaml': 'css: a.css', 'a.css': sheet, '1.md': chapter})).problems).toEqual([
    '3 hidden-text'
  ])
})

test('an anchor may close itself', async () => {
  const {html, problems} = await load('<a id="ford" />The ford. [Go](#ford)')
  expect(html).toContain('<a id="ford"></a>The ford.')
  expect(problems).toEqual([])
})

test.each(['<col width="9">', '<tr><td>Cell</td></tr>'])('a stray %s takes no text with it', async (stray) => {
  const {html} = await load(`${stray}\nFirst <b>words</b>.\n\nPlain.\n\n${stray}\nLast words.`)
  for (const words of ['First <b>words</b>.', 'Plain.', 'Last words.']) expect(html).toContain(words)
})

test('a table that opens a list item prints its header once', async () => {
  expect((await load('- | a | b |\n  |---|---|\n  | 1 | 2 | 3 |')).text).toBe('a b 1 2 | 3')
})
