import {stringify} from 'csv-stringify/sync'
import type {Effect} from '../model/effect.js'
import type {Unit} from '../model/unit.js'
import {damageTable} from './damage-table.js'
import type {Chart} from './draw/svg.js'
import {chartRows, type Row} from './rows.js'
import type {ChartType} from './types.js'
import {writeDuels} from './write-duels.js'
import {markdownRows, markdownTable} from './write-table.js'

/**
 * A chart's figures as text, one unit at a time, so that a large one is never held whole. In Markdown each unit has a
 * table to itself, which lists its `ownEffects` if it has any.
 */
export function* writeChart(
  format: 'csv' | 'json' | 'md',
  type: ChartType,
  chart: Chart,
  notice?: string,
  ownEffects?: Map<Unit, Effect[]>
): Generator<string> {
  if (type === 'duel') {
    yield writeDuels(format, chart, notice)
    return
  }
  const {units, effects, saveDc} = chart
  const compare = type === 'compare' || type === 'footprint'
  if (format === 'json') yield `{\n${notice ? `  "notice": ${JSON.stringify(notice)},\n` : ''}  "rows": [`
  for (const [index, unit] of units.entries()) {
    const rows = () => chartRows(unit, effects, saveDc, compare)
    if (format === 'csv') yield stringify(rows(), {header: index === 0, escape_formulas: true, cast: {boolean: String}})
    else if (format === 'json')
      yield (index > 0 ? ',' : '') +
        rows()
          .map((row) => `\n    ${JSON.stringify(row)}`)
          .join(',')
    else {
      const listed = ownEffects?.get(unit) ?? effects
      const table = compare
        ? comparison(chartRows(unit, listed, saveDc, true))
        : markdownTable(damageTable(unit, listed, saveDc))
      yield (index > 0 ? '\n' : '') + table
    }
  }
  if (format === 'json') yield '\n  ]\n}\n'
  if (format === 'md' && notice) yield `\n${notice}\n`
}

function comparison(rows: Row[]): string {
  const cells = rows
    .filter(({bloodied}) => !bloodied)
    .map((row) => [row.unit, row.effect, row.formation, row.average, row.tracked, row.covered].map(String))
  return markdownRows(['Unit', 'Effect', 'Formation', 'By the Rule', 'Tracked', 'Members Caught'], cells, 3)
}
