import type {PhrasingContent, RootContent} from 'mdast'
import * as z from 'zod'
import {atLine} from '../../catalogue/definitions.js'
import type {Library} from '../../catalogue/library.js'
import {limits} from '../../diagnostics/limits.js'
import {nameKey} from '../../diagnostics/name-key.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {distance, type Point, point} from '../../input/lengths.js'
import {pictureName, unitName} from '../../input/names.js'
import {choice, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {creatureSides} from '../../model/creature.js'
import {formatNumber} from '../../model/numbers.js'
import {findFormation} from '../../model/unit.js'
import {directive} from '../directive.js'
import {box, classes, inline, line, strong, text as textNode} from '../nodes.js'
import {captionNodes, captionOptions, imageNode} from './art.js'
import {placementClasses, placementOptions} from './placement.js'

const facings = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'] as const
/** The theme has this many colours for sides. */
const sideColours = 4
/** A square that is a smaller share of a wide map than this has no room for its number. */
const leastNumbered = 0.02

const markerSchema = z.strictObject({
  name: unitName,
  at: point,
  facing: choice(facings).optional(),
  formation: text.optional(),
  side: text.optional()
})

type Scale = z.output<typeof distance>
type Marker = z.output<typeof markerSchema> & {feet: number; number: number; colour: string}

export const map = directive({
  name: 'map',
  form: 'data',
  summary:
    'A picture with a scale, labels, and units drawn to size. Its label describes it for readers who cannot see it.',
  example:
    ':::map[The ford]{src=map.svg scale="600 ft." caption="The first day"}\nlabels:\n  - {text: The Mill, at: 25% 40%}\nunits:\n  - {name: ogre, at: 60% 30%, facing: south, side: The Host}\n:::',
  options: {
    src: pictureName.describe('The image file, from the folder of the chapter.'),
    place: choice(['wide', 'column', 'page']).optional().describe('`wide` (the default), `column`, or a full `page`.'),
    scale: distance.optional().describe('The ground that the picture’s width shows, such as `600 ft.` or `12 miles`.'),
    labels: z
      .array(z.strictObject({text, at: point}))
      .optional()
      .describe('Each has its `text`, and is `at` a place such as `25% 40%`: across, then down.'),
    units: z
      .array(markerSchema)
      .optional()
      .describe(
        'Each has the `name` of a unit or a creature and is `at` a place. It may have `facing`, `formation` and `side`.'
      ),
    ...captionOptions,
    ...placementOptions
  },
  expand({label, options, line: sourceLine, lineOf}, library) {
    const {src, scale, labels = [], units = [], pin} = options
    const place = options.place ?? (options.wide === false ? 'column' : 'wide')
    if (units.length > 0 && !scale) {
      const message =
        'Units are drawn to size, so this map needs the ground that its width shows, as in `scale="600 ft."`.'
      throw new ProblemError('invalid-value', message)
    }
    if (labels.length + units.length > limits.mapMarks) {
      throw new ProblemError('limit-exceeded', `This passes the limit of ${limits.mapMarks} labels and units a map.`)
    }
    const markers = atLine(lineOf('units'), () => toMarkers(units, library))
    const marks = labels.map(labelNode)
    if (scale) marks.push(...markers.map((marker) => square(marker, scale, place !== 'column')), scaleBar(scale))
    const spaced = marks.flatMap((mark) => [mark, textNode(' ')])
    const picture = [imageNode(src, label, sourceLine), line('mb-map-marks', spaced, 'div')]
    const className = classes(`mb-art mb-art-${place} mb-map`, placementClasses({wide: place === 'wide', pin}))
    return [box('figure', className, [...picture, ...keyOf(markers), ...captionNodes(options)])]
  }
})

// Several squares of one unit share its number.
function toMarkers(units: z.output<typeof markerSchema>[], library: Library): Marker[] {
  const sides = [...new Set(units.map(({side = ''}) => nameKey(side)))]
  const sideOf = ({side = ''}) => sides.indexOf(nameKey(side))
  const numbers = new Map<string, number>()
  return units
    .toSorted((left, right) => sideOf(left) - sideOf(right))
    .map((typed) => {
      const {name, feet} = spaceOf(typed, library)
      const key = `${sideOf(typed)} ${feet} ${name}`
      const number = numbers.get(key) ?? numbers.size + 1
      numbers.set(key, number)
      return {...typed, name, feet, number, colour: `mb-map-side-${(sideOf(typed) % sideColours) + 1}`}
    })
}

function spaceOf({name, formation}: {name: string; formation?: string}, library: Library) {
  const creature = library.units.has(name) ? undefined : library.findCreature(name)
  if (creature) return {name: creature.name, feet: creatureSides[creature.size ?? 'Medium']}
  const unit = library.unit(name)
  return {name: unit.name, feet: findFormation(unit, formation)?.side ?? unit.side}
}

// A label is centred on its place, but one near an edge leans away from it.
function labelNode(label: {text: string; at: Point}): PhrasingContent {
  const lean = label.at.map((share) => `${-Math.max(Math.min(50, 4 * share), 4 * share - 300)}%`)
  return inline('span', 'mb-map-label', parseInline(label.text), {
    style: `${styleAt(label.at)};--mb-lean:${lean.join(' ')}`
  })
}

function square({at, facing, feet, number, colour}: Marker, scale: Scale, wide: boolean): PhrasingContent {
  const share = feet / (scale.amount * scale.feetEach)
  const turn = facing ? `;--mb-facing:${45 * facings.indexOf(facing)}deg` : ''
  const isSmall = share < (wide ? leastNumbered : 2 * leastNumbered)
  const className = classes('mb-map-unit', colour, facing && 'mb-faces', isSmall && 'mb-small')
  const style = `${styleAt(at)};width:${percent(share)}${turn}`
  return inline('span', className, [inline('span', 'mb-map-number', String(number))], {style})
}

// The longest round distance that takes no more than a quarter of the width.
function scaleBar({amount, unit}: Scale): PhrasingContent {
  const power = 10 ** Math.floor(Math.log10(amount / 4))
  const length = power * ([5, 2].find((multiple) => multiple * power <= amount / 4) ?? 1)
  const figure = formatNumber(Number(length.toPrecision(1)))
  const words = `${figure} ${length === 1 ? unit.one : unit.many}`
  return inline('span', 'mb-map-scale', words, {style: `width:${percent(length / amount)}`})
}

function keyOf(markers: Marker[]): RootContent[] {
  const sides = new Map<string, PhrasingContent[]>()
  const listed = markers.filter(({number}, index) => markers.findIndex((each) => each.number === number) === index)
  for (const {side = '', name, feet, number, colour} of listed) {
    const entries = sides.get(nameKey(side)) ?? (side ? [strong(side)] : [])
    const swatch = inline('span', `mb-map-swatch ${colour}`, String(number))
    entries.push(textNode(' '), inline('span', 'mb-map-entry', [swatch, textNode(` ${name} (${feet} ft.)`)]))
    sides.set(nameKey(side), entries)
  }
  return [...sides.values()].map((entries) => line('mb-map-key', entries))
}

function styleAt([across, down]: Point): string {
  return `left:${across}%;top:${down}%`
}

function percent(share: number): string {
  return `${Number((100 * share).toFixed(3))}%`
}
