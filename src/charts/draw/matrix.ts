import type {Element} from 'hast'
import {capitalize, joined} from '../../diagnostics/words.js'
import type {Effect} from '../../model/effect.js'
import {formatNumber, sum} from '../../model/numbers.js'
import {takesAreaRule} from '../../model/unit.js'
import {areaDamage} from '../../rules/area/area-damage.js'
import {describeArea, effectTitle} from '../../rules/area/shapes.js'
import {keyHeight, lineHeight, reversed, rowName, rowRule, shading} from './grid.js'
import {type Band, bandOf, type Cell, type Mark} from './matrix-cells.js'
import {
  type Chart,
  type Drawing,
  frameOf,
  type KeyEntry,
  key,
  label,
  paginate,
  path,
  rect,
  small,
  styledLines,
  swatch,
  widthOf
} from './svg.js'

interface Column {
  effect: Effect
  index: number
  width: number
}

type Place = Column & {left: number}

const labelWidth = 118
const rowHeight = 17
const headHeight = 70

/** All of a figure but its units: its head, its key, its caption, its note and the space around it. */
const frameHeight = headHeight + keyHeight + 65
/** A narrower drawing has its key in two rows. */
const keyWidth = 480
const {shadeOf, shades} = shading([
  [0, 'Under 10% lost'],
  [0.1, '10%'],
  [0.25, '25%'],
  [0.5, '50%'],
  [1, 'All']
])

/** Units down the side and effects along the top, in as many drawings as it takes. */
export function drawMatrix(chart: Chart): Drawing[] {
  const {units, effects, page} = chart
  const bands = units.map((unit) => bandOf(unit, chart))
  const columns = effects.map((effect, index) => {
    const texts = bands.flatMap(({rows}) => rows.flatMap(({cells}) => cells[index] ?? []))
    const widths = texts.map(({text, share}) => widthOf(text, share === undefined ? small : {}))
    const widest = widths.reduce((most, each) => Math.max(most, each), 0)
    return {effect, index, width: Math.max(58, widest + 13)}
  })
  const {wide, width} = frameOf(chart, labelWidth + sum(columns.map((column) => column.width)))
  const across = paginate(columns, (column) => column.width, width - labelWidth)
  const pieces = chart.wholePages
    ? fillPages(bands, across, chart.wholePages)
    : paginate(bands, heightOf, page.height - headHeight - keyHeight).flatMap((shown) =>
        across.map((part) => ({shown, part}))
      )
  return pieces.map(({shown, part}) => ({
    title: 'Area Damage',
    description: describe(shown, part),
    note: noteFor(shown, part, chart),
    wide,
    width,
    ...drawPart(shown, part, width)
  }))
}

/** Each drawing takes as many units as its page still has room for, so that no page ends early. */
function fillPages(bands: Band[], parts: Column[][], {first, later}: NonNullable<Chart['wholePages']>) {
  const pieces: {shown: Band[]; part: Column[]}[] = []
  let left = first
  for (const part of parts) {
    let shown: Band[] = []
    for (const band of bands) {
      if (left < heightOf(band) + (shown.length > 0 ? 0 : frameHeight)) {
        left = later
        shown = []
      }
      if (shown.length === 0) {
        pieces.push({shown, part})
        left -= frameHeight
      }
      shown.push(band)
      left -= heightOf(band)
    }
  }
  return pieces
}

function heightOf({rows}: Band): number {
  return rows[0]?.name ? 19 + rows.length * rowHeight : 28
}

function drawPart(bands: Band[], columns: Column[], width: number): {shapes: Element[]; height: number} {
  const stretch = (width - labelWidth) / sum(columns.map((column) => column.width))
  let right = labelWidth
  const places = columns.map((column) => {
    right += column.width * stretch
    return {...column, left: right - column.width * stretch, width: column.width * stretch}
  })
  const {shapes, bottom} = drawHead(places, bands)
  let y = bottom
  for (const band of bands) {
    shapes.push(rowRule(y, width), ...drawBand(band, places, y, width))
    y += heightOf(band)
  }
  shapes.push(rowRule(y, width), ...drawKey(y + 7, width))
  return {shapes, height: y + keyHeight + (width < keyWidth ? 14 : 0)}
}

/** The effects' names end on one line, and their details start on the next. */
function drawHead(places: Place[], bands: Band[]): {shapes: Element[]; bottom: number} {
  const heads = places.map((place) => ({...place, ...headLines(place.effect, place.width - 4, bands)}))
  const nameDepth = Math.max(...heads.map(({names}) => names.length))
  const detailDepth = Math.max(...heads.map(({details}) => details.length))
  const shapes = heads.flatMap(({left, width, names, details}) =>
    [...names, ...details].map(({text, style}, line) =>
      label(left + width / 2, 9 + (nameDepth - names.length + line) * lineHeight, text, {...style, anchor: 'middle'})
    )
  )
  return {shapes, bottom: (nameDepth + detailDepth) * lineHeight + 4}
}

/** A unit with one row has its name beside it, and one with several has it above them. */
function drawBand({unit, rows}: Band, places: Place[], y: number, width: number): Element[] {
  const hasStates = Boolean(rows[0]?.name)
  const size = `${formatNumber(unit.hp)} hp, ${formatNumber(unit.count)} members`
  const style = {bold: true, paint: 'accent', width: hasStates ? width * 0.55 : labelWidth - 6} as const
  const name = label(0, y + 12.5, unit.name, style)
  const drawCells = (cells: Cell[], top: number, height: number) =>
    places.flatMap((place) => drawCell(cells[place.index] as Cell, place.left + 1.5, top, place.width - 1.5, height))

  if (!hasStates) {
    const heading = [name, label(0, y + 23.5, size, {...small, width: style.width})]
    return [rowName(heading, labelWidth), ...rows.flatMap(({cells}) => drawCells(cells, y + 2.5, 23))]
  }
  const afterName = Math.max(labelWidth, Math.min(style.width, widthOf(unit.name, style)) + 8)
  const lines = rows.flatMap((row, line) => {
    const top = y + 17 + line * rowHeight
    const state = label(6, top + 11.5, row.name, {size: 10, width: labelWidth - 10})
    return [rowName([state], labelWidth), ...drawCells(row.cells, top, rowHeight - 1.5)]
  })
  return [rowName([name, label(afterName, y + 12.5, size, small)], labelWidth), ...lines]
}

function headLines(effect: Effect, width: number, bands: Band[]) {
  const rolling = bands.find(({unit}) => takesAreaRule(unit))?.unit
  const roll = rolling && areaDamage(rolling, effect).line
  const saves = bands.some(({unit}) => unit.area === 'save')
  const save = saves && effect.save && `${capitalize(effect.save)} save${effect.dc ? ` ${effect.dc}` : ''}`
  const details = [effect.creature, describeArea(effect), save, roll && `d20 + ${roll.bonus}`]
  const fine = {...small, size: 9, width}
  return {
    names: styledLines(effect.name, width, {size: 10, bold: true, width}),
    details: details.flatMap((detail) => (detail ? styledLines(detail, width * 1.15, fine) : []))
  }
}

function drawCell({text, terms, share, mark}: Cell, x: number, y: number, width: number, height: number): Element[] {
  const isDark = share !== undefined && share >= 1
  const figureStyle = isDark ? reversed : {}
  const style = share === undefined ? small : figureStyle
  const lines = terms ? [text, terms] : [text]
  const baseline = y + height / 2 + (terms ? -1.5 : 3.7)
  return [
    rect(x, y, width, height, 'shade', shadeOf(share ?? 0)),
    ...lines.map((words, line) =>
      label(x + width / 2 - 1, baseline + 9.5 * line, words, {...style, anchor: 'middle', width: width - 6})
    ),
    ...(mark ? [drawMark(mark, x + width, y, isDark)] : [])
  ]
}

/** In the corner at `right` and `top`. */
function drawMark(mark: Mark, right: number, top: number, isDark = false): Element {
  if (mark === 'bloodies') return path(['M', right, top, 'v 7 l -7 -7 z'], 'ink')
  return path(['M', right - 6, top + 2, 'l 4 4 m 0 -4 l -4 4'], isDark ? 'reverse-line' : 'line')
}

function drawKey(top: number, width: number): Element[] {
  const marked = (mark: Mark) => (x: number, y: number) => [...swatch(shadeOf(0))(x, y), drawMark(mark, x + 14, y)]
  const marks: KeyEntry[] = [
    [marked('bloodies'), 'Bloodies'],
    [marked('destroys'), 'Destroys']
  ]
  return width < keyWidth ? [...key(top, shades), ...key(top + 14, marks)] : key(top, [...shades, ...marks])
}

function noteFor(bands: Band[], columns: Column[], {saveDc}: Chart): string {
  const rolling = bands.find(({unit}) => takesAreaRule(unit))?.unit
  const hasLine = rolling && columns.some(({effect}) => areaDamage(rolling, effect).line)
  const notes = [
    bands.some(({unit}) => unit.area === 'save') &&
      `A mob takes the higher figure if it fails its save (DC ${saveDc} unless shown).`,
    hasLine &&
      `A line deals a platoon the higher figure if its d20 roll totals ${rolling.houseRules.lineTarget} or more.`,
    'Shading follows the average and marks follow the higher figure, from full hit points.'
  ]
  return joined(notes, ' ')
}

function describe(bands: Band[], columns: Column[]): string {
  const sentences = bands.flatMap(({unit, rows}) =>
    rows.map(({name, cells}) => {
      const figures = columns.map(({effect, index}) => {
        const {text, terms, mark} = cells[index] ?? {}
        return joined([effectTitle(effect), text, terms, mark && `(${mark})`], ' ')
      })
      return `${joined([unit.name, name], ', ')}: ${figures.join('; ')}.`
    })
  )
  return sentences.join(' ')
}
