import type {RootContent} from 'mdast'
import {atLine} from '../../catalogue/definitions.js'
import {chartOf, drawChart} from '../../charts/chart.js'
import {type Drawing, svgElement} from '../../charts/draw/svg.js'
import {chartTypes} from '../../charts/types.js'
import {effectNames, unitName, unitNames} from '../../input/names.js'
import {choice, feet, text} from '../../input/values.js'
import {parseInline} from '../../markdown/parse.js'
import {findFormation} from '../../model/unit.js'
import {directive} from '../directive.js'
import {box, classes, drawn, line, text as textNode} from '../nodes.js'
import {placementClasses, placementOptions} from './placement.js'

export const chart = directive({
  name: 'chart',
  form: 'data',
  summary: 'A drawing of effects against units, or of units against each other. A label replaces its title.',
  example: '::unit[Pikes]{base=guard rules=platoon table=none}\n\n::chart{type=bars units=Pikes effects="level 3"}',
  options: {
    type: choice(chartTypes).optional().describe('`matrix` (the default), `bars`, `footprint`, `compare` or `duel`.'),
    units: unitNames.optional().describe('Units of the book, by name. All of them unless given.'),
    unit: unitName.optional().describe('One unit, whose name may hold a comma.'),
    effects: effectNames.optional().describe('Names, or groups such as `level 3`, `wizard`, `cone`, `fire` or `all`.'),
    formation: text.optional().describe('Shows platoons in this formation only.'),
    distance: feet.optional().describe('How far apart a duel starts (30 feet).'),
    ...placementOptions
  },
  expand({label, options, lineOf}, library) {
    const {type = 'matrix', unit, formation, distance, wide, pin} = options
    const names = unit ? [unit, ...(options.units ?? [])] : options.units
    const units = atLine(lineOf(unit ? 'unit' : 'units'), () => library.selectUnits(names))
    const effects = type === 'duel' ? [] : atLine(lineOf('effects'), () => library.requireEffects(options.effects))
    for (const each of units) atLine(lineOf('formation'), () => findFormation(each, formation))
    const drawings = drawChart(type, {...chartOf(library, units, effects), formation, wide, distance})
    return chartNodes(drawings, pin, label)
  }
})

export function chartNodes(drawings: Drawing[], pin?: boolean, label?: string): RootContent[] {
  const isOneSubject = drawings.every(({title}) => title === drawings[0]?.title)
  return drawings.map((drawing, index) => {
    const {title, description, note, wide} = drawing
    const caption = label ? parseInline(label) : []
    let words = title
    if (label) words = isOneSubject ? '' : `: ${title}`
    if (title === drawings[index - 1]?.title) words += ' (continued)'
    const content = [
      line('', [...caption, textNode(words)], 'figcaption'),
      drawn('mb-drawing', description, [svgElement(drawing)]),
      ...(note ? [line('mb-table-note', note)] : [])
    ]
    return box('figure', classes('mb-chart', placementClasses({wide, pin})), content)
  })
}
