import {ProblemError} from '../diagnostics/problem.js'
import type {Unit} from '../model/unit.js'
import type {Side} from './sides.js'
import {type Referee, simulate} from './simulate/simulate.js'
import type {BattleResult} from './simulate/simulation.js'

/** One unit against another, from the first one's side. */
export interface Duel {
  unit: Unit
  opponent: Unit
  wins: number
  losses: number
  result: BattleResult
}

export interface DuelOptions extends Referee {
  distance?: number
  /** For platoons, by id or name. */
  formation?: string
}

/** Enough to put a chance within about two points. */
const duelFights = 2500
/** Most pairs are no contest, and one that wins so many fights in a row needs no more. */
const decisiveFights = 250
const mostUnits = 100

/** A row for each unit, with its duel against each other one, and a gap where it would meet itself. */
export function playDuels(units: Unit[], options: DuelOptions): (Duel | undefined)[][] {
  const {findSpell, remember, onProgress, distance, formation} = options
  checkCount(units.length)
  const sideOf = (unit: Unit): Side => ({
    name: unit.name,
    forces: [{subject: unit, formation: unit.formations.length > 0 ? formation : undefined}]
  })
  const rows = units.map(() => new Array<Duel | undefined>(units.length).fill(undefined))
  for (const [row, unit] of units.entries()) {
    onProgress?.(`Playing the duels of unit ${row + 1} of ${units.length}`)
    for (const [column, opponent] of units.slice(0, row).entries()) {
      const terms = {fights: duelFights, decisiveFights, distance}
      const result = simulate([sideOf(unit), sideOf(opponent)], terms, {findSpell, remember})
      const [wins = 0, losses = 0] = result.sides.map((side) => side.wins)
      rows[row]?.splice(column, 1, {unit, opponent, wins, losses, result})
      rows[column]?.splice(row, 1, {unit: opponent, opponent: unit, wins: losses, losses: wins, result})
    }
  }
  return rows
}

function checkCount(count: number): void {
  if (count < 2) throw new ProblemError('unknown-unit', 'A duel chart needs at least two units. Add another.')
  if (count <= mostUnits) return
  throw new ProblemError('limit-exceeded', `This duel chart has ${count} units, and can have ${mostUnits}. Name fewer.`)
}
