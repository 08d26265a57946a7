import type {PhrasingContent} from 'mdast'
import {pictureName} from '../../input/names.js'
import {choice, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {positionAt} from '../../markdown/position.js'
import {directive} from '../directive.js'
import {box, classes, inline, line} from '../nodes.js'
import {placementClasses, placementOptions} from './placement.js'

export const art = directive({
  name: 'art',
  form: 'leaf',
  summary: 'A picture. Its label describes it for readers who cannot see it.',
  example: '::art[A map of the ford]{src=map.svg place=wide caption="Harrow Ford" credit="Drawn by the author"}',
  options: {
    src: pictureName.describe('The image file, from the folder of the chapter.'),
    place: choice(['column', 'wide', 'page', 'left', 'right'])
      .optional()
      .describe('`column` (the default), `wide`, a full `page`, or `left` or `right` with the text wrapped around it.'),
    caption: text.optional().describe('Prints under it.'),
    credit: text.optional().describe('Names the artist.'),
    ...placementOptions
  },
  expand({label, options, line: sourceLine}) {
    const {src, place = 'column', caption, credit} = options
    const words: PhrasingContent[] = [
      ...(caption ? parseInline(`${caption} `) : []),
      ...(credit ? [inline('span', 'mb-credit', parseInline(credit))] : [])
    ]
    const className = classes(
      'mb-art',
      `mb-art-${place}`,
      placementClasses({...options, wide: options.wide || place === 'wide'})
    )
    return [
      box('figure', className, [
        imageNode(src, label, sourceLine),
        ...(words.length > 0 ? [line('', words, 'figcaption')] : [])
      ])
    ]
  }
})

export function imageNode(url: string, alt: string, sourceLine: number): PhrasingContent {
  return {type: 'image', url, alt, position: positionAt(sourceLine)}
}
