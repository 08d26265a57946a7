import rehypeStringify from 'rehype-stringify'
import remarkRehype from 'remark-rehype'
import remarkStringify from 'remark-stringify'
import {unified} from 'unified'
import {visit} from 'unist-util-visit'
import {expect, test} from 'vitest'
import {examplesIn} from '../../scripts/examples.js'
import remarkMusterbook, {remarkRestoreDirectives} from '../../src/index.js'
import {remarkParseBook} from '../../src/markdown/plugin.js'
import {directiveNames} from '../../src/remark/directives/index.js'
import {textOf} from '../support/book.js'
import {host, parser} from '../support/remark.js'

test('a unit becomes a stat block and a damage table in a bare pipeline', () => {
  const {html, text, problems, file} = host('::unit[Commoner Militia]{base=commoner}')
  expect(problems).toEqual([])
  expect(html).toContain('<section class="mb-stat-block mb-edition-2014 mb-unit mb-mob"')
  expect(html).toContain('<figure class="mb-table mb-damage-table mb-by-save"')
  expect(text).toContain('Armor Class 10 Hit Points 45 (10d8)')
  expect(text).toContain('Challenge 2 (450 XP)')
  expect(file.data.musterbook).toEqual({usesSrd: true, notice: expect.stringContaining('SRD 5.1')})
})

test('other plugins’ directives are left alone', () => {
  const names = []
  const claim = () => (tree) => visit(tree, {name: 'note'}, (node) => void Object.assign(node, {data: {hName: 'mark'}}))
  const record = () => (tree) => visit(tree, (node) => void (node.name && names.push(node.name)))
  const {html, problems} = host(
    ':::note\nTheirs\n:::\n\n:::tip\n:kbd[x]\n:::\n\n::toc',
    {except: ['toc']},
    {before: [claim], after: [record]}
  )
  expect(names).toEqual(['note', 'tip', 'kbd', 'toc'])
  expect(html).toContain('<mark>')
  expect(problems).toEqual([])
})

test('restoring gives back the colons that no plugin took', () => {
  expect(host('At 6:45, odds 3:1, HOLD:gate.', {}, {after: [remarkRestoreDirectives]}).text).toBe(
    'At 6:45, odds 3:1, HOLD:gate.'
  )
})

test('one processor keeps nothing from one file to the next', () => {
  const processor = parser().use(remarkMusterbook).use(remarkStringify)
  expect(processor.processSync('::creature[Pikeman]{base=guard hidden}\n\n::unit{base=pikeman}').messages).toEqual([])
  expect(processor.processSync('::unit{base=pikeman}').messages.map(({ruleId}) => ruleId)).toEqual(['unknown-creature'])
})

test('the expanded tree can be written as Markdown again', () => {
  expect(String(parser().use(remarkMusterbook).use(remarkStringify).processSync('::unit{base=commoner}'))).toContain(
    '**Hit Points** 45 (10d8)'
  )
})

test('an error is a fatal message, and shows on the page too', () => {
  const {file, html} = host('Intro\n\n::unit{base=gaurd}')
  expect(file.messages).toMatchObject([{fatal: true, line: 3, ruleId: 'unknown-creature', source: 'musterbook'}])
  expect(html).toContain(
    '<p class="mb-error">Unknown creature <strong>gaurd</strong>. Did you mean <strong>guard</strong>?</p>'
  )
})

test('a line that remark takes for prose gets an error with the right spelling', () => {
  const {problems, messages} = host(':::unit Ford Guard\nbase: guard\n:::\n\n:::unit[Outriders] {base=scout}\n:::')
  expect(problems).toEqual(['1 directive-syntax', '5 directive-syntax'])
  expect(messages).toContain('`:::unit[Ford Guard]`')
  expect(messages).toContain('`:::unit[Outriders]{base=scout}`')
})

test('a unit that takes the next unit’s fence is reported as unclosed', () => {
  expect(host(':::unit[A]{base=guard}\ncount: 20\n\n# Keep\n\n:::unit[B]{base=veteran}\n:::').problems).toContain(
    '1 directive-unclosed'
  )
})

test('a unit in a note with as many colons says how to open the note', () => {
  expect(host(':::note\n:::unit{base=guard}\ncount: 20\n:::\n\nStill.\n:::').messages).toContain('`::::`')
  expect(host('::::note\n:::unit{base=guard}\ncount: 20\n:::\n\nStill.\n::::').problems).toEqual([])
})

test('a body is read inside a quotation, with CRLF and a byte order mark', () => {
  expect(host('\ufeff> :::unit{base=commoner}\r\n> count: 50\r\n> :::\r\n').text).toContain('225 (50d8)')
})

test('front matter wins over the plugin’s options', () => {
  expect(host('::unit{base=commoner}', {stat_blocks: 2024}).text).toContain('HP 45 (10d8)')
  expect(host('---\nstat_blocks: 2014\n---\n::unit{base=commoner}', {stat_blocks: 2024}).text).toContain(
    'Hit Points 45 (10d8)'
  )
})

test('a wrong option is refused when the plugin is set up', () => {
  expect(() => host('', {save_cd: 12})).toThrow('Did you mean `save_dc`?')
})

const toHtml = (processor) =>
  processor.use(remarkMusterbook).use(remarkRestoreDirectives).use(remarkRehype).use(rehypeStringify)

test.each(examplesIn('md'))('the example at $place gives the same under remark as under our parser', ({code}) => {
  const theirs = toHtml(parser()).processSync(code)
  // A book takes its front matter off before it is parsed.
  const ours = toHtml(
    unified()
      .use(remarkParseBook, directiveNames)
      .use(() => withoutFrontMatter)
  ).processSync(code)
  expect(String(theirs)).toBe(String(ours))
  expect(theirs.messages.map(String)).toEqual(ours.messages.map(String))
  expect(theirs.messages.filter(({ruleId}) => ruleId.startsWith('directive-'))).toEqual([])
})

function withoutFrontMatter(tree, file) {
  const lines = /^---\n.*?\n---\n/s.exec(String(file))?.[0].split('\n').length ?? 0
  tree.children = tree.children.filter(({position}) => position.start.line >= lines)
}

test('a labelled block is no slip', () => {
  expect(host(':::note[*Title*]\nText\n:::')).toMatchObject({problems: [], text: 'Title Text'})
})

test('a byte order mark moves nothing', () => {
  expect(String(toHtml(parser()).processSync('\ufeffAt 6:45 sharp'))).toBe('<p>At 6:45 sharp</p>')
})

const typed = (body) => `At 6:45.\n\n::video[A film]{loop}\n\n:::unit{base=guard table=none}\n${body}\n:::`

test('a tree that is run with no file keeps its bodies and its text', () => {
  const processor = toHtml(parser())
  const tree = processor.parse(typed('member:\n  ac: 19\n  speed: 25\ncount: 20'))
  const text = textOf(processor.stringify(processor.runSync(tree)))
  expect(text).toMatch(/^At 6:45\. ::video\[A film\]\{loop\} .*Armor Class 19.*\(40d8 \+ 40\)/)
})

test('a tree from another processor gives a flat body, and refuses one that has lost its indentation', () => {
  const processor = toHtml(unified())
  const run = (body) => textOf(processor.stringify(processor.runSync(parser().parse(typed(body)))))
  expect(run('count: 20')).toMatch(/^At 6:45\. ::video\[A film\]\{loop\} .*\(40d8 \+ 40\)/)
  expect(run('member:\n  ac: 19')).toContain('run(tree, file)')
})

test('options that an earlier plugin changed count', () => {
  const enlarge = () => (tree) =>
    visit(tree, {name: 'unit'}, (node) => void Object.assign(node.attributes, {count: '20'}))
  expect(host('::unit{base=guard count=2}', {}, {before: [enlarge]}).text).toContain('(40d8 + 40)')
})

test('an id and a class reach a heading that has no class of its own', () => {
  const {html} = host('::unit{base=guard table=none}\n\n::cards[Deck]{#deck .mine}')
  expect(html).toContain('<h2 id="deck" class="mine">Deck</h2>')
})
