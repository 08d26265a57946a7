import {readFileSync} from 'node:fs'
import {CompletionContext, snippet} from '@codemirror/autocomplete'
import {EditorState} from '@codemirror/state'
import {expect, test} from 'vitest'
import {completeChapter} from '../../src/editor/help/complete.js'
import {describeSpecs} from '../../src/editor/help/describe-specs.js'
import {templateFor} from '../../src/editor/help/template.js'
import {namesIn} from '../../src/editor/reader/names.js'
import {cycleHeading, insertBlock, toggleMark} from '../../src/editor/source/formatting.js'
import {directives} from '../../src/remark/directives/index.js'
import {load} from '../support/book.js'

const vocabulary = describeSpecs()
const ownBook = '# The Ford\n\n::unit[Town Watch]{base=guard}\n\n::creature[Ford Warden]{base=guard}\n\n'

async function helpFor(source) {
  const {book} = await load(source)
  return {vocabulary, names: async (kind) => (kind === 'picture' ? [{name: 'own.svg'}] : namesIn(book, kind))}
}

/** Stands for CodeMirror's view, which needs a page. `|` marks the cursor, and a second one ends a selection. */
function editorWith(marked) {
  const anchor = marked.indexOf('|')
  const head = Math.max(anchor, marked.lastIndexOf('|') - 1)
  const view = {
    state: EditorState.create({doc: marked.replaceAll('|', ''), selection: {anchor, head}}),
    focus() {},
    dispatch(...specs) {
      view.state = specs[0].state ?? view.state.update(...specs).state
    }
  }
  return view
}

async function offers(marked, help) {
  const view = editorWith(marked)
  const cursor = view.state.selection.main.head
  const result = await completeChapter(new CompletionContext(view.state, cursor, false), help)
  function pick(label) {
    const option = result.options.find((each) => each.label === label)
    const {apply = label} = option
    if (typeof apply === 'function') apply(view, option, result.from, cursor)
    else view.dispatch({changes: {from: result.from, to: cursor, insert: apply}})
    return view.state.doc.toString()
  }
  return {labels: result?.options.map(({label}) => label) ?? [], pick}
}

test('every directive is offered', async () => {
  const help = await helpFor(ownBook)
  const offered = [...(await offers('::|', help)).labels, ...(await offers('See :r|', help)).labels]
  expect(offered.sort()).toEqual(directives.map(({name}) => name).sort())
})

test.each([
  ['::unit{ba|}', 'base', '::unit{base=}'],
  ['::unit{base=guard wi|}', 'wide', '::unit{base=guard wide}'],
  ['::unit{rules=|}', 'platoon', '::unit{rules=platoon}'],
  ['::unit{base=adult re|}', 'adult red dragon', '::unit{base="adult red dragon"}'],
  ['::unit{base="Fo|ard" wide}', 'Ford Warden', '::unit{base="Ford Warden" wide}'],
  ['::unit{effects="web, fireb|"}', 'fireball', '::unit{effects="web, fireball"}'],
  ['::unit{effects="fireb|, web"}', 'fireball', '::unit{effects="fireball, web"}'],
  ['::chart{units=|}', 'Town Watch', '::chart{units="Town Watch"}'],
  ['::art{src=|}', 'own.svg', '::art{src=own.svg}'],
  ['See :ref[The F|].', 'The Ford', 'See :ref[The Ford].'],
  [':::unit\nbase: ogr|\n:::', 'ogre', ':::unit\nbase: ogre\n:::'],
  [':::unit\nmember:\n  hi|\n:::', 'hit_dice', ':::unit\nmember:\n  hit_dice: \n:::'],
  [':::battle\nsides:\n  A: [ogre, 2 Town W|]', 'Town Watch', ':::battle\nsides:\n  A: [ogre, 2 Town Watch]'],
  [':::battle\nsides:\n  Our Side:\n    - 20 gu|', 'guard', ':::battle\nsides:\n  Our Side:\n    - 20 guard'],
  [':::battle\nsides: {A: [{name: Fo|}]}', 'Ford Warden', ':::battle\nsides: {A: [{name: Ford Warden}]}'],
  ['---\ntheme: m|\n---', 'modern', '---\ntheme: modern\n---'],
  ['::un|[Kept]{base=ogre}', 'unit', '::unit[Kept]{base=ogre}']
])('%j completes with %s', async (typed, label, result) => {
  expect((await offers(typed, await helpFor(ownBook))).pick(label)).toBe(result)
})

test('a name with quotation marks is completed inside the other kind', async () => {
  const help = await helpFor('::creature[Tom "Axe" Reed]{base=guard}')
  expect((await offers('::unit{base=To|}', help)).pick('Tom "Axe" Reed')).toBe(`::unit{base='Tom "Axe" Reed'}`)
})

test.each([
  'At 6:4|',
  'Hit:r|',
  ':::note\nba|',
  ':::note\nText.\n:::|',
  ':::unit\nbase: guard|',
  ':::unit\n:::\nba|',
  ':::battle\nsides:\n  The Wa|',
  ':::battle\nsides:\n  A: [{name: ogre, formation: sh|}]'
])('nothing is offered at %j, where Enter must start a line', async (typed) =>
  expect((await offers(typed, await helpFor(ownBook))).labels).toEqual([])
)

test.each([
  ['an empty book', '# The Ford\n\n'],
  ['a book with a unit', ownBook]
])('every block of the Insert menu builds in %s', async (_, source) => {
  const help = await helpFor(source)
  const picture = readFileSync('content/art/map.svg')
  const faults = []
  for (const directive of vocabulary.directives) {
    const view = editorWith('|')
    snippet(await templateFor(directive, help, directive.form === 'inline' ? 'The Ford' : ''))(view, null, 0, 0)
    const text = view.state.doc.toString()
    const {book} = await load(source + text, {}, {'own.svg': picture})
    expect(text).toContain(`:${directive.name}`)
    for (const {severity, message} of book.diagnostics) if (severity === 'error') faults.push(`${text} ${message}`)
  }
  expect(faults).toEqual([])
})

test.each([
  [toggleMark('**'), 'a |word |here', 'a **word** here'],
  [toggleMark('**'), 'a **wo|rd** here', 'a word here'],
  [toggleMark('*'), 'a **|word|** here', 'a ***word*** here'],
  [cycleHeading, 'Ti|tle', '## Title'],
  [cycleHeading, '#### Ti|tle', 'Title'],
  [(view) => insertBlock(view, '::page'), 'On|e\ntwo\n\nThree', 'One\ntwo\n\n::page\n\nThree'],
  [(view) => insertBlock(view, ':::note\n:::'), '- One\n  two|', '- One\n  two\n\n:::note\n:::\n\n'],
  [(view) => insertBlock(view, '::page'), 'One\n\n|Two', 'One\n\n::page\n\nTwo']
])('formatting %#', (command, before, after) => {
  const view = editorWith(before)
  command(view)
  expect(view.state.doc.toString()).toBe(after)
})
