import type {Element} from 'hast'
import {capitalize} from '../../diagnostics/words.js'
import type {Effect} from '../../model/effect.js'
import {formatNumber} from '../../model/numbers.js'
import type {Unit} from '../../model/unit.js'
import {type Footprint, footprint} from '../../rules/area/footprint.js'
import type {Outline} from '../../rules/area/outline.js'
import {describeArea, effectTitle} from '../../rules/area/shapes.js'
import {either, outcomeOf} from '../outcome.js'
import {scaleLinear} from '../scales.js'
import {type Chart, chosenFormation, type Drawing, frameOf, label, path, rect, shape, small} from './svg.js'

const gap = 7
const captionHeight = 38
/** More than this would be specks, so only their ground is drawn. */
const mostDots = 600

/** For each unit and effect, the area laid over each formation, all at one scale. */
export function drawFootprints(chart: Chart): Drawing[] {
  return chart.units.flatMap((unit) => chart.effects.map((effect) => drawPair(unit, effect, chart)))
}

function drawPair(unit: Unit, effect: Effect, chart: Chart): Drawing {
  const {wide, width} = frameOf(chart)
  const chosen = chosenFormation(unit, chart)
  const formations = unit.formations.length > 0 ? unit.formations : [{id: '', name: capitalize(unit.rules)}]
  const panels = (chosen ? [chosen] : formations).map(({id, name}) => {
    const print = footprint(unit, effect, id)
    const {figures} = outcomeOf(unit, effect, {formation: id}, chart.saveDc)
    const caught = `${formatNumber(print.covered)} of ${formatNumber(unit.count)} caught`
    return {name, print, lines: [caught, `${either(figures)} damage`]}
  })
  const across = Math.min(panels.length, panels.length > 6 ? 5 : 3)
  const size = Math.min(wide ? 225 : 165, (width - 1 - gap * (across - 1)) / across)
  const indent = (width - size * across - gap * (across - 1)) / 2
  const feet = viewOf(panels.map(({print}) => print))
  // A square narrower than 4 pixels would print as a tint.
  const square = 5 * Math.ceil((4 * feet) / size / 5)

  const shapes = panels.flatMap(({name, print, lines}, index) => {
    const x = indent + (index % across) * (size + gap)
    const y = 0.5 + Math.floor(index / across) * (size + captionHeight + gap)
    const style = {anchor: 'middle', width: size} as const
    return [
      shape('svg', {x, y, width: size, height: size, overflow: 'hidden'}, drawGround(print, feet, size, square)),
      rect(x, y, size, size, 'rule'),
      label(x + size / 2, y + size + 13, name, {...style, bold: true}),
      ...lines.map((text, line) => label(x + size / 2, y + size + 24 + line * 11, text, {...style, ...small}))
    ]
  })
  const dots = unit.count > mostDots ? '' : ' Solid dots are caught.'
  return {
    title: `${effectTitle(effect)} over ${unit.name}`,
    description: panels.map(({name, lines}) => `${name}: ${lines.join(', ')}.`).join(' '),
    note: `The ${describeArea(effect)}, best placed on a ${formatNumber(square)}-ft. grid.${dots}`,
    wide,
    width,
    height: Math.ceil(panels.length / across) * (size + captionHeight + gap) - gap + 1,
    shapes
  }
}

/** The feet that a panel spans: the whole area where that leaves the unit large enough to read. */
function viewOf(prints: Footprint[]): number {
  const widest = Math.max(...prints.map(({side}) => side))
  const reaches = prints.flatMap(({side, outlines}) =>
    outlines.flatMap((outline) => {
      const from = (x: number, y: number) => Math.max(Math.abs(x - side / 2), Math.abs(y - side / 2))
      return outline.shape === 'circle'
        ? from(outline.x, outline.y) + outline.radius
        : outline.points.map(({x, y}) => from(x, y))
    })
  )
  return Math.max(widest * 1.1, Math.min(2.1 * Math.max(...reaches), Math.max(widest * 1.3, 45)))
}

function drawGround(print: Footprint, feet: number, size: number, square: number): Element[] {
  const {side, pitch, outlines, members} = print
  const at = scaleLinear([(side - feet) / 2, (side + feet) / 2], [0, size])
  const length = (distance: number) => at(distance) - at(0)
  const grid: (string | number)[] = []
  for (let line = Math.ceil(at.invert(0) / square) * square; at(line) < size; line += square)
    grid.push('M', at(line), 0, 'V', size, 'M', 0, at(line), 'H', size)

  const circle = (x: number, y: number, radius: number) => {
    const arc = ['a', radius, radius, 0, 1, 0]
    return ['M', at(x) - radius, at(y), ...arc, 2 * radius, 0, ...arc, -2 * radius, 0]
  }
  const trace = (outline: Outline) =>
    outline.shape === 'circle'
      ? circle(outline.x, outline.y, length(outline.radius))
      : [...outline.points.flatMap(({x, y}, index) => [index === 0 ? 'M' : 'L', at(x), at(y)]), 'z']
  const crowding = Math.ceil(Math.sqrt(members.length / (side / pitch) ** 2))
  const radius = Math.min(5, length(pitch / crowding) * (crowding > 1 ? 0.36 : 0.27))
  const dots = (isCovered: boolean, paint: string) => {
    const chosen = members.length > mostDots ? [] : members.filter(({covered}) => covered === isCovered)
    const steps = chosen.flatMap(({x, y}) => circle(x, y, radius))
    return steps.length > 0 ? [path(steps, paint)] : []
  }
  return [
    path(grid, 'grid'),
    rect(at(0), at(0), length(side), length(side), 'ink', members.length > mostDots ? 0.25 : 0.07),
    path(outlines.flatMap(trace), 'area'),
    ...dots(false, 'hollow'),
    ...dots(true, 'accent')
  ]
}
