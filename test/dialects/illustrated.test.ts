import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {legacy, picture, quotedMonster, v3} from './support.js'

const browser = useBrowser()
const pictures = {'a.svg': picture}
const masked = (mask) => `{{${mask}\n  ![](a.png){height:100%}\n}}`
const placed = (styles, name = 'a.jpg') => `![](${name}){position:absolute,${styles}}`
const soft = 'edge=watercolor focus=center'

test.each([
  [masked('imageMaskEdge3,--offset:20%,--rotation:0'), `a.png place=bottom ${soft} height=30%`],
  [masked('imageMaskEdge1,--offset:0cm,--rotation:180'), `a.png place=top ${soft} height=50%`],
  [masked('imageMaskEdge1,--rotation:90'), `a.png place=side-left ${soft}`],
  [masked('imageMaskEdge1,--rotation:-90'), `a.png place=side-right ${soft}`],
  [masked('imageMaskCorner9,--offsetX:-50%,--offsetY:50%'), `a.png place=top-left ${soft} height=50%`],
  [masked('imageMaskCenter2,--offsetX:0%'), 'a.png place=wide edge=watercolor'],
  [placed('bottom:0,right:10px,width:204px'), 'a.jpg place=bottom-right width=25%'],
  [placed('top:792px,left:0,width:100%'), 'a.jpg place=bottom height=25% focus=top'],
  [placed('top:0,left:-20px,width:350px,height:100%'), 'a.jpg place=side-left focus=center'],
  ['{{position:absolute,top:0,left:0\n![](a.jpg)\n{width:816px}\n}}', 'a.jpg place=top'],
  [
    `${placed('top:792px,right:0,width:800px')}\n${placed('top:0,right:0,width:900px', 'stain.png')}`,
    'a.jpg place=bottom height=25% focus=top edge=watercolor'
  ],
  [
    `${placed('top:0,left:0,width:100%')}\n{{artist,top:9px\n##### Dawn\nA "Painter"\n}}`,
    'a.jpg place=top credit="Dawn, A ”Painter”"'
  ]
])('%j bleeds as %j', (typed, options) => {
  expect(v3(`Text\n\n${typed}`).split('\n\n').sort()).toEqual([`::art{src=${options}}`, 'Text'])
})

test('a masked banner bleeds off an ordinary first page, and a label stays where it was put', async () => {
  const {book} = await load(
    '# Chapter\n\n{{imageMaskEdge3,--offset:20%,--rotation:0\n![](a.svg){position:absolute,bottom:0,width:100%}\n}}\n\nText.\n\n{{position:absolute,top:400px,left:200px **A1**}}\n{{watercolor2,top:0,left:0}}\n\\page\nTwo',
    {},
    pictures
  )
  const {pages, faults, seen} = await browser.layOut(book, () => {
    const page = document.querySelector('.mb-chapter-page')
    const {top, left} = page.getBoundingClientRect()
    const [art, label] = ['.mb-art', '.mb-label'].map((name) => page.querySelector(name).getBoundingClientRect())
    return [art.bottom - top, art.width, label.top - top, label.left - left].map(Math.round)
  })
  expect({pages, faults, seen}).toEqual({pages: 2, faults: [], seen: [1056, 816, 400, 200]})
})

test('the author’s footer prints on its pages, and page numbers are live', async () => {
  const footer = '{{pageNumber,auto}}\n{{footnote Annals | *May*}}'
  const {book} = await load(
    `# Marsh\n\nA\n${footer}\n\\page\nB\n\n::page\n\nPage $[HB_pageNumber].\n${footer}\n\\page\nC`
  )
  const {seen} = await browser.layOut(book, () =>
    [...document.querySelectorAll('.mb-running-title, .mb-page-number')].map(({textContent}) => textContent)
  )
  expect(seen).toEqual(['Annals | May', 'Annals | May', '3', 'Annals | May', 'Marsh'])
  expect((await browser.print(book)).pages[2]).toContain('Page 3.')
})

test('an inside cover leaves no blank page, and a picture as wide as the text spans it', async () => {
  const typed =
    '# Tale\n\nA\n\\page\n<u></u>{{insideCover}}\n::::::\n# Book\n\\page\n![Marsh](a.svg) {width:675px}\n\\page\nEnd.'
  const {book, html} = await load(typed, {}, pictures)
  const {pages, seen} = await browser.layOut(book, () =>
    ['.mb-art img', '.mb-body'].map((name) => Math.round(document.querySelector(name).getBoundingClientRect().width))
  )
  expect(html).toContain('mb-cover-inside')
  expect(pages).toBe(4)
  expect(seen[0]).toBe(seen[1])
})

test('folded and scrolling text is in the PDF, and hidden text does not stop it', async () => {
  const lines = Array.from({length: 9}, (_, index) => `line${index}`)
  const {book} = await load(
    `<p style="display:none">Hidden</p>\n\n<details>\n<summary>Answer</summary>\n\nThe butler.\n\n</details>\n\n<div style="max-height:2em;overflow:auto">\n\n${lines.join('\n\n')}\n\n</div>`
  )
  expect((await browser.print(book)).text).toContain(`The butler. ${lines.join(' ')}`)
})

test('what stands above the title shares its page', async () => {
  const {book, text} = await load(
    '<div class="wide">\n\n**A draft.**\n\n</div>\n\n# Marsh\n\nText\n\\pagebreakNum\nEnd.'
  )
  expect(book.sections).toHaveLength(1)
  expect(text).toBe('Marsh A draft. Text End.')
})

test.each([
  ['>#### Manners\n\n>Never whistle.', ':::note[Manners]\nNever whistle.\n:::'],
  ['> #### One\n> A\n\n> #### Two\n> B', ':::note[One]\nA\n:::\n\n:::note[Two]\nB\n:::'],
  [
    '*Cantrip*\n___\n- **Time:** 1 action\n- **Range:** 60 feet\n\nText\n- **Item**',
    '*Cantrip*\n\n<div class="mb-facts">\n\n**Time:** 1 action\n\n**Range:** 60 feet\n\n</div>\n\nText\n- **Item**'
  ],
  [
    "<div class='classTable wide'>\n##### Monk\n|A|B|\n|-|-|\n|1|2|\n</div>",
    ':::table[Monk]{frame wide}\n|A|B|\n|-|-|\n|1|2|\n:::'
  ]
])('legacy %j becomes %j', (source, expected) => {
  expect(legacy(source)).toBe(expected)
})

test.each(['> ##### At the Table\n> A note.', '> A note.'])('%j stays out of the stat block above it', (note) => {
  expect(legacy(`${quotedMonster}\n\n${note}`)).toMatch(/damage\.\n:::\n\n:::note.*\nA note\.\n:::$/)
})

test('the contents keep the depth that the typed ones had', () => {
  const chapters = '\n\\page\n# One\n## Ford\n### Mud\n### Reeds\n### Eels'
  const entry = (title) => `- [{{ ${title}}}{{ 2}}](#p2)`
  const depthOf = (...titles) => /depth=(\d)/.exec(v3(`{{toc\n${titles.map(entry).join('\n')}\n}}${chapters}`))[1]
  expect([depthOf('One'), depthOf('One', 'Ford', 'Mud'), depthOf('Ford', 'Mud', 'Eels')]).toEqual(['1', '2', '3'])
})

test('variables take functions with several values, and numbers in words', () => {
  const sums = [
    'abs(a)',
    'min(2,n)',
    'max(3,n) * 2',
    'floor(n / 2)',
    'signed(n - 4)',
    'toRomans(n)',
    'toWords(n)',
    'n - a',
    'toWordsCaps(1342)'
  ]
  expect(v3(`[a]: -4\n\n[n]: 7\n\n${sums.map((sum) => `$[${sum}]`).join(', ')}`)).toBe(
    '4, 2, 14, 3, +3, VII, seven, 11, One Thousand Three Hundred Forty-Two'
  )
})

test('a line of dialogue that Homebrewery takes for a variable prints, and is reported', async () => {
  expect(await load('{{note\nA\n}}\n\n[Goblin]: Surrender!\n\n[spare]: Bob')).toMatchObject({
    text: 'A [Goblin]: Surrender!',
    problems: ['5 no-equivalent', '7 no-equivalent']
  })
})

test.each(['{{note\nWord\n', "<div class='descriptive'>\nWord\n"])(
  'seventy of %j each end where the next opens',
  async (block) => {
    const {book, html, problems} = await load(`${block.repeat(70)}\\page\nEnd`)
    expect(problems).toEqual(['1 no-equivalent'])
    expect(html.match(/<p>Word<\/p><\/(?:aside|div)>/g)).toHaveLength(70)
    expect(book.sections).toHaveLength(1)
  }
)

test('a label that floats over a class table’s slots spans them', () => {
  const head = '|Level||1st||2nd <div style="position: absolute; top:100px">Spell Slots</div>|'
  expect(legacy(`${head}\n|:-:|-|:-:|-|:-:|\n|3rd||4||2|\n\nAfter`)).toBe(
    ':::table\n| Level | Spell Slots ||\n| ^| 1st | 2nd |\n| :-: | :-: | :-: |\n| 3rd | 4 | 2 |\n:::\n\nAfter'
  )
})

test('a first page that is pushed down keeps its contents', () => {
  expect(legacy("<div style='margin-top:300px'></div>\n<div class='toc'>\n- One\n</div>\n\\page\n# One")).toContain(
    '::toc'
  )
})

test('a stain that is used on every page gives each picture its edge', () => {
  const page = (name) =>
    `Text\n\n${placed('top:0,right:0,width:800px', name)}\n${placed('top:0,left:0,width:900px', 'stain.png')}`
  const text = v3(['a.jpg', 'b.jpg', 'c.jpg'].map(page).join('\n\\page\n'))
  expect(text.match(/src=\w\.jpg place=top .*edge=watercolor/g)).toHaveLength(3)
  expect(text).not.toContain('stain')
})

test('the last lines of a chapter join the page before, and a title in a box of ours stays there', () => {
  expect(v3('# One\nA\n\\page\nThe end.\n# Two')).toBe('# One\n\nA\n\nThe end.\n# Two')
  expect(v3(':::credits\n# Thanks\nAll\n:::')).toBe(':::credits\n# Thanks\nAll\n:::')
})
