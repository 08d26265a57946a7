import {toString as textOf} from 'mdast-util-to-string'
import {parseInline} from '../../markdown/parse.js'
import {type DirectiveCall, directive} from '../directive.js'
import {box, heading} from '../nodes.js'

export const wide = directive({
  name: 'wide',
  form: 'block',
  summary: 'What it holds spans both columns.',
  example: ':::wide\n| Day | Event |\n|---|---|\n| 1 | The scouts arrive. |\n:::',
  options: {},
  expand: (call) => group('mb-wide', call)
})

export const pin = directive({
  name: 'pin',
  form: 'block',
  summary: 'The tables, notes and pictures that it holds stay where they are written.',
  example: ':::pin\n| d4 | Omen |\n|---|---|\n| 1–3 | Crows |\n| 4 | A red dawn |\n:::',
  options: {},
  expand: (call) => group('mb-pin', call)
})

export const page = directive({
  name: 'page',
  form: 'leaf',
  summary: 'Starts a new page. Text flows by itself, so this is rarely needed.',
  example: 'The end of one page.\n\n::page\n\nThe start of the next.',
  options: {},
  expand: (call) => [box('div', 'mb-page-break', []), ...titleOf(call)]
})

export const column = directive({
  name: 'column',
  form: 'leaf',
  summary: 'Starts a new column.',
  example: 'The left column.\n\n::column\n\nThe right column.',
  options: {},
  expand: (call) => [box('div', 'mb-column-break', []), ...titleOf(call)]
})

export const space = directive({
  name: 'space',
  form: 'leaf',
  summary: 'Leaves a blank line. The paragraph after it has no indent.',
  example: 'The gate holds.\n\n::space\n\nThree days later, it falls.',
  options: {},
  expand: (call) => [box('div', 'mb-space', []), ...titleOf(call)]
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

function group(className: string, call: Pick<DirectiveCall, 'label' | 'children'>) {
  return [box('div', `mb-group ${className}`, [...titleOf(call), ...call.children])]
}

// These have no use for a label, but text is never dropped.
function titleOf({label}: Pick<DirectiveCall, 'label'>) {
  return label ? [heading(5, '', parseInline(label))] : []
}
