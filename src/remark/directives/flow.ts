import {parseInline} from '../../markdown/parse.js'
import {directive, type Use} from '../directive.js'
import {box, heading} from '../nodes.js'

export const wide = directive({
  name: 'wide',
  form: 'block',
  summary: 'What it holds spans both columns.',
  example: ':::wide\n| Day | Event |\n|---|---|\n| 1 | The scouts arrive. |\n:::',
  options: {},
  expand: (use) => group('mb-wide', use)
})

export const pin = directive({
  name: 'pin',
  form: 'block',
  summary: 'The tables, notes and pictures that it holds stay where they are written.',
  example: ':::pin\n| d4 | Omen |\n|---|---|\n| 1 | Crows |\n:::',
  options: {},
  expand: (use) => group('mb-pin', use)
})

export const page = directive({
  name: 'page',
  form: 'leaf',
  summary: 'Starts a new page. Text flows by itself, so this is rarely needed.',
  example: 'The end of one page.\n\n::page\n\nThe start of the next.',
  options: {},
  expand: (use) => [box('div', 'mb-page-break', []), ...titleOf(use)]
})

export const column = directive({
  name: 'column',
  form: 'leaf',
  summary: 'Starts a new column.',
  example: 'The left column.\n\n::column\n\nThe right column.',
  options: {},
  expand: (use) => [box('div', 'mb-column-break', []), ...titleOf(use)]
})

export const space = directive({
  name: 'space',
  form: 'leaf',
  summary: 'Leaves a blank line. The paragraph after it has no indent.',
  example: 'The gate holds.\n\n::space\n\nThree days later, it falls.',
  options: {},
  expand: (use) => [box('div', 'mb-space', []), ...titleOf(use)]
})

function group(className: string, use: Pick<Use, 'label' | 'children'>) {
  return [box('div', `mb-group ${className}`, [...titleOf(use), ...use.children])]
}

// These have no use for a label, but text is never dropped.
function titleOf({label}: Pick<Use, 'label'>) {
  return label ? [heading(5, '', parseInline(label))] : []
}
