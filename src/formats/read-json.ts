import {limits} from '../diagnostics/limits.js'
import {addTo} from '../diagnostics/lists.js'
import {ProblemError} from '../diagnostics/problem.js'
import {isRecord, quote} from '../input/clean-text.js'
import {defineMonsters} from './5etools/define.js'
import type {Shelf} from './5etools/shelf.js'
import type {Bestiary, Definition} from './bestiary.js'
import {readOwnExport} from './json/read.js'
import type {ReadKeys} from './keys/read.js'
import {readFantasyData} from './obsidian/read.js'
import {fromFixture} from './open5e/fixture.js'
import {readOpenData} from './open5e/read.js'
import {type Data, finite, flatten, list, record, words} from './records.js'

interface ReadItem {
  definitions: Omit<Definition, 'line'>[]
  problems: Bestiary['problems']
}

/** Reads one creature or many from 5e-database, Open5e, 5etools, Fantasy Statblocks or our own export. */
export function readJson(text: string, shelf: Shelf): Bestiary {
  const nameLines = scan(text)
  const data = parse(text)
  const {results, monster, monsters, creatures, monsterTemplate, legendaryGroup} = record(data)
  const isSingle = 'name' in record(data) || !(monsterTemplate || legendaryGroup)
  const wrapped = [results, monster, monsters, creatures].find(Array.isArray)
  const items = list(wrapped ?? (isSingle ? data : [])).map(fromFixture)
  shelf.add({...record(data), monster: Array.isArray(monster) ? monster : items.map(record).filter(is5etools)})
  const bestiary: Bestiary = {definitions: [], problems: []}
  for (const item of items) {
    const line = nameLines.get(flatten(record(item).name))?.shift() ?? 1
    const {definitions, problems} = tryToRead(item, () => readItem(record(item), shelf))
    for (const definition of definitions) bestiary.definitions.push({...definition, line})
    for (const {rule, message} of problems) bestiary.problems.push({rule, message, line})
  }
  return bestiary
}

function readItem(item: Data, shelf: Shelf): ReadItem {
  const name = words(item.name).trim()
  const whole = ({changes, problems}: ReadKeys) => ({definitions: [{name, changes}], problems})
  const skip = (reason: string): ReadItem => ({
    definitions: [],
    problems: [{rule: 'bestiary-entry', message: `Skipped ${quote(name || item)}: ${reason}.`}]
  })
  if (!name) return skip('a creature needs a `name`')
  if (item.format === 'musterbook') return whole(readOwnExport(item))
  if ('armor_class' in item || 'hit_points' in item) return whole(readOpenData(item))
  if (shelf.holds(item)) return defineMonsters(item, shelf)
  if (!['ac', 'hp', 'stats', 'extends', 'monster', 'creature'].some((key) => key in item)) {
    return skip('it has no Armor Class, hit points or ability scores')
  }
  checkNumbers(item)
  const {definition, problems} = readFantasyData(item)
  return {definitions: definition ? [definition] : [], problems}
}

/** `stringify` is only the shortest way to visit every value. */
function checkNumbers(item: Data): void {
  JSON.stringify(item, (key, value) => (typeof value === 'number' ? finite(value, key) : value))
}

function is5etools(item: Data): boolean {
  return '_copy' in item || 'str' in item || isRecord(item.hp)
}

/** One bad record among thousands stops no book but one that uses it. */
function tryToRead(item: unknown, read: () => ReadItem): ReadItem {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    if (error.rule !== 'unusable-creature') return {definitions: [], problems: [error]}
    const name = flatten(record(item).name)
    const derive = () => {
      throw error
    }
    const message = `${quote(name)} cannot be used. ${error.message}`
    return {definitions: [{name, changes: {}, derive}], problems: [{rule: 'bestiary-entry', message}]}
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const {message} = error as Error
    // The message gives a position, or else the text on both sides of the fault.
    const {position, around = ''} = /position (?<position>\d+)|, (?:\.{3})?"(?<around>.*)"/s.exec(message)?.groups ?? {}
    const offset = Number(position ?? text.indexOf(around) + around.length / 2)
    const line = text.slice(0, offset).split('\n').length
    throw new ProblemError('invalid-bestiary', `Cannot read the JSON: ${message.replace(/\s+/g, ' ')}.`, line)
  }
}

// `"name": "Bog Sentry"`
const namePattern = /^"name" ?: ?"(?<name>[^"\\]*)"/

/** Holds the nesting to its limit, and notes the lines of each creature's name, since parsed JSON has no lines. */
function scan(text: string): Map<string, number[]> {
  const lines = new Map<string, number[]>()
  let line = 1
  let depth = 0
  let isInString = false
  for (const {0: mark, index} of text.matchAll(/\\.|["\n[\]{}]/g)) {
    if (mark === '\n') line++
    else if (mark === '"') {
      // Deeper than `{"monster": [{`, a name is an action's or an original's.
      const name = isInString || depth > 3 ? undefined : namePattern.exec(text.slice(index, index + 120))?.groups?.name
      if (name) addTo(lines, name, line)
      isInString = !isInString
    } else if (!isInString) depth += '[{'.includes(mark) ? 1 : -1
    if (depth > limits.nesting) {
      throw new ProblemError(
        'invalid-bestiary',
        `JSON is nested more than ${limits.nesting} deep, which is the limit.`,
        line
      )
    }
  }
  return lines
}
