import {expect, test} from 'vitest'
import {findDialect} from '../../src/dialects/signs.js'
import {load} from '../support/book.js'
import {curlyMonster, legacy, quotedMonster, statLines, translated, v3} from './support.js'

test.each([
  'Plain words.\n\n> A quotation.\n\n[name]: https://example.com\n\n```\n```',
  ':::note[Ours]\nText\n:::\n\n::page\n\n::unit{base=guard}',
  'Type `\\page` or `{{note text}}` or `[[Page]]`.',
  '```md\n\\page\n{{note\n}}\n> [!note]\n```',
  '> ```\n> {{note text}}\n> ```',
  'Dear {{name}} and {{ other }}, see [[1]](#notes).',
  '<!--\n\\page\n-->',
  ':::unit{base=guard}\nactions: [[Bite, It bites.]]\n:::'
])('our own syntax and plain Markdown show no sign of a dialect: %j', (source) => {
  expect(findDialect(source)).toMatchObject({brew: false, obsidian: false})
})

test.each([
  ['A\n\\page\nB', 'A\n\n::page\n\nB'],
  ['A\n\\pagebreakNum \nB\n\\page{wide}\nC\n\n======\nD', 'A\n\n::page\n\nB\n\n::page\n\nC\n\n::page\n\nD'],
  ['A\n\\columnbreak\nB\n\\column\nC', 'A\n\n::column\n\nB\n\nC'],
  ['\\page\nA\n\\column\n\\page\n\\page\n# B\n\\page', 'A\n\n# B'],
  ['A\n:\n:::\nB', 'A\n\n::space\n\nB'],
  ['{{note\n##### Title\nText\n}}', ':::note[Title]\nText\n:::'],
  ['{{note Short}}', ':::note\nShort\n:::'],
  ['{{note Starts here\nand ends here}}', ':::note\nStarts here\nand ends here\n:::'],
  ['{{descriptive,wide\n    Indented\n}}', ':::read-aloud{wide}\nIndented\n:::'],
  ['{{wide\n{{note\nA\n\\column\nB\n}}\n}}', '::::wide\n:::note\nA\n\nB\n:::\n::::'],
  ['{{quote\nWords.\n\n{{attribution A sage}}\n}}', ':::quote[A sage]\nWords.\n:::'],
  ['{{toc,wide\n# Chapters\n- [{{ One}}{{ 2}}](#p2)\n}}\n\\page\n{{toc\n- More\n}}', '::toc[Chapters]{depth=1}'],
  [
    'Text\n{{pageNumber,auto}}{{footnote PART 1 | {{x One}}}}\n{{footnote\nFoot\n}}',
    '::footer[PART 1 | One | Foot]\n\nText'
  ],
  [
    'A {{pen,color:navy,font-family:"Comic Sans" red {{ word}}}}.',
    'A <span class="pen" style="color: navy">red word</span>.'
  ],
  ['A {{color:white,position:absolute pale}} word', 'A pale word'],
  ['*Red* {color:#c00} and {a, b} and {x}', '<span style="color: #c00">*Red*</span> and {a, b} and {x}'],
  ['## Title\n{#here,font-size:60pt}\nText', '## Title {#here}\nText'],
  ['**Range** :: 60 feet\nTime::1 action', '**Range** 60 feet\n\n**Time** 1 action'],
  ['Term\n::First meaning\n::Item two', '**Term**\n\nFirst meaning\n\nItem two'],
  ['2^nd^ and H^^2^^O, :fas_no_such:', '2<sup>nd</sup> and H<sub>2</sub>O, (no such)'],
  ['Notes[^a][^b]', 'Notes[^a][^b]'],
  [':-: Middle', '<div style="text-align: center">\n\nMiddle\n\n</div>'],
  ['A\n\n![Map](a.png){position:absolute,top:300px,left:200px,width:300px}', 'A\n\n![Map](a.png)'],
  ['![Orc](a.png)\n{wrapLeft}', '::art[Orc]{src=a.png place=right}'],
  ['Roll ![die](d.png) {width:20px} now', 'Roll <img src="d.png" alt="die" style="width: 20px"> now'],
  ['A\n\\page\n![](a.png)\n## Part 1\n# Title\nText', 'A\n\n# Title\n\n![](a.png)\n\n## Part 1\n\nText'],
  ['See [it](#p2), [not](#p9).\n\\page\n## Two', 'See [it](#p2), not.\n\n::page\n\n## <a id="p2"></a>Two'],
  ['`{{note x}}` and \\{\\{kept\\}\\}\n\n```\n\\page\n```', '`{{note x}}` and \\{\\{kept\\}\\}\n\n```\n\\page\n```'],
  [':::note\nOurs :ref[A]{to="#a"}\n:::\n:::\n::toc', ':::note\nOurs :ref[A]{to="#a"}\n:::\n\n::toc'],
  ['> A quotation', '> A quotation'],
  ["{{font-family:'Old Style',color:rgb(0, 0, 99) it's blue}}", `<span style="color: rgb(0, 0, 99)">it's blue</span>`],
  [
    '{{frontCover}}\n{{logo ![](/assets/naturalCritLogo.svg)}}\n# Title\n___\n{{banner HOMEBREW}}\n{{footnote\n  A tale\n}}\n![](c.jpg){position:absolute,height:100%}\n\\page\nText',
    ':::cover{image=c.jpg focus=center}\n# Title\n\nHOMEBREW\n\nA tale\n:::\n\nText'
  ],
  ['A\n\\page\n{{partCover}}\n# Part 1', 'A\n\n:::cover{kind=part}\n# Part 1\n:::']
])('V3 %j becomes %j', (source, expected) => {
  expect(v3(source)).toBe(expected)
})

test.each([
  ['A\n```\n```\nB', 'A\n\n::column\n\nB'],
  ['> ##### Tip\n> One\ntwo\n\nAfter', ':::note[Tip]\nOne\ntwo\n:::\n\nAfter'],
  ["<div class='descriptive'>\n##### Hall\n**Dark** here\n</div>", ':::read-aloud[Hall]\n**Dark** here\n:::'],
  [
    "A\n<div style='margin-top:140px'></div>\nB\n<div class='pageNumber auto'></div><div class='footnote'>X</div>",
    '::footer[X]\n\nA\n\n::space\n\nB'
  ],
  ['<div class="classTable wide" />\n\nA\n\\page\nB', ':::wide\nA\n:::\n\n::page\n\nB'],
  ["<div class='footnote'>Foot\n\nBody", 'Foot\n\nBody'],
  ['<div style="text-align:Center">\n# Title </div>\nText', '# Title\n\nText'],
  [
    "<img\n  src='a.png'\n  style='position:absolute; width:800px' />\n**Bold**",
    '::art{src=a.png place=top}\n\n**Bold**'
  ],
  ['<h5>Title</h5>\n*Text*', '##### Title\n*Text*'],
  [
    '###Title\n***Name. *** text, **Range:**60 and *a* b *c*',
    '### Title\n***Name.*** text, **Range:** 60 and *a* b *c*'
  ],
  ['__Bold. __ text', '__Bold.__ text'],
  ['Gains:\n• one\n• two', 'Gains:\n- one\n- two'],
  ['|A||B|\n|:-:|-|--|--|\n|1||2|', '| A | B |\n| :-: | -- |\n| 1 | 2 |'],
  ["<div style='margin-top:450px'></div>\n\n# Title\n\\page\nText", ':::cover\n# Title\n:::\n\nText'],
  ["<div class='wide'>\n```js\nopen\n\\page\nB", ':::wide\n```js\nopen\n```\n:::\n\n::page\n\nB'],
  ['<div class="wide">~~~ wave</div>', ':::wide\n\\~~~ wave\n:::'],
  ['A|B <div style="top:0">C</div>\n-|-\n1|2', 'A|B  C\n-|-\n1|2'],
  ['*Magus *and __Bold. __ text\n*a *b* and 5 * 3 * 2', '*Magus* and __Bold.__ text\n*a *b* and 5 * 3 * 2'],
  ["# Chapters\n<div class='toc'>\n- One\n</div>", '::toc[Chapters]{depth=1}'],
  ['<img\u00a0src=a.png\u00a0style="position:\u00a0absolute">', '::art{src=a.png place=wide}'],
  ['One \\page\n\\pagebreak ## Two\n`\\page` C:\\pages', 'One\n\n::page\n\n## Two\n`\\page` C:\\pages'],
  ['<font color="white" size=9>Pale</font>', '<font>Pale</font>'],
  ['A\n\n::: :::', 'A'],
  ['[aside]: some words', '[aside]: some words']
])('legacy %j becomes %j', (source, expected) => {
  expect(legacy(source)).toBe(expected)
})

test('a table spans columns and rows, under several header rows', async () => {
  const {html, problems} = await load(
    '\\page\n:\n##### Slots\n| Level | Slots ||\n| ^| 1st | 2nd |\n|:--20%--:|--|--:|\n| **1** | 2 | 3 |'
  )
  expect(html).toMatch(/<figcaption>Slots<.*rowspan="2"[^>]*>Level<.*colspan="2"[^>]*>Slots</s)
  expect(html).toContain('<td align="center"><strong>1</strong></td>')
  expect(problems).toEqual([])
})

test('an image that lies behind every page is left out', () => {
  expect(legacy("Text <img src='paper.png' style='position:absolute'>\n\\page\n".repeat(3))).not.toContain('paper.png')
})

test('a column break that would fall in the second column is dropped, and a full page gets closer type', () => {
  const text = v3(
    `${'Words that fill a line of the column to its end. '.repeat(68)}\n\\column\n${'More words that fill a line of the second column. '.repeat(62)}\n\\page\nEnd`
  )
  expect(text).not.toContain('::column')
  expect(text).toContain('--mb-text-size')
  expect(v3('A\n\\page\nB')).not.toContain('<style>')
})

test('reflow drops typed breaks and spacers, but not our own', async () => {
  const {html} = await load('---\nreflow: true\n---\nA\n\\page\nB\n:\nC\n\\column\nD\n\n::column\n\nE')
  expect(html.match(/mb-(?:page-break|column-break|space)/g)).toEqual(['mb-column-break'])
})

test.each([
  ['curly', curlyMonster],
  ['quoted', quotedMonster],
  ['bare', statLines.join('\n').replace('Walk. ***', 'Walk.***')],
  [
    'illustrated',
    curlyMonster
      .replace('\n', '\n![](a.png){width:44%}\n<!-- a\nnote -->\n')
      .replace('ignores', '{{color:red ignores}}')
  ]
])('a %s stat block prints in the theme and can be a base', async (_, block) => {
  const {html, text, book} = await load(`${block}\n\n::unit{base="Bog Sentry" count=10 table=none}`)
  expect(book.diagnostics.filter(({severity}) => severity === 'error')).toEqual([])
  expect(html.match(/class="mb-stat-block/g)).toHaveLength(2)
  expect(text).toContain('Armor Class 13 (hide armor) Hit Points 11 (2d8 + 2)')
  expect(text).toContain('Mud Walk. The sentry ignores mud.')
  expect(text).toContain('Bog Sentry Mob')
  expect(text).not.toMatch(/[*{}<|]|::/)
})

test('a quoted stat block goes on after a column break, and ends before a note', () => {
  const text = legacy(`${quotedMonster.replace('> ### Actions', '\n\\columnbreak\n\n$&')}\n\n> ##### Variant\n> More`)
  expect(text).toMatch(/^:::creature\n[^:]+:-:.*### Actions.*damage\.\n:::\n\n:::note\[Variant\]/s)
  expect(text.match(/^:::/gm)).toHaveLength(4)
})

test('two rules make a quoted stat block wide', () => {
  expect(legacy(`___\n${quotedMonster}`)).toMatch(/^:::creature\{wide pin\}\n## Bog Sentry/)
})

test('a table inside a stat block prints as a table', async () => {
  const {html} = await load(curlyMonster.replace('\n}}', '\n\n| d2 | Catch |\n|--|--|\n| 1 | Eel |\n}}'))
  expect(html).toMatch(/mb-entry-table.*<td>Eel<\/td>/s)
})

test('a table right under a heading of a stat block prints as a table', async () => {
  const {text} = await load(curlyMonster.replace('\n}}', '\n### Loot\n| d2 | Catch |\n|--|--|\n| 1 | Eel |\n}}'))
  expect(text).toContain('Loot d2 Catch 1 Eel')
})

test('a table that is never closed ends with its page', async () => {
  const {html} = await load('<table><tr><td>One\n\\page\nTwo')
  expect(html).toMatch(/<\/table>.*mb-page-break.*<p>Two/s)
})

test('a stat block inside an open table keeps its words', async () => {
  expect((await load(`<table>\n\n${statLines.join('\n')}`)).text).toContain('The sentry ignores mud.')
})

test('a frame that holds no creature is a note', () => {
  expect(v3('{{monster,frame\n## Rowboat\nIt floats.\n}}')).toBe(':::note[Rowboat]\nIt floats.\n:::')
})

test('an incomplete stat block prints, and as a base names what it lacks', async () => {
  const block = curlyMonster.replace(/\*\*Hit Points.*\n/, '')
  expect((await load(block)).problems).toEqual([])
  expect((await load(`${block}\n\n::unit{base="Bog Sentry"}`)).messages).toMatch(/hit points/i)
})

test('a bare stat block with a picture stays as typed, and is still a base', async () => {
  const block = statLines.join('\n').replace('ignores mud.', 'ignores ![boots](data:,) mud.')
  const {html, text} = await load(`${block}\n\n::unit{base="Bog Sentry" table=none}`)
  expect(html).toContain('<h2 id="bog-sentry">')
  expect(text).toContain('Bog Sentry Mob')
})

test('a block in the 2024 wording keeps it, unless the book chooses', async () => {
  const block = curlyMonster.replace('Armor Class', 'AC').replace('Challenge', 'CR')
  expect((await load(block)).text).toContain('AC 13')
  expect((await load(`---\nstat_blocks: 2014\n---\n${block}`)).text).toContain('Armor Class 13')
})

test('diagnostics name the line that was typed', async () => {
  const source = `\`\`\`css\n\n\`\`\`\n{{note\nA\n}}\n:\n${curlyMonster.replace('4 (1d6', '9 (1d6')}\n\\page\n::unit{base=gaurd}`
  expect((await load(source)).problems).toEqual(['24 wrong-average', '27 unknown-creature'])
})

test('what is odd is one warning for each kind, and its words print', async () => {
  const {problems, text} = await load('One\n}}\n}}\n{{note\nTwo\n\\page\n{{note\nThree <!-- four')
  expect(problems).toEqual(['2 no-equivalent', '4 no-equivalent', '8 unclosed-markup'])
  expect(text).toBe('One Two Three <!-- four')
})

test('the metadata fence becomes settings, but for its theme', async () => {
  const {book, problems, text} = await load(
    '```metadata\ntitle: "Bog: A Tale"\ndescription: \'\'\nlang: de\ntheme: 5ePHB\nsnippets:\n  - gen: "{{x"\n```\n\n```css\n.page { width: 210mm }\n```\n\nText'
  )
  expect(book).toMatchObject({title: 'Bog: A Tale', language: 'de', paper: 'a4', description: undefined})
  expect(problems).toEqual(['10 no-equivalent'])
  expect(text).toBe('Text')
})

test('only harmless CSS is kept', () => {
  const css = `@import url(a.css); .page { height: 279mm; h2 { color: #036; position: absolute } .pen { font-style: italic; display: none } }
    .phb#p1 p, .page::after { color: red } p { color: #fff; font-size: 0 } .gone { color: red } .scroll { border: 1px solid }
    .mb-note { margin: 0 } :root { --mb-accent: teal; background: black }`
  expect(v3(`<style>${css}</style>\n{{pen A}}\n{{scroll\nB\n}}`)).toBe(
    '<span class="pen">A</span>\n\n:::note\nB\n:::\n\n<style>\nh2 { color: #036 }\n.pen { font-style: italic }\n.mb-note { margin: 0 }\n:root { --mb-accent: teal }\n</style>'
  )
})

test('a chapter with no sign is read in its siblings’ dialect, unless it is plainly ours', async () => {
  const {html} = await load({'1.md': 'A\n\\page\nB', '2.md': '> Theirs', '3.md': '::toc\n\n> Ours'})
  expect(html).toMatch(/class="mb-note"[^>]*>\s*<p>Theirs/)
  expect(html).toMatch(/<blockquote>\s*<p>Ours/)
})

test('a heading may name its id in any Markdown', async () => {
  const {html, problems} = await load('# Races {#chapter-races}\n\n[Go](#chapter-races)')
  expect(html).toContain('<h1 id="chapter-races">Races</h1>')
  expect(problems).toEqual([])
})

test.each([
  ['$[a] then\n\n[a]: one\n\n$[a]\n\n[a]: two\n\n$[a]', 'two then\n\none\n\ntwo'],
  ['[n]: 5\n[m]: $[n * 2]\n\n$[floor((m + n) / 2)], $[2 ^ 3 - -1], $[toRomans(m + 4)], $[signed(n)]', '7, 9, XIV, +5'],
  ['[n]: 1\n\n[n]: $[n + 1]\n\n$[n] $[who](Ada) $[who] `$[n]`', '2 Ada Ada `$[n]`'],
  ['[__proto__]: a\nb\n\n$[__proto__] $[constructor]', 'a\nb constructor'],
  ['[site]: https://example.com\n\n[site]', '[site]: https://example.com\n\n[site]']
])('variables in %j give %j', (source, expected) => {
  expect(v3(source)).toBe(expected)
})

test('variables that refer to each other are an error that shows the cycle', async () => {
  const {problems, messages} = await load('Text\n\n[a]: $[b]\n[b]: $[a]\n\n$[a]')
  expect(problems).toEqual(['3 variable-cycle'])
  expect(messages).toContain('a → b → a')
})

test.each([
  [
    'expansions',
    `[v0]: ha\n${Array.from({length: 40}, (_, n) => `[v${n + 1}]: $[v${n}]$[v${n}]`).join('\n')}\n\n$[v40]`
  ],
  ['blocks', '{{note\n'.repeat(70) + '}}\n'.repeat(70)],
  ['spans', `${'{{color:red '.repeat(70)}x${'}}'.repeat(70)}`],
  ['quotations', `\\page\n${'>'.repeat(70)} x`],
  ['styles', `\\page\n<style>${'a{'.repeat(70)}</style>`]
])('%s stop at their limit', (_, source) => {
  expect(() => translated(source)).toThrow(/limit of/)
})

test('a stat block in a plain blockquote stays a blockquote, and can still be a base', async () => {
  const quoted =
    '> ### Reeve\n> *Medium humanoid*\n> - **Armor Class** 12\n> - **Hit Points** 9 (2d8)\n> - **Challenge** 1 (200 XP)'
  expect((await load(quoted)).html).toMatch(/<blockquote>.*Reeve.*<\/blockquote>/s)
  const {html, text} = await load(`${quoted}\n\n::unit{base=reeve}`)
  expect(html).toContain('<blockquote>')
  expect(text).toContain('90 (20d8)')
})

test('icons print as icons, and their font comes only with them', async () => {
  const {html, book, problems} = await load(
    '{{note\n:df_d20: :df_d6_3: :fas_skull: :gi_broken_skull: {{far,fa-square}}\n}}'
  )
  expect(html).toMatch(/mb-d20" title="d20">20<.*mb-d6" title="d6">3<.*\uf54c.*\uf54c.*☐/)
  expect(problems).toEqual([])
  expect(book.css).toMatch(/unicode-range:U\+e0/)
  expect((await load('{{note\nWords\n}}')).book.css).not.toMatch(/unicode-range:U\+e0/)
})

test.each(['orange', 'goldenrod', '#ff0', 'rgba(255, 0, 0, 0.6)'])('text in %s is dark enough to read', (color) => {
  const [, kept] = /color: (#\w{6})/.exec(v3(`A {{color:${color} subtitle}}`))
  const linear = (hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4
  const [red, green, blue] = kept.match(/\w\w/g).map(linear)
  // The contrast that WCAG defines, against a parchment of luminance 0.8.
  expect(0.85 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)).toBeGreaterThan(4.4)
})
