import remarkBreaks from 'remark-breaks'
import {visit} from 'unist-util-visit'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'

test('an ordinary remark plugin works on a book', async () => {
  const verse = 'The river rose\nand took the ford'
  expect((await load(verse)).html).not.toContain('<br>')
  expect((await load(verse, {remarkPlugins: [remarkBreaks]})).html).toContain('The river rose<br>')
})

test('a remark plugin can write a directive of its own as one of ours', async () => {
  const aside = () => (tree) => visit(tree, {name: 'sidebar'}, (node) => void Object.assign(node, {name: 'note'}))
  const {html, problems} = await load(':::sidebar\nMind the mud.\n:::', {remarkPlugins: [aside]})
  expect(problems).toEqual([])
  expect(html).toMatch(/mb-note.*Mind the mud/)
})

test('a rehype plugin sees the cleaned stat blocks, and what it adds is kept', async () => {
  const mark = (value) => (tree) =>
    visit(tree, {tagName: 'h3'}, (node) => void Object.assign(node.properties, {translate: value}))
  const {html} = await load('::unit[Watch]{base=guard}\n\n<h3 onclick="x()">Mine</h3>', {rehypePlugins: [[mark, 'no']]})
  expect(html).toMatch(/translate="no"[^>]*>Mine/)
  expect(html.match(/translate="no"/g).length).toBeGreaterThan(1)
  expect(html).not.toContain('onclick')
})

test('what a plugin says becomes a diagnostic at its line', async () => {
  const lint = () => (tree, file) => {
    file.message('Too short', tree.children[1])
    file.fail('Too rude', tree.children[2])
  }
  const {problems, messages} = await load('One\n\nTwo\n\nThree', {remarkPlugins: [lint]})
  expect(problems).toEqual(['3 plugin-warning', '5 plugin-error'])
  expect(messages).toBe('Too short\nToo rude')
})

test('a link that a remark plugin writes as a reference finds its definition, however deep that stands', async () => {
  const cite = () => (tree) => {
    const [paragraph, quote] = tree.children
    paragraph.children = [
      {type: 'linkReference', identifier: 'ford', referenceType: 'full', children: paragraph.children}
    ]
    quote.children.push({type: 'definition', identifier: 'ford', url: 'https://example.com/ford'})
  }
  const {html} = await load('The ford\n\n> Deep water', {remarkPlugins: [cite]})
  expect(html).toMatch(/<a href="https:\/\/example.com\/ford"[^>]*>The ford<\/a>/)
})
