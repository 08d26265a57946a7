import {type Ability, abilities} from '../../model/creature.js'
import {modifier} from '../../model/numbers.js'
import {findAbility} from '../vocabulary.js'

export interface PrintedScore {
  score: number
  modifier?: number
  save?: number
  /** Its cells were out of place, or had lost a sign, and this is what they must have said. */
  isMended?: boolean
  line: number
}

/** Some abilities' names, and the figures that follow them. */
interface Run {
  names: Ability[]
  figures: Figure[]
}

interface Figure {
  value: number
  /** Has a sign or brackets, or is zero. */
  isBonus: boolean
  line: number
}

// `Dex`, `14`, `−1` or `(+2`
const tokens = /[a-z]+|(?<bracket>\( ?)?(?:(?<sign>[+−–—-]) ?)?(?<digits>\d+)/gi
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
  const runs: Run[] = []
  for (const {plain, line} of lines) {
    for (const {0: token, groups: {bracket, sign, digits} = {}} of plain.matchAll(tokens)) {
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
  return (
    allSix(runs.flatMap(({names, figures}) => readRun(names, figures, hasOnlySaves))) ?? allSix(runs.flatMap(mendRun))
  )
}

function allSix(printed: [Ability, PrintedScore][]): Record<Ability, PrintedScore> | undefined {
  const byAbility = Object.fromEntries(printed)
  const isWhole = printed.length === 6 && abilities.every((ability) => ability in byAbility)
  return isWhole ? (byAbility as Record<Ability, PrintedScore>) : undefined
}

/**
 * A converter may repeat a 2024 table's cells: `DEX DEX 10 +0 +7 CON 29 CON 29 +9 +9`. A score with its own modifier and
 * then a save can still be trusted, and so can a modifier of −5 alone, which only a score of 1 has.
 */
function mendRun({names, figures}: Run): [Ability, PrintedScore][] {
  const name = names.at(-1)
  const values = figures.map(({value}) => value)
  const [score, bonus, save] = values[0] === -5 ? [1, ...values] : values
  if (!name || score === undefined || save === undefined || bonus !== modifier(score)) return []
  return [[name, {score, modifier: bonus, save, line: figures[0]?.line ?? 1, isMended: true}]]
}

function readRun(names: Ability[], figures: Figure[], hasOnlySaves: boolean): [Ability, PrintedScore][] {
  const columns = figures.length / names.length
  if (![1, 2, 3].includes(columns)) return []
  if (columns === 1 && names.length === 6 && figures.every(({isBonus}) => isBonus)) return fromModifiers(names, figures)
  const isByRow = figures.slice(0, names.length).every((figure) => !figure.isBonus)
  return names.flatMap((name, index) => {
    const at = (column: number) =>
      column < columns ? figures[isByRow ? column * names.length + index : index * columns + column] : undefined
    const score = at(0)
    if (!score || (score.isBonus && score.value !== 0) || score.value > 99) return []
    const [bonus, save] = hasOnlySaves ? [undefined, at(1)] : [at(1), at(2)]
    const read = {score: score.value, modifier: bonus?.value, save: save?.value, line: score.line}
    // In `6 −2 2`, the save has lost its minus.
    const isMended = save?.isBonus === false && -save.value === bonus?.value
    return [[name, isMended ? {...read, save: read.modifier, isMended} : read]]
  })
}

/** Black Flag prints modifiers alone. Each stands for the lowest score that has it. */
function fromModifiers(names: Ability[], figures: Figure[]): [Ability, PrintedScore][] {
  return figures.flatMap(({value, line}, index) => {
    const name = names[index]
    return name && value >= -5 && value <= 20 ? [[name, {score: Math.max(1, 10 + 2 * value), line}]] : []
  })
}
