import {toHtml} from 'hast-util-to-html'
import {toHast} from 'mdast-util-to-hast'
import {expect, test} from 'vitest'
import {readAttributes, readFence, spellFence} from '../../src/markdown/fence.js'
import {parseMarkdown} from '../../src/markdown/parse.js'
import {parser} from '../support/remark.js'

const html = (tree) => toHtml(toHast(tree, {allowDangerousHtml: true}), {allowDangerousHtml: true})
const ours = (markdown) => parseMarkdown(markdown, {data: ['unit'], inline: ['ref']})

test.each([
  '# One\n\nTwo\n===\n\n*a* **b** ***c*** ~~d~~ `e` 5~6 or 4~6',
  '- a\n- b\n  - c\n\n3. x\n4. y',
  '- a\n\n- b\n\n  c',
  '- [ ] open\n- [x] done',
  '> quoted\nlazy\n>\n> > deeper\n\n---',
  '| a | b | c |\n|:-|:-:|-:|\n| 1 | `2` | \\| |\n| short |',
  '```js\nlet a\n```\n\n    indented',
  '[a](b "t") ![c *d*](e.png) <https://example.com> https://example.com/x [f]\n\n[f]: /g',
  'hard  \nbreak\\\nagain &amp; &copy; \\* <b>bold</b>',
  '<div class="a">\n\n*inside*\n\n</div>'
])('the book’s parser agrees with remark on %j', (markdown) => {
  expect(html(ours(markdown))).toBe(html(parser().parse(markdown)))
})

test('cells beyond a table’s header are kept', () => {
  expect(html(ours('| a |\n|---|\n| one | two |'))).toContain('<td>one | two</td>')
})

test('a closing fence right under HTML, a list or a table closes the block', () => {
  for (const content of ['<div>\nx\n</div>', '<img src="a.png">', '- a', '|a|\n|-|\n|b|', '> a']) {
    expect(ours(`:::note\n${content}\n:::\nAfter`).children.map(({type}) => type)).toEqual([
      'containerDirective',
      'paragraph'
    ])
  }
})

test('a fence inside a code block closes nothing', () => {
  const [note] = ours(':::note\n```\n:::\n```\nInside\n:::').children
  expect(note.children.map(({type}) => type)).toEqual(['code', 'paragraph'])
})

test.each([
  ['count=10, rules=mob', {count: '10', rules: 'mob'}],
  ['count=1,000,rules=mob', {count: '1,000', rules: 'mob'}],
  ['base=adult red dragon wide', {base: 'adult red dragon', wide: ''}],
  ['effects=fireball, ice storm count = 5', {effects: 'fireball, ice storm', count: '5'}],
  ["base=“red dragon” name=King's", {base: 'red dragon', name: "King's"}],
  ['name=‘King’s Own’ #own .a.b', {name: 'King’s Own', id: 'own', class: 'a b'}]
])('attributes typed as {%s} are read as meant', (typed, meant) => {
  expect(Object.fromEntries(readAttributes(typed))).toEqual(meant)
})

test.each([
  [':::unit Ford Guard', ':::unit[Ford Guard]'],
  ['::: Unit [A] {base=guard}', ':::unit[A]{base=guard}'],
  ['::unit{base=“giant rat”, count=5}', '::unit{base="giant rat" count=5}']
])('%s is spelled %s', (typed, spelled) => {
  expect(spellFence(readFence(typed))).toBe(spelled)
})
