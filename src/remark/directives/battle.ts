import * as z from 'zod'
import {encounterDifficulty} from '../../battle/encounter.js'
import {checkSides, countCombatants, type Force, mostCombatants, type Side, withLeaders} from '../../battle/sides.js'
import {simulate} from '../../battle/simulate/simulate.js'
import {type BattleResult, mostFights, mostSeed, usualFights} from '../../battle/simulate/simulation.js'
import {atLine} from '../../catalogue/definitions.js'
import {findSubject, readForces} from '../../catalogue/forces.js'
import type {Library} from '../../catalogue/library.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {naming} from '../../input/names.js'
import {party} from '../../input/party.js'
import {feet, integer, text} from '../../input/values.js'
import {formatNumber} from '../../model/numbers.js'
import {battleNode} from '../battle-box.js'
import {type DirectiveCall, directive} from '../directive.js'
import {placementClasses, placementOptions} from './placement.js'

/** Fights times combatants. A book is built again and again, so it may not ask for hours of work. */
const mostWork = usualFights * mostCombatants

const force = z.strictObject({name: text, count: integer(1, 1e9).optional(), formation: text.optional()})
// A line of text becomes a force only once the book's names are known.
const forces = z.preprocess((value) => [value ?? []].flat(), z.array(z.union([text, force])))

const options = {
  sides: naming(z.record(z.string(), forces), 'force')
    .optional()
    .describe(
      'One or two sides by name, each a list: `[Lancers, 20 guard, {name: Pikes, count: 2, formation: shield-wall}]`.'
    ),
  party: party.optional().describe('`5 of level 7` or `[7, 7, 6, 8]`. It fights beside the first of two sides.'),
  distance: feet.optional().describe('How far apart the sides start (30 feet).'),
  fights: integer(1, mostFights).optional().describe('How many fights to simulate (10,000).'),
  seed: integer(0, mostSeed).optional().describe('Starts the dice (1).'),
  ...placementOptions
}

type Call = DirectiveCall<typeof options>

export const battle = directive({
  name: 'battle',
  form: 'data',
  summary: 'A battle’s sides, odds, rounds and losses, and how hard it is for a party.',
  example:
    ':::battle[Wolves at the Gate]{distance=60}\nsides:\n  The Watch: [12 guard, knight]\n  The Pack: [16 wolf, 2 dire wolf]\nparty: 4 of level 3\n:::',
  options,
  expand(call, library) {
    const sides = readSides(call, library)
    const levels = call.options.party
    const [first, second] = sides
    if (!first || (!second && !levels)) {
      const message =
        'A battle needs two `sides`, or one side and a `party`, as in `sides: {Guards: [20 guard], Wolves: [20 wolf]}`.'
      throw new ProblemError('invalid-value', message, call.lineOf('sides'))
    }
    const result = second && play([first, second], call, library)
    const difficulty = levels && {levels, ...encounterDifficulty(sides, levels, library.findSpell)}
    const title = call.label || sides.map(({name}) => name).join(' against ')
    const node = battleNode({title, sides, result, difficulty}, placementClasses(call.options), library.findSpell)
    library.battles.push({node, title, sides})
    return [node]
  }
})

function readSides({options, lineOf}: Call, library: Library): Side[] {
  const typed = Object.entries(options.sides ?? {})
  if (typed.length > 2) {
    const message = `This battle has ${typed.length} sides, and can have two. Put allies in one list.`
    throw new ProblemError('invalid-value', message, lineOf('sides'))
  }
  const sides = typed.map(([name, list]) => {
    const read = (each: (typeof list)[number], place: number) =>
      atLine(lineOf('sides', name, place), () => toForces(each, library))
    const side = withLeaders({name, forces: list.flatMap(read)})
    atLine(lineOf('sides', name), () => checkSides([side]))
    return side
  })
  atLine(lineOf('sides'), () => checkSides(sides))
  return sides
}

function toForces(typed: z.output<typeof forces>[number], library: Library): Force[] {
  if (typeof typed === 'string') return readForces(typed, library)
  return [{subject: findSubject(typed.name, library), count: typed.count, formation: typed.formation}]
}

function play(sides: [Side, Side], {label, options, lineOf}: Call, library: Library): BattleResult {
  const work = countCombatants(sides) * (options.fights ?? usualFights)
  if (work > mostWork) {
    const message = `In a book, a battle’s fights times its combatants may be at most ${formatNumber(mostWork)}. Ask for fewer \`fights\`.`
    throw new ProblemError('limit-exceeded', message, lineOf('fights'))
  }
  const {findSpell, remember} = library
  const onProgress = (progress: string) => library.onProgress(`${label || 'Battle'}: ${progress}`)
  return simulate(sides, options, {findSpell, remember, onProgress})
}
