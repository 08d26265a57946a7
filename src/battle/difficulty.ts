import {ProblemError} from '../diagnostics/problem.js'
import {sum} from '../model/numbers.js'

export interface Budget {
  low: number
  moderate: number
  high: number
}

export interface Difficulty {
  band: 'below low' | 'low' | 'moderate' | 'high' | 'beyond high'
  /** The foes' XP less the allies', and at least 0. */
  xp: number
  foes: number
  allies: number
  /** The whole party's. */
  budget: Budget
}

/** The SRD 5.2.1's XP for each character, by level: low, moderate and high. */
const budgets: [number, number, number][] = [
  [50, 75, 100],
  [100, 150, 200],
  [150, 225, 400],
  [250, 375, 500],
  [500, 750, 1100],
  [600, 1000, 1400],
  [750, 1300, 1700],
  [1000, 1700, 2100],
  [1300, 2000, 2600],
  [1600, 2300, 3100],
  [1900, 2900, 4100],
  [2200, 3700, 4700],
  [2600, 4200, 5400],
  [2900, 4900, 6200],
  [3300, 5400, 7800],
  [3800, 6100, 9800],
  [4500, 7200, 11_700],
  [5000, 8700, 14_200],
  [5500, 10_700, 17_200],
  [6400, 13_200, 22_000]
]

/** How hard foes worth so much XP are for characters of these levels, with allies worth so much. */
export function partyDifficulty(levels: number[], foes: number, allies = 0): Difficulty {
  const rows = levels.map(budgetAt)
  const budget = {
    low: sum(rows.map((row) => row[0])),
    moderate: sum(rows.map((row) => row[1])),
    high: sum(rows.map((row) => row[2]))
  }
  const xp = Math.max(0, foes - allies)
  return {band: bandOf(xp, budget), xp, foes, allies, budget}
}

function budgetAt(level: number): [number, number, number] {
  const row = budgets[level - 1]
  if (row) return row
  throw new ProblemError('invalid-value', `Unexpected level ${level}: a character's level is from 1 to 20.`)
}

// Three budgets make five bands. Between the lowest and the highest, the nearest names it, and a tie takes the harder.
function bandOf(xp: number, {low, moderate, high}: Budget): Difficulty['band'] {
  if (xp < low) return 'below low'
  if (xp < (low + moderate) / 2) return 'low'
  if (xp < (moderate + high) / 2) return 'moderate'
  return xp <= high ? 'high' : 'beyond high'
}
