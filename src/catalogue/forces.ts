import type {Force} from '../battle/sides.js'
import {ProblemError} from '../diagnostics/problem.js'
import {askAbout, findFix} from '../diagnostics/suggest.js'
import type {Creature} from '../model/creature.js'
import {parseInteger} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'
import type {Library} from './library.js'

// `20 guard`, `1,000 × commoner`
const countPattern = /^(?<count>-?\d[\d,.]{0,14})(?: ?[x×] ?| )(?<name>.+)$/i
// `ogre x2`, `Pikes (3)`
const countAfterPattern = /^(?<name>.+?) ?(?:(?: x|×) ?|\()(?<count>\d[\d,]{0,14})\)?$/i
// `Ash Spears in shield wall`
const formationPattern = /^(?<name>.+) in (?<formation>[^,]{1,40})$/i
// A comma between names, as in `knight,100 guard`, and not in `1,000` or in `Bite (Wolf, Hybrid)`
const separator = /,(?!(?<=\d,)\d{3}\b)(?![^()]{0,100}\))/
const singulars: [plural: RegExp, singular: string][] = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
  [/men$/i, 'man']
]

/** Reads `20 guard, knight`. A name may have a comma of its own. */
export function readForces(list: string, library: Library): Force[] {
  const isOne = knownName(splitForce(list, library).name, library)
  const texts = isOne ? [list] : list.split(separator).map((text) => text.trim())
  return texts.filter(Boolean).map((text) => {
    const {name, count = '1', formation} = splitForce(text, library)
    return {count: readCount(count, text), subject: findSubject(name, library), formation}
  })
}

/** Splits `20 wolves` or `2 Ash Spears in shield wall`. A name wins over these readings: `300 Spears`. */
function splitForce(text: string, library: Library): {name: string; count?: string; formation?: string} {
  if (knownName(text, library)) return {name: text}
  const {name: rest = text, count} = (countPattern.exec(text) ?? countAfterPattern.exec(text))?.groups ?? {}
  if (knownName(rest, library)) return {name: rest, count}
  const {name = rest, formation} = formationPattern.exec(rest)?.groups ?? {}
  return {name, count, formation}
}

/** A unit of the book, or else a creature. */
export function findSubject(typed: string, library: Library): Creature | Unit {
  const name = knownName(typed, library)
  if (name) return library.units.find(name) ?? library.creature(name)
  const fix = findFix(typed, [...library.units.names(), ...library.creatureNames()])
  const advice = askAbout(fix) || ' It is not a unit or a creature of the book, its bestiaries or the SRD.'
  throw new ProblemError('unknown-creature', `Unknown creature or unit \`${typed}\`.${advice}`, undefined, fix)
}

function knownName(typed: string, library: Library): string | undefined {
  const names = [typed, ...singulars.map(([plural, singular]) => typed.replace(plural, singular))]
  return [...new Set(names)].find((name) => library.units.has(name) || library.hasCreature(name))
}

function readCount(typed: string, text: string): number {
  const count = parseInteger(typed)
  if (count !== undefined) return count
  throw new ProblemError(
    'invalid-value',
    `Unexpected count in \`${text}\`, expected a whole number such as 20 or 1,000.`
  )
}
