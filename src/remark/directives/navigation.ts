import type {PhrasingContent} from 'mdast'
import {targetName} from '../../input/names.js'
import {integer, text} from '../../input/values.js'
import {choices} from '../../settings/schema.js'
import {directive} from '../directive.js'
import {box, inline} from '../nodes.js'

// These leave marks, which the book pipeline fills in once it has every chapter and every page number.

const indexKinds = ['units', 'cr', 'terms'] as const

export const toc = directive({
  name: 'toc',
  form: 'leaf',
  summary: 'The contents: headings and stat blocks, with their pages. A label replaces the title.',
  example: '::toc{depth=2}\n\n# The Levy',
  options: {depth: integer(1, 6).optional().describe('The deepest heading to list (3).')},
  expand: ({label, options}) => [box('ol', 'mb-toc', [], {dataDepth: options.depth, dataTitle: label || undefined})]
})

export const index = directive({
  name: 'index',
  form: 'leaf',
  summary: 'An index of stat blocks, by name and by challenge, and of marked terms.',
  example: '::unit{base=guard table=none}\n\n::index{of="units, cr"}',
  options: {of: choices(indexKinds).optional().describe('Any of `units`, `cr` and `terms`. All three unless given.')},
  expand: ({label, options}) => [
    box('ul', 'mb-index', [], {dataOf: (options.of ?? indexKinds).join(' '), dataTitle: label || undefined})
  ]
})

export const reference = directive({
  name: 'ref',
  form: 'inline',
  summary: 'A link to a heading or a stat block, followed in the PDF by its page: “The Ford (page 4)”.',
  example: '## The Ford\n\nSee :ref[The Ford], or :ref[the crossing]{to="The Ford"}.',
  options: {to: targetName.optional().describe('The target’s name or `#id`, if the label is not its name.')},
  expand: ({label, options, children}) => [
    inline('span', 'mb-reference', children as PhrasingContent[], {dataTo: options.to ?? label})
  ]
})

export const term = directive({
  name: 'term',
  form: 'inline',
  summary: 'Marks a term for the index.',
  example: 'A :term[sally port] lets the defenders :term[sally]{as=sortie}.',
  options: {as: text.optional().describe('The index entry, if it differs from the label.')},
  expand: ({label, options, children}) => [
    inline('span', 'mb-term', children as PhrasingContent[], {dataTerm: options.as ?? label})
  ]
})
