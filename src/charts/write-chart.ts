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
export function writeChart(
  format: 'csv' | 'json' | 'md',
  type: ChartType,
  chart: Chart,
  notice?: string,
  ownEffects?: Map<Unit, Effect[]>
): Iterable<string> {
  if (type === 'duel') return [writeDuels(format, chart, notice)]
  const {units, effects, saveDc} = chart
  const compare = type === 'compare' || type === 'footprint'
  const rowsOf = (unit: Unit, listed = effects) => chartRows(unit, listed, saveDc, compare)

  function* csv() {
    for (const [index, unit] of units.entries()) {
      yield stringify(rowsOf(unit), {header: index === 0, escape_formulas: true, cast: {boolean: String}})
    }
  }

  function* json() {
    yield notice ? `{\n  "notice": ${JSON.stringify(notice)},\n  "rows": [` : '{\n  "rows": ['
    for (const [index, unit] of units.entries()) {
      const lines = rowsOf(unit).map((row) => `\n    ${JSON.stringify(row)}`)
      yield (index > 0 ? ',' : '') + lines.join(',')
    }
    yield '\n  ]\n}\n'
  }

  function* md() {
    for (const [index, unit] of units.entries()) {
      const listed = ownEffects?.get(unit) ?? effects
      const table = compare ? comparison(rowsOf(unit, listed)) : markdownTable(damageTable(unit, listed, saveDc))
      yield (index > 0 ? '\n' : '') + table
    }
    if (notice) yield `\n${notice}\n`
  }

  return {csv, json, md}[format]()
}

function comparison(rows: Row[]): string {
  const cells = rows
    .filter(({bloodied}) => !bloodied)
    .map((row) => [row.unit, row.effect, row.formation, row.average, row.tracked, row.covered].map(String))
  return markdownRows(['Unit', 'Effect', 'Formation', 'By the Rule', 'Tracked', 'Members Caught'], cells, 3)
}
