import {type Action, type Routine, strongestHit} from '../model/action.js'
import {sum} from '../model/numbers.js'
import {isMultiattack} from '../wording/action/mentions.js'

/** What a creature can do with its attacks in one turn. */
export interface Turn {
  attacks: Action[]
  routines: Routine[]
}

export function turnOf(all: Action[]): Turn {
  const actions = all.filter(({list}) => list === 'actions')
  return {attacks: actions.filter(({attack}) => attack), routines: actions.find(isMultiattack)?.routines ?? []}
}

/** How many times a Multiattack can use an attack: 1 where there is none, or the number varies. */
export function timesUsed({routines}: Turn, {name}: Pick<Action, 'name'>): number {
  const times = (routine: Routine) =>
    sum(routine.filter(({choices, varies}) => choices.includes(name) && !varies).map(({count}) => count))
  return Math.max(1, ...routines.map(times))
}

/** The average damage of the best turn, if every attack hits. */
export function bestTurn({attacks, routines}: Turn): number {
  const strongest = (choices: string[]) => strongestHit(attacks.filter(({name}) => choices.includes(name)))
  const damage = (routine: Routine) => sum(routine.map(({count, choices}) => count * strongest(choices)))
  return Math.max(strongestHit(attacks), ...routines.map(damage))
}
