import type {Element} from 'hast'
import {formatChance} from '../../battle/describe.js'
import {type Duel, playDuels} from '../../battle/duels.js'
import {formatChallenge} from '../../model/challenge.js'
import type {Unit} from '../../model/unit.js'
import {keyHeight, lineHeight, reversed, rowName, rowRule, shading} from './grid.js'
import {type Chart, type Drawing, frameOf, key, label, paginate, rect, small, wrapLabel} from './svg.js'

interface Line {
  unit: Unit
  index: number
  duels: (Duel | undefined)[]
}

const labelWidth = 112
const columnWidth = 56
const rowHeight = 26
const headLines = 3
const darkFrom = 0.9
const {shadeOf, shades} = shading([
  [0, 'Hopeless'],
  [0.1, 'Behind'],
  [0.4, 'Even'],
  [0.6, 'Ahead'],
  [darkFrom, 'Nearly sure']
])

/** Units down the side and along the top. Each cell is the chance that its row beats its column. */
export function drawDuels(chart: Chart): Drawing[] {
  const {units, page} = chart
  const lines = playDuels(units, chart).map((duels, index): Line => ({unit: units[index] as Unit, index, duels}))
  const {wide, width} = frameOf(chart, labelWidth + columnWidth * units.length)
  const across = paginate(lines, () => columnWidth, width - labelWidth)
  const down = paginate(lines, () => rowHeight, page.height - headLines * lineHeight - keyHeight)
  return down.flatMap((rows) =>
    across.map((columns) => ({
      title: 'Duels',
      description: describe(rows, columns),
      note: duelNote(lines.flatMap(({duels}) => duels)),
      wide,
      width,
      ...drawPart(rows, columns, width)
    }))
  )
}

export function duelNote(duels: (Duel | undefined)[]): string {
  const played = duels.filter((duel) => duel !== undefined)
  const leaders = played.some(({unit}) => unit.leader) ? ' A leader fights with its unit.' : ''
  const distance = played[0]?.result.distance
  return `The chance that the row’s unit beats the column’s, in simulated fights that start ${distance} feet apart.${leaders}`
}

function drawPart(rows: Line[], columns: Line[], width: number): {shapes: Element[]; height: number} {
  const pitch = (width - labelWidth) / columns.length
  const style = {size: 9.5, bold: true, width: pitch - 4, anchor: 'middle'} as const
  const heads = columns.map(({unit}) => wrapLabel(unit.name, style.width, style, headLines))
  const depth = Math.max(...heads.map((words) => words.length))
  const shapes = heads.flatMap((words, place) =>
    words.map((text, line) => {
      const y = 9 + (depth - words.length + line) * lineHeight
      return label(labelWidth + (place + 0.5) * pitch, y, text, style)
    })
  )
  let y = depth * lineHeight + 4
  for (const {unit, duels} of rows) {
    shapes.push(rowRule(y, width), rowName(drawName(unit, y), labelWidth))
    for (const [place, {index}] of columns.entries()) {
      shapes.push(...drawCell(duels[index], labelWidth + place * pitch + 1.5, y + 2, pitch - 1.5))
    }
    y += rowHeight
  }
  shapes.push(rowRule(y, width), ...key(y + 7, shades))
  return {shapes, height: y + keyHeight}
}

function drawName({name, block: {cr = 0, playsAs}}: Unit, top: number): Element[] {
  const width = labelWidth - 6
  const rating = `CR ${formatChallenge(cr)}${playsAs === undefined ? '' : `, plays as ${formatChallenge(playsAs)}`}`
  return [
    label(0, top + 11.5, name, {bold: true, paint: 'accent', width}),
    label(0, top + 22, rating, {...small, width})
  ]
}

function drawCell(duel: Duel | undefined, x: number, y: number, width: number): Element[] {
  const height = rowHeight - 4
  const [middle, baseline] = [x + width / 2, y + height / 2 + 3.7]
  if (!duel) return [label(middle, baseline, '—', {...small, anchor: 'middle'})]
  const chance = duel.wins / duel.result.fights
  const style = chance >= darkFrom ? reversed : {}
  return [
    rect(x, y, width, height, 'shade', shadeOf(chance)),
    label(middle, baseline, formatChance(duel.wins, duel.result.fights), {...style, anchor: 'middle'})
  ]
}

function describe(rows: Line[], columns: Line[]): string {
  const sentences = rows.map(({unit, duels}) => {
    const shown = columns.flatMap(({index}) => duels[index] ?? [])
    const chances = shown.map(({opponent, wins, result}) => `${opponent.name} ${formatChance(wins, result.fights)}`)
    return `${unit.name} against ${chances.join('; ') || 'itself'}.`
  })
  return sentences.join(' ')
}
