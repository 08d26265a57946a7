import {stringify} from 'csv-stringify/sync'
import {formatChance} from '../battle/describe.js'
import {type Duel, playDuels} from '../battle/duels.js'
import {joined, toJson} from '../diagnostics/words.js'
import {duelNote} from './draw/duel.js'
import type {Chart} from './draw/svg.js'
import {markdownRows} from './write-table.js'

/** A duel chart's figures: a row for each pair, or in Markdown the grid itself. */
export function writeDuels(format: 'csv' | 'json' | 'md', chart: Chart, notice?: string): string {
  const grid = playDuels(chart.units, chart)
  if (format === 'md') return `${joined([markdownGrid(grid, chart), duelNote(grid.flat()), notice], '\n')}\n`
  const rows = grid.flat().flatMap((duel) => (duel ? toRow(duel) : []))
  if (format === 'csv') return stringify(rows, {header: true, escape_formulas: true})
  return toJson({notice, rows})
}

function toRow({unit, opponent, wins, losses, result: {fights, draws, rounds}}: Duel) {
  return {unit: unit.name, opponent: opponent.name, chance: wins / fights, wins, losses, draws, fights, rounds}
}

function markdownGrid(grid: (Duel | undefined)[][], {units}: Chart): string {
  const names = units.map(({name}) => name)
  const cell = (duel: Duel | undefined) => (duel ? formatChance(duel.wins, duel.result.fights) : '—')
  const rows = grid.map((duels, row) => [names[row] ?? '', ...duels.map(cell)])
  return markdownRows(['Unit', ...names], rows, 1)
}
