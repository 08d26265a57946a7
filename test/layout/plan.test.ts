import {expect, test} from 'vitest'
import {planPages} from '../../src/layout/plan/plan.js'

const shape = {height: 1000, columns: 2, bandGap: 10}
const line = 20
const cutAt = (top) => ({top, opening: 0, closing: 0})
const every = (step, from, to) => Array.from({length: (to - from) / step + 1}, (_, index) => cutAt(from + index * step))

function block(name, role, height, more = {}, cuts = []) {
  const defaults = {depth: 0, marginTop: 0, marginBottom: 0, wide: false, divisible: true, joints: 0, notes: []}
  return {...defaults, name, role, height, cuts: () => cuts, ...more}
}

const text = (name, height, more) => block(name, 'text', height, more, every(line, 2 * line, height - 2 * line))
const heading = (name, depth = 2) => block(name, 'heading', 40, {depth})
const float = (name, height, more) => block(name, 'float', height, more)
const statBlock = (name, height, more) =>
  block(name, 'float', height, {divisible: false, ...more}, every(100, 200, height - 100))
const picture = (name, left, right) =>
  block(name, 'picture', 0, {covers: [left, right].map((inset) => ({top: 0, bottom: 0, ...inset}))})

// Each page as `left | right`, with ` / ` between its bands and its pictures in brackets.
function planIn(ownShape, ...blocks) {
  const numbered = blocks.map((each, index) => ({...each, index}))
  const column = ({stack}) => stack.pieces.map(({block}) => block.name).join(' ')
  return planPages(numbered, {...shape, ...ownShape}).map(({bands, pictures}) => {
    const columns = bands.map((band) => band.columns.map(column).join(' | ').trim())
    return pictures.map(({name}) => `(${name}) `).join('') + columns.join(' / ')
  })
}

const plan = (...blocks) => planIn({}, ...blocks)

test('text fills each column in turn, and its last page is balanced', () => {
  expect(plan(text('a', 1500), text('b', 900))).toEqual(['a | a b', 'b | b'])
})

test('a heading moves to the column of its text', () => {
  expect(plan(text('a', 960), heading('H'), text('b', 900))).toEqual(['a | H b'])
})

test('text runs on past a float that does not fit', () => {
  expect(plan(text('a', 600), float('F', 1000), text('b', 400))).toEqual(['a b | F'])
})

test('a float may pass a lesser heading, but never one of its own level', () => {
  const before = [heading('H'), text('a', 560), float('F', 1000)]
  expect(plan(...before, heading('h', 3), text('b', 360))).toEqual(['H a h b | F'])
  expect(plan(...before, heading('I'), text('b', 360)).join(' ')).toMatch(/F.* I b/)
})

test('a wide block gets a band of its own, under level columns', () => {
  expect(plan(text('a', 400), text('W', 200, {wide: true}))).toEqual(['a | a / W'])
})

test('a block is set a little smaller to close a hole, but not much smaller', () => {
  const after = [heading('I'), text('b', 960)]
  expect(plan(text('a', 400), float('F', 620, {shrinks: true}), ...after)).toEqual(['a F | I b'])
  expect(plan(text('a', 400), float('F', 700, {shrinks: true}), ...after)[0]).not.toMatch(/^a F/)
})

test('a stat block takes its wide form, under its heading and tagline, before it is split', () => {
  const entry = [heading('H'), text('t', 20, {isTagline: true}), statBlock('S', 1400, {wideForm: {height: 720}})]
  expect(plan(...entry, heading('I'), text('b', 360))).toEqual(['H t S / I b | b'])
})

test('a heading and its tagline do not end a page', () => {
  const pages = plan(text('a', 1920), heading('H'), text('t', 20, {isTagline: true}), text('b', 400))
  expect(pages).toEqual(['a | a', 'H t b | b'])
})

test('a stat block runs on to a facing page, and not over a turn', () => {
  const blocks = [text('a', 600), statBlock('S', 800), heading('I'), text('b', 100)]
  expect(planIn({columns: 1, firstPage: 2}, ...blocks)).toEqual(['a S', 'S I b'])
  expect(planIn({columns: 1, firstPage: 1}, ...blocks)).toEqual(['a', 'S I b'])
})

test('a bleeding picture takes its part of the page on which it is written', () => {
  const foot = picture('P', {bottom: 500}, {bottom: 500})
  expect(plan(text('a', 2400), foot, text('b', 800))).toEqual(['a | a', '(P) a b | b', 'b | b'])
  expect(plan(picture('P', {}, {top: 500, bottom: 500}), text('a', 1400))).toEqual(['(P) a |', 'a | a'])
})

test('pictures share a page only if they keep clear of each other', () => {
  const [top, foot] = [picture('T', {top: 300}, {top: 300}), picture('F', {}, {bottom: 300})]
  expect(plan(top, foot, text('a', 800))).toEqual(['(T) (F) a | a'])
  expect(plan(top, {...top, name: 'U'}, text('a', 2000))).toEqual(['(T) a | a', '(U) a | a'])
})

test.each([
  ['small floats', () => [text('t', 20), float('F', 40)]],
  ['small wide floats', () => [text('t', 20), float('F', 40, {wide: true}), text('t', 20)]],
  ['small entries', () => [heading('H'), text('t', 20), float('F', 40), text('t', 20)]],
  ['empty blocks', () => Array.from({length: 30}, () => block('e', 'text', 0))]
])('a long run of %s is searched to its end, and each is placed once', (_, make) => {
  const blocks = Array.from({length: 60}, make).flat()
  expect(
    plan(...blocks)
      .join(' ')
      .match(/\w/g)
  ).toHaveLength(blocks.length)
})

test('a picture right under a chapter’s title is on the title’s page', () => {
  const title = block('H', 'heading', 60, {depth: 1, wide: true})
  const pages = plan(title, picture('P', {top: 400}, {top: 400}), text('a', 400), float('F', 700, {wide: true}))
  expect(pages[0]).toMatch(/^\(P\) H/)
})

test('a short box is not split to bring two columns level', () => {
  const box = block('B', 'float', 400, {}, every(line, 40, 360))
  expect(
    plan(box, text('W', 500, {wide: true}), text('b', 2000))
      .join(' ')
      .match(/B/g)
  ).toHaveLength(1)
})
