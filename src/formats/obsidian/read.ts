import {quote} from '../../input/clean-text.js'
import type {PathProblem} from '../../input/validate.js'
import {readYaml} from '../../input/yaml/read.js'
import {withoutLinks} from '../../wording/block/lines.js'
import type {Bestiary, Definition} from '../bestiary.js'
import {readKeys} from '../keys/read.js'
import {type Data, list, mapText, record, words} from '../records.js'
import {inherit} from './inherit.js'
import {sortKeys} from './keys.js'

/**
 * Reads Fantasy Statblocks YAML: one creature, or a list of them. Lines count from the start of `source`.
 * A note's properties hold much else besides its creature, so there an unknown key is no fault.
 */
export function readFantasyStatblocks(source: string, isProperties = false): Bestiary {
  // It takes this line between the keys as a hint for its own columns.
  const {data, problems, lineOf} = readYaml(source.replace(/^ *\[column-break\] *$/gm, ''))
  const wrapper = ['creatures', 'monsters'].find((key) => Array.isArray(record(data)[key]))
  const items = wrapper ? record(data)[wrapper] : data
  const definitions: Definition[] = []
  for (const [index, item] of list(items).entries()) {
    const at: PropertyKey[] = wrapper ? [wrapper] : []
    if (Array.isArray(items)) at.push(index)
    // Its links lead to notes that need not be in the book.
    const read = readFantasyData(mapText(item, withoutLinks))
    if (read.definition) definitions.push({...read.definition, line: lineOf(at) ?? 1})
    for (const {path, ...problem} of read.problems) {
      if (problem.rule !== 'unread-key' || !isProperties)
        problems.push({...problem, line: lineOf([...at, ...path]) ?? 1})
    }
  }
  return {definitions, problems}
}

/** The same, already parsed. */
export function readFantasyData(item: unknown): {definition?: Omit<Definition, 'line'>; problems: PathProblem[]} {
  const sorted = sortKeys(record(item))
  const base = sorted.shown ?? sorted.extended.at(-1)
  const name = words(sorted.own.name).trim() || base
  if (!name) {
    const message = `Skipped ${quote(item)}: a creature needs a \`name\`.`
    return {problems: [{rule: 'bestiary-entry', message, path: []}]}
  }

  const problems = [...sorted.problems]
  const read = (keys: Data, sign: string) => {
    const result = readKeys({...keys, name}, base !== undefined)
    problems.push(...result.problems.map((problem) => withSign(problem, sign)))
    return result.changes
  }
  const layers = {
    ...sorted,
    own: read(sorted.own, ''),
    added: read(sorted.added, '+'),
    swapped: read(sorted.swapped, '~')
  }
  return {definition: {name, base, ...inherit(name, layers)}, problems}
}

function withSign({path: [key, ...rest], ...problem}: PathProblem, sign: string): PathProblem {
  return {...problem, path: [String(key) + sign, ...rest]}
}
