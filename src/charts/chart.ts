import type {Library} from '../catalogue/library.js'
import {ProblemError} from '../diagnostics/problem.js'
import type {Effect} from '../model/effect.js'
import {formatNumber} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'
import {drawBars} from './draw/bars.js'
import {drawCompare} from './draw/compare.js'
import {drawDuels} from './draw/duel.js'
import {drawFootprints} from './draw/footprint.js'
import {drawMatrix} from './draw/matrix.js'
import type {Chart, Drawing} from './draw/svg.js'
import type {ChartType} from './types.js'

// `most` counts pairs of a unit and an effect, and keeps a slip from drawing thousands of pages.
const kinds = {
  matrix: {draw: drawMatrix, most: 50_000},
  bars: {draw: drawBars, most: 50_000},
  footprint: {draw: drawFootprints, most: 1000},
  compare: {draw: drawCompare, most: 5000}
}

/** A chart for a book's pages, under its rules. */
export function chartOf(library: Library, units: Unit[], effects: Effect[]): Chart {
  const {saveDc, findSpell, onProgress, remember, settings} = library
  const page = settings.paper === 'a5' ? {column: 440, width: 440, height: 500} : {column: 331, width: 689, height: 700}
  return {units, effects, saveDc, findSpell, onProgress, remember, page}
}

/** A chart as drawings that each fit a page. */
export function drawChart(type: ChartType, chart: Chart): Drawing[] {
  if (type === 'duel') return drawDuels(chart)
  const {draw, most} = kinds[type]
  const pairs = chart.units.length * chart.effects.length
  if (pairs > most) {
    throw new ProblemError(
      'limit-exceeded',
      `This ${type} chart has ${formatNumber(pairs)} pairs of a unit and an effect, and can draw ${formatNumber(most)}. Name fewer units or effects.`
    )
  }
  return draw(chart)
}
