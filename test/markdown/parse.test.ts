import {tests as specification} from 'commonmark-spec'
import {toHtml} from 'hast-util-to-html'
import {toHast} from 'mdast-util-to-hast'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import {unified} from 'unified'
import {visit} from 'unist-util-visit'
import {expect, test} from 'vitest'
import {examplesIn} from '../../scripts/examples.js'
import {readAttributes, readFence, spellFence} from '../../src/markdown/fence.js'
import {parseMarkdown} from '../../src/markdown/parse.js'
import {remarkParseBook} from '../../src/markdown/plugin.js'
import {directiveNames} from '../../src/remark/directives/index.js'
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
  'Case[^Note] and none[^x]\n\n[^nOTE]: The note.',
  'www.example.com/a (WWW.example.com), me@example.com, example.com, ftp://example.com //example.com',
  '<div class="a">\n\n*inside*\n\n</div>'
])('the book’s parser agrees with remark on %j', (markdown) => {
  expect(html(ours(markdown))).toBe(html(parser().parse(markdown)))
})

const differing = Object.values({
  'escapes in the language of code': [24, 34],
  'a line with tildes at both ends': [146],
  'HTML that would swallow what follows': [173, 180, 182],
  '`[name]: word` is dialogue': [203, 204],
  'times signs': [356, 429],
  'a backslash in a mail address': [606]
}).flat()

test('the parsers agree on the examples of the CommonMark specification', () => {
  const remark = unified().use(remarkParse).use(remarkGfm, {singleTilde: false})
  const disagrees = ({markdown}) => {
    const typed = markdown.replaceAll('→', '\t')
    return html(ours(typed)) !== html(remark.parse(typed))
  }
  expect(specification.length).toBe(652)
  expect(specification.filter(disagrees).map(({number}) => number)).toEqual(differing)
})

function directivesOf(tree) {
  const found = []
  visit(tree, (node) => {
    if (!node.type.endsWith('Directive')) return
    const {type, name, attributes, children, position} = node
    const label = type === 'containerDirective' ? children.filter(({data}) => data?.directiveLabel) : children
    // remark makes a directive of the `:45` in `6:45`.
    if (type !== 'textDirective' || label.length > 0 || Object.keys(attributes).length > 0)
      found.push({type, name, attributes, label: html({type: 'root', children: label}), position})
  })
  return found
}

const foreign = {
  place: 'other plugins',
  code: 'An :abbr[*HTML*]{title="A language"}, :icon{name=x}.\n\n> ::video[A film]{#v .a .b loop}\n\n:::tabs{n=2}\nText\n:::\n'
}

test.each([foreign, ...examplesIn('md')])('the parsers give the same directive nodes for $place', ({code}) => {
  const processor = unified().use(remarkParseBook, directiveNames)
  expect(directivesOf(processor.parse(code))).toEqual(directivesOf(parser().parse(code)))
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
