import type {Element} from 'hast'
import type {Effect} from '../../model/effect.js'
import type {Unit} from '../../model/unit.js'
import {effectTitle} from '../../rules/area/shapes.js'
import {type Chart, chosenFormation, label, paginate, small, styledLines} from './svg.js'

// What the two kinds of bar chart share: a row for each effect, with its name at the left.

export const nameWidth = 96
/** The opacities of the two kinds of bar. */
export const [solid, pale] = [1, 0.36]

/** The rows of each drawing, with the middle of each. They start at `top`. */
export function placeRows<Row extends {effect: Effect}>(rows: Row[], least: number, top: number, {page}: Chart) {
  const sized = rows.map((row) => ({...row, height: Math.max(least, nameLines(row.effect).length * 11 + 4)}))
  return paginate(sized, ({height}) => height, page.height - 50).map((part) => {
    let bottom = top
    const placed = part.map((row) => {
      bottom += row.height
      return {...row, middle: bottom - row.height / 2}
    })
    return {rows: placed, bottom}
  })
}

export function drawName(effect: Effect, middle: number): Element[] {
  return nameLines(effect).map(({text, style}, line, lines) =>
    label(0, middle + 3.7 + (line - (lines.length - 1) / 2) * 11, text, {...style, width: nameWidth - 4})
  )
}

/** `Town Watch`, or `Infantry Platoon (Shield Wall)` where the chart names a formation. */
export function subjectOf(unit: Unit, chart: Chart): string {
  const chosen = chosenFormation(unit, chart)
  return chosen ? `${unit.name} (${chosen.name})` : unit.name
}

export function listFigures<Row extends {effect: Effect}>(rows: Row[], figures: (row: Row) => string): string {
  return `${rows.map((row) => `${effectTitle(row.effect)}: ${figures(row)}`).join('. ')}.`
}

function nameLines({name, creature}: Effect) {
  const owner = creature ? styledLines(creature, nameWidth * 1.1, small) : []
  return [...styledLines(name, nameWidth, {}), ...owner]
}
