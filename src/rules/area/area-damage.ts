import {average, formatDice, formatRoll} from '../../model/dice.js'
import type {Effect} from '../../model/effect.js'
import {defaultHouseRules, type HouseRules} from '../../model/house-rules.js'
import {clamp, formatNumber, half} from '../../model/numbers.js'
import {conditionDamage, findFormation, membersLost, type Step, type Unit} from '../../model/unit.js'
import {covers, dealsDamage, isHarmless, isImmuneToCondition, isSpared} from './defenses.js'
import {describeArea, type PlainArea, plainArea} from './shapes.js'

/** All that the area rule needs of a unit. */
export type AreaTarget = Pick<Unit, 'count' | 'hp' | 'memberHp' | 'formations' | 'defenses' | 'houseRules'> &
  Partial<Pick<Unit, 'traits'>>

export interface UnitState {
  /** By id. The unit's first formation unless given. */
  formation?: string
  bloodied?: boolean
}

export interface AreaDamage {
  /** `40d6`, or `4 × 80d6` for separate areas. Empty for an effect with a cap on targets. */
  dice: string
  maximized: boolean
  conditionOnly: boolean
  immune: boolean
  /** Why the rule does not apply: the effect harms nobody, or passes over the members' type. */
  exempt?: 'harmless' | 'spared'
  average: number
  /** A line's two outcomes. Otherwise both are the average. */
  low: number
  high: number
  /** The damage is `high` when d20 + `bonus` reaches `target`. `chanceHigh` runs from 0 to 1. */
  line?: {bonus: number; target: number; chanceHigh: number}
  /** For an effect with a cap on targets: the damage for each, and how many it takes. */
  perTarget?: number
  targets?: number
  membersLost: number
  working: Step[]
}

export const sparedText = 'It does not affect creatures of the members’ type: 0'

/** The platoon's area rule: damage by the ground that an effect covers, whatever its own dice. */
export function areaDamage(unit: AreaTarget, effect: Effect, state: UnitState = {}): AreaDamage {
  const formation = findFormation(unit, state.formation)
  const {defenses} = unit
  const conditionOnly = !dealsDamage(effect)
  const applies = (types: string[]) =>
    effect.damage.length > 0 && effect.damage.every((part) => covers(types, part, effect))
  const immune = conditionOnly ? isImmuneToCondition(defenses, effect) : applies(defenses.immunities)
  if (isSpared(defenses, effect)) return noDamage('spared', conditionOnly)
  if (isHarmless(effect)) return noDamage('harmless', conditionOnly)
  if (effect.cap) return cappedDamage(unit, effect.cap, {conditionOnly, immune})

  const {area, copies} = plainArea(effect)
  const {dice, maximized, start, working} = startingDamage(effect, area, copies, unit.houseRules)
  let outcomes = [start]
  const apply = (
    field: string,
    reason: string,
    change: (damage: number) => number,
    source: Step['source'] = 'ours'
  ) => {
    outcomes = outcomes.map(change)
    working.push({field, text: `${reason}: ${outcomes.map(formatNumber).join(' or ')}`, source})
  }
  const line = area.shape === 'line' ? lineRoll(area.length, unit.houseRules) : undefined
  if (line) {
    outcomes = [half(start), 2 * start]
    const reason = `d20 + ${line.bonus} halves it, or doubles it on ${line.target} or more (${line.sides * 5}%)`
    apply('Line', reason, (damage) => damage, line.target === defaultHouseRules.lineTarget ? 'original' : 'house')
  }
  if (conditionOnly) apply('Condition', 'Half, as it only imposes conditions', half, 'original')
  const resistances = [
    state.bloodied && !defenses.neverBloodied && (unit.traits?.bloodied ?? 'Bloodied'),
    formation?.area === 'resistant' && formation.name,
    applies(defenses.resistances) && "the member's own"
  ].filter(Boolean)
  if (resistances.length > 0) apply('Resistance', `Half, once (${resistances.join(', ')})`, half)
  const vulnerabilities = [
    formation?.area === 'vulnerable' && formation.name,
    applies(defenses.vulnerabilities) && "the member's own"
  ].filter(Boolean)
  if (vulnerabilities.length > 0)
    apply('Vulnerability', `Double, once (${vulnerabilities.join(', ')})`, (damage) => 2 * damage)
  if (immune) apply('Immunity', 'The member is immune', () => 0)

  const [low = 0, high = low] = outcomes
  const mean = line ? Math.floor((low * (20 - line.sides) + high * line.sides) / 20) : low
  if (line) working.push({field: 'Average', text: `Over the d20: ${formatNumber(mean)}`, source: 'ours'})
  return {
    dice,
    maximized,
    conditionOnly,
    immune,
    average: mean,
    low,
    high,
    ...(line && {line: {bonus: line.bonus, target: line.target, chanceHigh: line.sides / 20}}),
    membersLost: membersLost(unit, mean),
    working: [...working, explainLosses(unit, low, high)]
  }
}

/** The part of a unit that `areaDamage` reads, small enough to embed in a page. */
export function areaTarget({count, hp, memberHp, formations, defenses, houseRules, traits}: AreaTarget): AreaTarget {
  return {count, hp, memberHp, formations, defenses, houseRules, traits}
}

export function explainLosses(unit: Pick<Unit, 'count' | 'hp'>, ...outcomes: number[]): Step {
  const damages = [...new Set(outcomes)]
  const [count, hp] = [unit.count, unit.hp].map(formatNumber)
  const taken = damages.map(formatNumber).join(' or ')
  const lost = damages.map((damage) => formatNumber(membersLost(unit, damage))).join(' or ')
  const limit = Math.max(...damages) > unit.hp ? `at most ${count}` : 'rounded down'
  return {field: 'Members lost', text: `${taken} × ${count} / ${hp}, ${limit}: ${lost}`, source: 'ours'}
}

function noDamage(exempt: NonNullable<AreaDamage['exempt']>, conditionOnly: boolean): AreaDamage {
  const text = exempt === 'spared' ? sparedText : 'It takes no member out of the fight, and works as written: 0'
  const working: Step[] = [{field: 'Effect', text, source: 'ours'}]
  const figures = {average: 0, low: 0, high: 0, membersLost: 0}
  return {dice: '', maximized: false, conditionOnly, immune: exempt === 'spared', exempt, ...figures, working}
}

/** The length that an area's dice follow, and its name. */
function measureOf(area: PlainArea): [feet: number, name: string] {
  if (area.shape === 'sphere') return [area.radius, 'radius']
  if (area.shape === 'cube') return [area.side, 'side']
  return area.shape === 'cone' ? [area.length, 'length'] : [area.width, 'width']
}

function startingDamage(effect: Effect, area: PlainArea, copies: number, {dicePerFoot, maximizedFrom}: HouseRules) {
  const {shape} = area
  const [feet, measure] = measureOf(area)
  const roll = {count: Math.max(1, Math.round(feet * dicePerFoot[shape])), sides: 6, bonus: 0}
  const maximized = shape !== 'line' && feet >= maximizedFrom[shape]
  const each = maximized ? roll.count * 6 : average(roll)
  const isChanged =
    dicePerFoot[shape] !== defaultHouseRules.dicePerFoot[shape] ||
    (shape !== 'line' && maximizedFrom[shape] !== defaultHouseRules.maximizedFrom[shape])
  const working: Step[] = []
  if (effect.areas?.joined || (effect.area.shape !== shape && effect.area.shape !== 'cylinder')) {
    working.push({
      field: 'Area',
      text: `${describeArea(effect)}, counted as one ${describeArea({area})}`,
      source: 'ours'
    })
  }
  const taken = maximized ? `maximized from ${maximizedFrom[shape]} ft.` : 'on average'
  working.push({
    field: 'Dice',
    text: `${dicePerFoot[shape]}d6 × ${formatNumber(feet)} ft. of ${measure} = ${formatDice(roll)}, ${taken}: ${formatNumber(each)}`,
    source: isChanged ? 'house' : 'original'
  })
  if (copies > 1)
    working.push({field: 'Areas', text: `× ${copies} separate areas: ${formatNumber(each * copies)}`, source: 'ours'})
  return {dice: `${copies > 1 ? `${copies} × ` : ''}${formatDice(roll)}`, maximized, start: each * copies, working}
}

/** `sides` is how many of the d20's faces double the damage. */
function lineRoll(length: number, {lineTarget}: HouseRules) {
  const bonus = Math.floor(length / 10)
  return {bonus, target: lineTarget, sides: clamp(21 - lineTarget + bonus, 0, 20)}
}

function cappedDamage(
  unit: AreaTarget,
  cap: NonNullable<Effect['cap']>,
  kind: {conditionOnly: boolean; immune: boolean}
): AreaDamage {
  const targets = cappedTargets(unit, cap)
  const perTarget = kind.immune ? 0 : conditionDamage(unit)
  const total = perTarget * targets
  const working: Step[] = []
  if ('pool' in cap) {
    const text = `${formatRoll(cap.pool)} hit points / ${formatNumber(unit.memberHp)} for each member, rounded down: ${targets}`
    working.push({field: 'Targets', text, source: 'ours'})
  }
  const text = kind.immune
    ? 'The member is immune: 0'
    : `No area effect, as its targets are capped: ${formatNumber(perTarget)} for each of ${targets} is ${formatNumber(total)}`
  working.push(
    {field: unit.traits?.unitResistance ?? 'Unit Resistance', text, source: 'ours'},
    explainLosses(unit, total)
  )
  return {
    dice: '',
    maximized: false,
    ...kind,
    average: total,
    low: total,
    high: total,
    perTarget,
    targets,
    membersLost: membersLost(unit, total),
    working
  }
}

/** How many members an effect with a cap can take. A pool of hit points takes as many as its average pays for. */
export function cappedTargets(
  {count, memberHp}: Pick<Unit, 'count' | 'memberHp'>,
  cap: NonNullable<Effect['cap']>
): number {
  return Math.min(count, 'targets' in cap ? cap.targets : Math.floor(average(cap.pool) / memberHp))
}
