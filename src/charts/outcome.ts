import {formatChance} from '../battle/describe.js'
import {joined} from '../diagnostics/words.js'
import type {Effect} from '../model/effect.js'
import {formatNumber} from '../model/numbers.js'
import type {Step, Unit} from '../model/unit.js'
import {type AreaDamage, type AreaTarget, areaDamage, type UnitState} from '../rules/area/area-damage.js'
import {type SaveTarget, saveDamage} from '../rules/area/save-damage.js'

/** All that a table, a chart or the battle board needs of a unit. */
export type Target = AreaTarget & SaveTarget & Pick<Unit, 'name' | 'traits' | 'area'>

/** What an effect does to a unit, whichever rule it takes area damage by. */
interface Outcome {
  average: number
  /** A line's two outcomes, or a mob's successful and failed save. */
  low: number
  high: number
  /** The damage that can come of it, from the least: one figure or two. */
  figures: number[]
  membersLost: number
  working: Step[]
}

/** States of a unit that take area damage alike. */
interface Situation {
  label: string
  state: UnitState
  /** False where only a bloodied unit can be in it. */
  canBeFresh: boolean
}

export type LineRoll = NonNullable<AreaDamage['line']>

export const stepSources = {original: 'original rule', ours: 'our rule', override: 'override', house: 'house rule'}

export function outcomeOf(unit: Target, effect: Effect, state: UnitState, saveDc: number): Outcome {
  if (unit.area === 'save') {
    const {expected: average, saved: low, failed: high, membersLost, working} = saveDamage(unit, effect, saveDc)
    // A save can be waived or helped, so both of its figures stay even where the roll is certain.
    return {average, low, high, figures: [...new Set([low, high])], membersLost, working}
  }
  const {average, low, high, line, membersLost, working} = areaDamage(unit, effect, state)
  const figures = isRolled(line) ? [...new Set([low, high])] : [average]
  return {average, low, high, figures, membersLost, working}
}

/** Whether it is a line whose d20 can go either way. */
export function isRolled(line: LineRoll | undefined): line is LineRoll {
  return line !== undefined && line.chanceHigh > 0 && line.chanceHigh < 1
}

/** Formations that take area damage alike share a situation, as does being bloodied with those that resist. */
export function situationsOf(unit: Target): Situation[] {
  const {formations, area} = unit
  const bloodied = bloodiedName(unit)
  if (area === 'save') return [{label: '', state: {}, canBeFresh: true}]
  if (unit.defenses.neverBloodied && formations.length > 0) {
    return formations.map(({id, name}) => ({label: name, state: {formation: id}, canBeFresh: true}))
  }
  if (formations.length === 0) {
    return [
      {label: 'Damage', state: {}, canBeFresh: true},
      {label: bloodied, state: {bloodied: true}, canBeFresh: false}
    ]
  }
  const [normal = [], resistant = [], vulnerable = []] = ['normal', 'resistant', 'vulnerable'].map((kind) =>
    formations.filter((formation) => formation.area === kind)
  )
  const names = (list: Unit['formations']) => list.map(({name}) => name).join(' or ')
  const situation = (label: string, [first]: Unit['formations'], isHurt: boolean, canBeFresh = !isHurt) =>
    first ? [{label, state: {formation: first.id, bloodied: isHurt}, canBeFresh}] : []
  const halved = joined([bloodied, names(resistant)], ' or ')
  return [
    ...situation(names(normal), normal, false),
    ...situation(halved, [...normal, ...resistant], true, resistant.length > 0),
    ...situation(names(vulnerable), vulnerable, false),
    ...situation(`${bloodied} in ${names(vulnerable)}`, vulnerable, true)
  ]
}

export function bloodiedName({traits}: Pick<Unit, 'traits'>): string {
  return traits.bloodied ?? 'Bloodied'
}

/** `35 or 140` */
export function either(figures: number[]): string {
  return [...new Set(figures)].map(formatNumber).join(' or ')
}

export function percent(share: number): string {
  return formatChance(share, 1)
}
