import type {Routine} from '../model/action.js'
import type {EntryList} from '../model/creature.js'
import {entryKey} from '../model/entries.js'
import type {Move} from '../model/spell.js'
import {type Fighter, usesKey} from './fighter.js'

/** One way to spend an action, a bonus action or a legendary action. */
export interface Plan {
  /** The entry that it follows: a Multiattack, or the one move itself. */
  entry: Move
  steps: PlanStep[]
  /** How many creatures it picks, to make all of its steps against each. More than one only for a platoon. */
  picks: number
}

/** So many uses, each of any of these moves. */
export interface PlanStep {
  count: number
  choices: Move[]
}

/** Every way to spend one kind of action on moves that `counts` accepts. */
export function plansOf({moves, unit}: Fighter, list: EntryList, counts: (move: Move) => boolean): Plan[] {
  const counted = moves.filter((move) => isOwnMove(move) && counts(move))
  const plans: Plan[] = []
  for (const entry of moves) {
    if (listOf(entry) !== list) continue
    if (counted.includes(entry)) plans.push({entry, steps: [{count: entry.casts ?? 1, choices: [entry]}], picks: 1})
    for (const routine of entry.routines ?? []) {
      const plan = {entry, steps: stepsOf(routine, counted), picks: entry.targets ?? 1}
      if (plan.steps.length > 0) plans.push(...(unit ? spendingOneUse(plan) : [plan]))
    }
  }
  return plans
}

/** A unit's members all cast at once, so a limited attack spends one use for the whole Multiattack. */
function spendingOneUse(plan: Plan): Plan[] {
  const [step] = plan.steps
  const limited = step?.choices.filter(({uses}) => uses) ?? []
  if (!step || plan.steps.length > 1 || limited.length === 0) return [plan]
  const using = (choices: Move[]) => [{count: step.count, choices}]
  const plans = limited.map((move) => ({
    entry: {...plan.entry, uses: move.uses, pool: usesKey(move)},
    steps: using([{...move, uses: undefined}]),
    picks: plan.picks
  }))
  return [{...plan, steps: using(step.choices.filter(({uses}) => !uses))}, ...plans]
}

// Extra damage and a smite join an attack, and nobody chooses to burst.
function isOwnMove({role, spell}: Move): boolean {
  return role !== 'extra damage' && role !== 'death burst' && !spell?.follows
}

// Older blocks list a bonus action among the traits.
function listOf({list, role}: Move): EntryList {
  return role === 'bonus action' || role === 'extra attack' ? 'bonusActions' : list
}

function stepsOf(routine: Routine, counted: Move[]): PlanStep[] {
  const actions = counted.filter(({list}) => list === 'actions')
  const steps = routine.map(({count, choices}) => ({
    count,
    choices: actions.filter((move) => choices.some((name) => answersTo(move, name)))
  }))
  return steps.filter(({choices}) => choices.length > 0)
}

// "Spellcasting" calls for any of its spells.
function answersTo(move: Move, name: string): boolean {
  if (!move.spell) return move.name === name
  return entryKey(name) === entryKey(move.name) || entryKey(move.source ?? '').includes(entryKey(name))
}
