import type {Properties} from 'hast'
import type {PhrasingContent, RootContent} from 'mdast'
import {point, size} from '../../input/lengths.js'
import {pictureName} from '../../input/names.js'
import {choice, flag, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {positionAt} from '../../markdown/position.js'
import {directive} from '../directive.js'
import {box, classes, inline, line} from '../nodes.js'
import {placementClasses, placementOptions} from './placement.js'

export const bleedingPlaces = [
  'top',
  'bottom',
  'top-left',
  'top-right',
  'bottom-left',
  'bottom-right',
  'side',
  'side-left',
  'side-right'
] as const

export const artPlaces = ['column', 'wide', 'page', 'left', 'right', ...bleedingPlaces] as const

export const captionOptions = {
  caption: text.optional().describe('Prints with it.'),
  credit: text.optional().describe('Names the artist.')
}

export const art = directive({
  name: 'art',
  form: 'leaf',
  summary: 'A picture. Its label describes it for readers who cannot see it.',
  example: '::art[A map of the ford]{src=map.svg place=wide caption="Harrow Ford" credit="Drawn by the author"}',
  options: {
    src: pictureName.describe('The image file, from the folder of the chapter.'),
    place: choice(artPlaces)
      .optional()
      .describe(
        '`column` (the default), `wide`, a full `page`, or `left` or `right` with the text wrapped around it. Or bleeding off the page: `top`, `bottom`, a corner such as `top-left`, the outer `side`, `side-left` or `side-right`.'
      ),
    height: size.optional().describe('A share of the page, such as `40%`, or a length, such as `3in`.'),
    width: size.optional().describe('A share of the page if it bleeds, and otherwise of its column. Or a length.'),
    focus: point.optional().describe('Lets it be cropped, around a place such as `top` or `30% 60%`.'),
    edge: choice(['none', 'fade', 'torn', 'watercolor'])
      .optional()
      .describe('How it ends on the paper: `none` (the default), `fade`, `torn` or `watercolor`.'),
    turn: flag.optional().describe('Whether a landscape picture on a `page` is turned on its side (true).'),
    ...captionOptions,
    ...placementOptions
  },
  expand({label, options, line: sourceLine}) {
    const {src, place = 'column', height, width, focus, edge, turn} = options
    const className = classes(
      'mb-art',
      `mb-art-${place}`,
      turn === false && 'mb-upright',
      placementClasses({...options, wide: options.wide || place === 'wide'})
    )
    // The picture's own shape decides the rest, and only the book knows that.
    const wishes: Properties = {dataHeight: height, dataWidth: width, dataFocus: focus?.join(' ')}
    if (edge !== 'none') wishes.dataEdge = edge
    return [box('figure', className, [imageNode(src, label, sourceLine), ...captionNodes(options)], wishes)]
  }
})

export function imageNode(url: string, alt: string, sourceLine: number): PhrasingContent {
  return {type: 'image', url, alt, position: positionAt(sourceLine)}
}

export function captionNodes({caption, credit}: {caption?: string; credit?: string}): RootContent[] {
  const words: PhrasingContent[] = [
    ...(caption ? parseInline(`${caption} `) : []),
    ...(credit ? [inline('span', 'mb-credit', parseInline(credit))] : [])
  ]
  return words.length > 0 ? [line('', words, 'figcaption')] : []
}
