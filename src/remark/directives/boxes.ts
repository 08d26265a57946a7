import type {RootContent} from 'mdast'
import {joined} from '../../diagnostics/words.js'
import {choice, text} from '../../input/values.js'
import {type DirectiveCall, directive} from '../directive.js'
import {box, classes, optionalLine} from '../nodes.js'
import {placementClasses, placementOptions} from './placement.js'

export const note = directive({
  name: 'note',
  form: 'block',
  summary: 'A sidebar, with its label as the title. It floats like a table.',
  example: ':::note[Running the Siege]\nKeep the pressure on.\n:::',
  options: placementOptions,
  expand: (call) => [aside('mb-note', call)]
})

export const readAloud = directive({
  name: 'read-aloud',
  form: 'block',
  summary: 'Text to read to the players. It stays in its place.',
  example: ':::read-aloud\nDrums roll beyond the river.\n:::',
  options: {wide: placementOptions.wide},
  expand: ({label, options, children}) => [
    box('div', classes('mb-read-aloud', placementClasses(options)), [
      ...optionalLine('mb-box-title', label),
      ...children
    ])
  ]
})

export const quote = directive({
  name: 'quote',
  form: 'block',
  summary: 'A quotation.',
  example: ':::quote{by="A sergeant of the watch"}\nA wall is only as tall as those who stand on it.\n:::',
  options: {by: text.optional().describe('Who said it. The label does as well.'), wide: placementOptions.wide},
  expand({label, options, children}) {
    const speaker = joined([label, options.by], ', ')
    const attribution = optionalLine('mb-attribution', speaker && `— ${speaker}`)
    return [box('blockquote', classes('mb-quote', placementClasses(options)), [...children, ...attribution])]
  }
})

export const handout = directive({
  name: 'handout',
  form: 'block',
  summary: 'A paper to give to the players: a letter, an order or a notice. It floats like a table.',
  example:
    ':::handout[To the Captain of the Ford]{by="Orla, Marshal"}\nHold until the third dawn. No help will come sooner.\n:::',
  options: {
    kind: choice(['letter', 'notice'])
      .optional()
      .describe('`letter` (the default) looks written by hand. `notice` looks printed, and is centred.'),
    by: text.optional().describe('Who signs it.'),
    ...placementOptions
  },
  expand(call) {
    const {kind = 'letter', by} = call.options
    return [aside(`mb-handout mb-handout-${kind}`, call, optionalLine('mb-attribution', by))]
  }
})

function aside(
  className: string,
  call: DirectiveCall<typeof placementOptions>,
  after: RootContent[] = []
): RootContent {
  const {label, options, children} = call
  const content = [...optionalLine('mb-box-title', label), ...children, ...after]
  return box('aside', classes(className, placementClasses(options)), content, {dataContinued: label || undefined})
}
