import {expect, test} from 'vitest'
import {planPages} from '../../src/layout/plan.js'

const shape = {height: 1000, columns: 2, bandGap: 10, reserve: 0}
const line = 20

// A block with no margins. Text may be cut between any two lines but the first and last two.
function block(name, role, height, more = {}) {
  const tops = role === 'text' ? Array.from({length: height / line - 3}, (_, index) => (index + 2) * line) : []
  const cuts = tops.map((top) => ({top, opening: 0, closing: 0}))
  return {name, role, height, marginTop: 0, marginBottom: 0, leastScale: 1, notes: [], cuts: () => cuts, ...more}
}

// Each page as `left | right`, with ` / ` between its bands.
function plan(...blocks) {
  const numbered = blocks.map((each, index) => ({wide: false, ...each, index}))
  const column = ({pieces}) => pieces.map(({block}) => block.name).join(' ')
  return planPages(numbered, shape).pages.map((bands) =>
    bands.map((band) => band.columns.map(column).join(' | ')).join(' / ')
  )
}

test('text fills each column in turn, and its last page is balanced', () => {
  expect(plan(block('a', 'text', 1500), block('b', 'text', 900))).toEqual(['a | a b', 'b | b'])
})

test('a heading moves to the column of its text', () => {
  expect(plan(block('a', 'text', 960), block('H', 'heading', 30), block('b', 'text', 900))).toEqual(['a | H b'])
})

test('text runs on past a float that does not fit', () => {
  expect(plan(block('a', 'text', 600), block('F', 'float', 1000), block('b', 'text', 400))).toEqual(['a b | F'])
})

test('a wide block gets a band of its own, under level columns', () => {
  expect(plan(block('a', 'text', 400), block('W', 'text', 200, {wide: true}))).toEqual(['a | a / W'])
})
