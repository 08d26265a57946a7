import {type Ability, abilities} from '../../model/creature.js'
import {findAbility} from '../vocabulary.js'

export interface PrintedScore {
  score: number
  modifier?: number
  save?: number
  line: number
}

interface Figure {
  value: number
  /** Has a sign or brackets, or is zero. */
  isBonus: boolean
  line: number
}

const tableWords = /^(?:mod|modifiers?|saves?|scores?|ability|abilities|stats?)$/i

/** Whether a line has nothing but what an ability table has: names, figures and a table's own marks. */
export function isScoreLine(plain: string): boolean {
  if (plain === '' || plain.length > 400 || /[^a-z\d\s|():,;./+−–—-]/i.test(plain)) return false
  return (plain.match(/[a-z]+/gi) ?? []).every((word) => findAbility(word) || tableWords.test(word))
}

export function startsScores(plain: string): boolean {
  return /^[ |]{0,6}str(?:ength)?\b[ |:,]{0,4}(?:dex|\d|$)/i.test(plain)
}

/** Reads names followed by their figures, whether one at a time, three to a row or all six in a header. */
export function readScores(lines: {plain: string; line: number}[]): Record<Ability, PrintedScore> | undefined {
  if (!lines.every(({plain}) => isScoreLine(plain))) return undefined
  const runs: {names: Ability[]; figures: Figure[]}[] = []
  for (const {plain, line} of lines) {
    for (const [token, bracket, sign, digits] of plain.matchAll(/[a-z]+|(\( ?)?(?:([+−–—-]) ?)?(\d+)/gi)) {
      const ability = findAbility(token)
      if (ability && runs.at(-1)?.figures.length !== 0) runs.push({names: [], figures: []})
      if (ability) runs.at(-1)?.names.push(ability)
      if (!digits) continue
      // A row of figures with no names is in the standard order.
      if (runs.length === 0) runs.push({names: [...abilities], figures: []})
      const value = (sign && sign !== '+' ? -Number(digits) : Number(digits)) || 0
      runs.at(-1)?.figures.push({value, isBonus: Boolean(bracket || sign) || value === 0, line})
    }
  }
  const words = lines.map(({plain}) => plain).join(' ')
  const hasOnlySaves = /save/i.test(words) && !/mod|\(/i.test(words)
  const printed = runs.flatMap(({names, figures}) => readRun(names, figures, hasOnlySaves))
  const byAbility = Object.fromEntries(printed)
  const isWhole = printed.length === 6 && abilities.every((ability) => ability in byAbility)
  return isWhole ? (byAbility as Record<Ability, PrintedScore>) : undefined
}

function readRun(names: Ability[], figures: Figure[], hasOnlySaves: boolean): [Ability, PrintedScore][] {
  const columns = figures.length / names.length
  if (![1, 2, 3].includes(columns)) return []
  const isByRow = figures.slice(0, names.length).every((figure) => !figure.isBonus)
  return names.flatMap((name, index) => {
    const at = (column: number) =>
      column < columns ? figures[isByRow ? column * names.length + index : index * columns + column] : undefined
    const score = at(0)
    if (!score || (score.isBonus && score.value !== 0) || score.value > 99) return []
    const [modifier, save] = hasOnlySaves ? [undefined, at(1)] : [at(1), at(2)]
    return [[name, {score: score.value, modifier: modifier?.value, save: save?.value, line: score.line}]]
  })
}
