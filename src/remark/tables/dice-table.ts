import {toString as textOf} from 'mdast-util-to-string'
import type {Problem} from '../../diagnostics/problem.js'
import {parseDice} from '../../model/dice.js'
import type {TypedTable} from './typed-table.js'

/** The results that one row stands for. */
type Span = [low: number, high: number]

/** A column of results under the name of a roll, and any others that carry it on. */
export interface Roll {
  /** `1d6` */
  name: string
  /** The header beside it, such as `Event`. */
  subject: string
  possible: Span
  spans: Span[]
  line?: number
}

// `d8`, `Roll (2d6)`, `d% Result`, `d8 + d12`
const rollHeader = /^(?:(?:roll|die|dice|result):? )?\(?(?<dice>\d*d[\d%][\dd% +-]*?)\)?(?: (?:roll|result))?$/i
// `3`, `01–05`, `2 to 4`, `20+`, `10 or lower`
const result =
  /^(?<low>\d+)(?: ?(?:-|to) ?(?<high>\d+)| ?(?<up>\+|or (?:more|higher|above))| (?<down>or (?:less|lower|below)))?$/i
/** Beyond this many results, a column is not a table to roll on. */
const mostResults = 10_000

/** The rolls that a table gives results for. A column that holds anything else, such as damage, is not one. */
export function rollsIn({head, body}: TypedTable): Roll[] {
  const headers = head.at(-1)?.cells.map(({content}) => plain(textOf(content))) ?? []
  // The faces of one die down the side, and of another across the top.
  if (!rollHeader.test(headers[0] ?? '') || rollHeader.test(headers[1] ?? '')) return []
  return headers.flatMap((header, column) => {
    const name = rollHeader.exec(header)?.groups?.dice ?? ''
    const possible = resultsOf(name)
    if (!possible) return []
    const typed = body.map(({cells}) => plain(textOf(cells[column]?.content ?? []))).filter((cell) => /[^-]/.test(cell))
    const spans = typed.flatMap((cell) => cell.split(/ ?, ?| or (?=\d)/)).map((each) => spanOf(each, possible))
    if (spans.length === 0 || !spans.every((span) => span !== undefined)) return []
    return {name, subject: headers[column + 1] ?? '', possible, spans, line: head[0]?.line}
  })
}

/** Gaps, overlaps and impossible results, in rolls that stand one after another. */
export function checkRolls(rolls: Roll[]): Problem[] {
  const joined: Roll[] = []
  for (const roll of rolls) {
    const last = joined.at(-1)
    const carriesOn = last?.name === roll.name && last.subject === roll.subject && lowestOf(roll) > lowestOf(last)
    if (carriesOn) last.spans = [...last.spans, ...roll.spans]
    else joined.push({...roll})
  }
  return joined.flatMap((roll) => {
    const faults = faultsOf(roll)
    const message = `In this ${roll.name} table, ${listOf(faults, ', and ')}.`
    return faults.length > 0 ? {rule: 'dice-table', message, line: roll.line} : []
  })
}

function faultsOf({name, possible: [least, most], spans}: Roll): string[] {
  const results = Array.from({length: most - least + 1}, (_, index) => least + index)
  const counts = results.map(() => 0)
  for (const [low, high] of spans) {
    for (let number = Math.max(low, least); number <= Math.min(high, most); number++)
      (counts[number - least] as number)++
  }
  const repeated = results.filter((_, index) => (counts[index] ?? 0) > 1)
  const missing = results.filter((_, index) => counts[index] === 0)
  // An open end, such as `21+`, shows that something is added to the roll.
  const isModified = spans.some(([low, high]) => low === -Infinity || high === Infinity)
  const beyond = isModified ? [] : spans.flat().filter((number) => number < least || number > most)

  const subject = (numbers: number[]) => `${runsOf(numbers)} ${numbers.length > 1 ? 'are' : 'is'}`
  const faults: string[] = []
  if (repeated.length > 0) faults.push(`${subject(repeated)} in ${Math.max(...counts) > 2 ? 'several' : 'two'} rows`)
  if (missing.length > 0) faults.push(`${subject(missing)} in ${faults.length > 0 ? 'none' : 'no row'}`)
  if (beyond.length > 0) faults.push(`${name.replace(/^1?d(?=[\d%]+$)/i, 'a d')} cannot roll ${runsOf(beyond)}`)
  return faults
}

function resultsOf(name: string): Span | undefined {
  // Two dice read as digits, from 11 to 66.
  if (/^d(\d)\1+$/i.test(name)) return undefined
  let [least, most] = [0, 0]
  for (const term of name.split(/\+(?= ?\d*d)/i)) {
    const dice = parseDice(term)
    if (!dice) return undefined
    least += dice.count + dice.bonus
    most += dice.count * dice.sides + dice.bonus
  }
  return most > least && most - least < mostResults ? [least, most] : undefined
}

function spanOf(typed: string, [least, most]: Span): Span | undefined {
  const {low, high = low, up, down} = result.exec(typed)?.groups ?? {}
  if (!low || !high) return undefined
  // A d100 shows `00` for 100, and a d10 `0` for 10.
  const read = (digits: string) =>
    /^0+$/.test(digits) && least === 1 && /^10+$/.test(`${most}`) ? most : Number(digits)
  return [down ? -Infinity : read(low), up ? Infinity : read(high)]
}

function lowestOf({spans}: Roll): number {
  return spans[0]?.[0] ?? 0
}

function plain(text: string): string {
  return text
    .replace(/[−\u2010-\u2015]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

// `5 and 6`, or `2, 11–15 and 18`
function runsOf(numbers: number[]): string {
  const runs: number[][] = []
  for (const number of [...new Set(numbers)].sort((left, right) => left - right)) {
    const run = runs.at(-1)
    if (run?.at(-1) === number - 1) run.push(number)
    else runs.push([number])
  }
  return listOf(runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String))))
}

function listOf(items: string[], lastJoint = ' and '): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')}${lastJoint}${items.at(-1)}` : items.join('')
}
