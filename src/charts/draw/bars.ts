import {formatNumber} from '../../model/numbers.js'
import {bloodiedAt, type Unit} from '../../model/unit.js'
import {either, outcomeOf} from '../outcome.js'
import {scaleLinear} from '../scales.js'
import {drawName, listFigures, nameWidth, pale, placeRows, solid, subjectOf} from './ranks.js'
import {
  type Chart,
  type Drawing,
  frameOf,
  type KeyEntry,
  key,
  label,
  path,
  rect,
  small,
  swatch,
  widthOf
} from './svg.js'

const top = 25

/** For each unit, the effects from worst to mildest, against the length of its hit points. */
export function drawBars(chart: Chart): Drawing[] {
  return chart.units.flatMap((unit) => drawUnit(unit, chart))
}

function drawUnit(unit: Unit, chart: Chart): Drawing[] {
  const {wide, width} = frameOf(chart)
  const ranked = chart.effects
    .map((effect) => ({effect, ...outcomeOf(unit, effect, {formation: chart.formation}, chart.saveDc)}))
    .sort((one, other) => other.average - one.average)
  const left = nameWidth + Math.max(...ranked.map(({figures}) => widthOf(either(figures), {bold: true}))) + 6
  const x = scaleLinear([0, unit.hp], [left, width - 1]).clamp(true)
  const toBloody = unit.hp - bloodiedAt(unit)
  const meanings: KeyEntry[] = [
    [swatch(solid), unit.area === 'save' ? 'Successful save' : 'At least'],
    [swatch(pale), unit.area === 'save' ? 'Failed save' : 'A line’s high roll']
  ]

  return placeRows(ranked, 17, top, chart).map(({rows, bottom}) => {
    const hasTwo = rows.some(({figures}) => figures.length > 1)
    const bars = rows.flatMap(({effect, figures, middle}) => {
      const [low = 0, high = low] = figures
      return [
        ...drawName(effect, middle),
        label(left - 6, middle + 3.7, either(figures), {bold: true, anchor: 'end'}),
        rect(left, middle - 5.5, x(unit.hp) - left, 11, 'shade', 0.06),
        ...(high > low ? [rect(x(low), middle - 5.5, x(high) - x(low), 11, 'shade', pale)] : []),
        rect(left, middle - 5.5, x(low) - left, 11, 'shade', solid)
      ]
    })
    const threshold = (damage: number, name: string, anchor: 'middle' | 'end', paint: string) => [
      label(x(damage), 9, name, {...small, anchor}),
      label(x(damage), 19.5, formatNumber(damage), {size: small.size, bold: true, anchor}),
      path(['M', x(damage), top - 2, 'V', bottom + 1], paint)
    ]
    return {
      title: `${subjectOf(unit, chart)}: Effects Ranked`,
      description: `${formatNumber(toBloody)} damage bloodies it, and ${formatNumber(unit.hp)} destroys it. ${listFigures(rows, ({figures}) => either(figures))}`,
      note: '',
      wide,
      width,
      height: bottom + (hasTwo ? 19 : 3),
      shapes: [
        ...bars,
        ...threshold(toBloody, 'Bloodies', 'middle', 'dashes'),
        ...threshold(unit.hp, 'Destroys', 'end', 'line'),
        ...(hasTwo ? key(bottom + 7, meanings) : [])
      ]
    }
  })
}
