import type {PhrasingContent, RootContent} from 'mdast'
import {point} from '../../input/lengths.js'
import {pictureName} from '../../input/names.js'
import {choice, text} from '../../input/values.js'
import {directive} from '../directive.js'
import {box, classes, line, optionalHeading, optionalLine} from '../nodes.js'
import {imageNode} from './art.js'

export const cover = directive({
  name: 'cover',
  form: 'block',
  summary: 'A page of its own, with no number. Its label or its `#` heading is the title.',
  example: ':::cover\n# The Siege of Harrow Ford\n\nA mass-combat adventure\n:::',
  options: {
    kind: choice(['front', 'inside', 'part', 'back'])
      .optional()
      .describe(
        '`front` (the default), `inside` for a title page on plain paper, `part`, which is listed in the contents, or `back`.'
      ),
    image: pictureName.optional().describe('A picture that fills the page.'),
    focus: point.optional().describe('Lets the picture be cropped, around a place such as `top` or `30% 60%`.'),
    title: choice(['top', 'middle', 'bottom'])
      .optional()
      .describe('Where the title stands: at the `top` of a picture unless given, and otherwise in the `middle`.'),
    logo: pictureName.optional().describe('A small picture, at the other end from the title.'),
    credit: text.optional().describe('Names the artist.')
  },
  expand({label, options, children, line: sourceLine}) {
    const {kind = 'front', image, focus, logo, credit} = options
    const title = options.title ?? (image && kind !== 'back' ? 'top' : 'middle')
    const className = classes('mb-cover', `mb-cover-${kind}`, `mb-title-${title}`, image && 'mb-illustrated')
    const content = [
      ...(image ? [imageNode(image, '', sourceLine)] : []),
      box('div', 'mb-cover-text', [...optionalHeading(1, '', label), ...children]),
      ...(logo ? [line('mb-logo', [imageNode(logo, 'Logo', sourceLine)], 'div')] : []),
      ...optionalLine('mb-credit', credit)
    ]
    return [box('section', className, content, {dataFocus: focus?.join(' ')})]
  }
})

export const credits = directive({
  name: 'credits',
  form: 'block',
  summary: 'A credits page. The SRD’s licence notice goes here, and otherwise at the end of the book.',
  example: ':::credits\n**Writing:** your name\n:::',
  options: {},
  expand({label, children}) {
    const title = label || (children[0]?.type === 'heading' ? '' : 'Credits')
    return [box('section', 'mb-credits', [...optionalHeading(1, '', title), ...children.map(oneCreditToALine)])]
  }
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
