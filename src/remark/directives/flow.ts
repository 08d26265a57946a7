import {toString as textOf} from 'mdast-util-to-string'
import {parseInline} from '../../markdown/parse.js'
import {type Directive, directive} from '../directive.js'
import {box, optionalHeading} from '../nodes.js'

export const wide = directive({
  name: 'wide',
  form: 'block',
  summary: 'What it holds spans both columns.',
  example: ':::wide\n| Day | Event |\n|---|---|\n| 1 | The scouts arrive. |\n:::',
  options: {},
  expand: group('mb-wide')
})

export const pin = directive({
  name: 'pin',
  form: 'block',
  summary: 'The tables, notes and pictures that it holds stay where they are written.',
  example: ':::pin\n| d4 | Omen |\n|---|---|\n| 1–3 | Crows |\n| 4 | A red dawn |\n:::',
  options: {},
  expand: group('mb-pin')
})

export const page = directive({
  name: 'page',
  form: 'leaf',
  summary: 'Starts a new page. Text flows by itself, so this is rarely needed.',
  example: 'The end of one page.\n\n::page\n\nThe start of the next.',
  options: {},
  expand: mark('mb-page-break')
})

export const column = directive({
  name: 'column',
  form: 'leaf',
  summary: 'Starts a new column.',
  example: 'The left column.\n\n::column\n\nThe right column.',
  options: {},
  expand: mark('mb-column-break')
})

export const space = directive({
  name: 'space',
  form: 'leaf',
  summary: 'Leaves a blank line. The paragraph after it has no indent.',
  example: 'The gate holds.\n\n::space\n\nThree days later, it falls.',
  options: {},
  expand: mark('mb-space')
})

export const footer = directive({
  name: 'footer',
  form: 'leaf',
  summary:
    'The running footer, from this page to the end of its chapter. With no label it is the chapter’s title again.',
  example: '# The Levy\n\n::footer[Part 1 | Raising an Army]\n\nEvery tenth house sends a spear.',
  options: {},
  expand: ({label}) => [box('div', 'mb-overlay mb-behind', [], {dataFooter: textOf(parseInline(label))})]
})

// These two have no use for a label, but text is never dropped.
function group(className: string): Directive['expand'] {
  return ({label, children}) => [box('div', `mb-group ${className}`, [...optionalHeading(5, '', label), ...children])]
}

function mark(className: string): Directive['expand'] {
  return ({label}) => [box('div', className, []), ...optionalHeading(5, '', label)]
}
