import {formatNumber} from '../../model/numbers.js'
import type {Unit} from '../../model/unit.js'
import {trackedDamage} from '../../rules/area/tracked-damage.js'
import {outcomeOf} from '../outcome.js'
import {scaleLinear} from '../scales.js'
import {drawName, listFigures, nameWidth, pale, placeRows, solid, subjectOf} from './ranks.js'
import {type Chart, type Drawing, frameOf, key, label, path, rect, small, swatch, widthOf} from './svg.js'

const top = 14

/** For each unit, the rule's damage beside what its members would take if each were tracked. */
export function drawCompare(chart: Chart): Drawing[] {
  return chart.units.flatMap((unit) => drawUnit(unit, chart))
}

function drawUnit(unit: Unit, chart: Chart): Drawing[] {
  const {formation, saveDc} = chart
  const {wide, width} = frameOf(chart)
  const pairs = chart.effects.map((effect) => {
    const {covered, expected} = trackedDamage(unit, effect, formation, saveDc)
    const rule = outcomeOf(unit, effect, {formation}, saveDc).average
    const tracked = Math.round(expected)
    return {effect, rule, tracked, caught: `${formatNumber(tracked)} (${formatNumber(covered)} caught)`}
  })
  const most = Math.max(1, ...pairs.flatMap(({rule, tracked}) => [rule, tracked]))
  const right = width - 4 - Math.max(...pairs.map(({caught}) => widthOf(caught, small)))
  const x = scaleLinear([0, most], [nameWidth, right])
  const ticks = x.ticks(wide ? 8 : 3).filter(Number.isInteger)

  return placeRows(pairs, 26, top, chart).map(({rows, bottom}) => ({
    title: `${subjectOf(unit, chart)}: The Rule Compared`,
    description: listFigures(rows, ({rule, caught}) => `${formatNumber(rule)} by the rule, and tracked ${caught}`),
    note: '',
    wide,
    width,
    height: bottom + 18,
    shapes: [
      ...ticks.flatMap((tick) => [
        label(x(tick), 8, formatNumber(tick), {...small, anchor: 'middle'}),
        path(['M', x(tick), top - 3, 'V', tick === 0 ? bottom : top], 'rule')
      ]),
      path(['M', nameWidth, top, 'H', width], 'rule'),
      ...rows.flatMap(({effect, rule, tracked, caught, middle}) => [
        ...drawName(effect, middle),
        rect(nameWidth, middle - 9.5, x(rule) - nameWidth, 9, 'shade', solid),
        label(x(rule) + 4, middle - 1.7, formatNumber(rule), {size: small.size, bold: true}),
        rect(nameWidth, middle + 0.5, x(tracked) - nameWidth, 9, 'shade', pale),
        label(x(tracked) + 4, middle + 8.3, caught, small)
      ]),
      ...key(bottom + 6, [
        [swatch(solid), 'By the rule, on average'],
        [swatch(pale), 'Tracking every member']
      ])
    ]
  }))
}
