import type {PhrasingContent, RootContent} from 'mdast'
import {pictureName} from '../../input/names.js'
import {choice, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {directive} from '../directive.js'
import {box, classes, heading, line} from '../nodes.js'
import {imageNode} from './art.js'

export const cover = directive({
  name: 'cover',
  form: 'block',
  summary: 'A page of its own, with no number. Its label or its `#` heading is the title.',
  example: ':::cover\n# The Siege of Harrow Ford\n\nA mass-combat adventure\n:::',
  options: {
    kind: choice(['front', 'part', 'back'])
      .optional()
      .describe('`front` (the default), `part`, which is listed in the contents, or `back`.'),
    image: pictureName.optional().describe('A picture that fills the page.'),
    credit: text.optional().describe('Names the artist.')
  },
  expand: ({label, options: {kind = 'front', image, credit}, children, line: sourceLine}) => [
    box('section', classes('mb-cover', `mb-cover-${kind}`, image && 'mb-illustrated'), [
      ...(image ? [imageNode(image, '', sourceLine)] : []),
      box('div', 'mb-cover-text', [...titleOf(label), ...children]),
      ...(credit ? [line('mb-credit', parseInline(credit))] : [])
    ])
  ]
})

export const credits = directive({
  name: 'credits',
  form: 'block',
  summary: 'A credits page. The SRD’s licence notice goes here, and otherwise at the end of the book.',
  example: ':::credits\n**Writing:** your name\n:::',
  options: {},
  expand: ({label, children}) => [
    box('section', 'mb-credits', [
      ...titleOf(label || (children[0]?.type === 'heading' ? '' : 'Credits')),
      ...children.map(oneCreditToALine)
    ])
  ]
})

// `**Writing:** …` and `**Art:** …` on neighbouring lines would run together as one paragraph.
function oneCreditToALine(node: RootContent): RootContent {
  if (node.type !== 'paragraph') return node
  const children = node.children.flatMap((child, index): PhrasingContent[] =>
    child.type === 'text' && child.value.endsWith('\n') && node.children[index + 1]?.type === 'strong'
      ? [child, {type: 'break'}]
      : [child]
  )
  return {...node, children}
}

function titleOf(label: string): RootContent[] {
  return label ? [heading(1, '', parseInline(label))] : []
}
