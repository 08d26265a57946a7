import {isSpell} from '../../battle/fighter.js'
import {conditionsOf} from '../../battle/simulate/weapon.js'
import {isRolled} from '../../charts/outcome.js'
import {average} from '../../model/dice.js'
import type {Effect} from '../../model/effect.js'
import {splitUsage} from '../../model/entries.js'
import {formatNumber, half} from '../../model/numbers.js'
import {takesAreaRule} from '../../model/unit.js'
import {areaDamage} from '../../rules/area/area-damage.js'
import {saveDamage} from '../../rules/area/save-damage.js'
import {savingThrow} from '../../rules/area/saving-throw.js'
import {effectTitle} from '../../rules/area/shapes.js'
import type {BoardMove} from './profiles.js'
import {type Combatant, combatantOf, defensesOf, impose, isBloodied, type Report, type Table, wound} from './state.js'
import {spend} from './uses.js'

/** An effect on its way to its targets. */
export interface Casting {
  effect: Effect
  /** Whose move it is, if it comes from the board. */
  source?: {id: number; move: BoardMove}
  dc: number
  /** What was rolled for each part of the damage. Its average stands for one that was not. */
  amounts: (number | undefined)[]
  /** For each target's id, the place of its result among its `resultsOf`. */
  targets: Map<number, number>
}

/** One way that an effect can go for one target. */
export interface Result {
  label: string
  damage: number
  condition?: string
}

/** A move with an area, as its owner now makes it. */
export function effectOfMove(owner: Combatant, move: BoardMove): Effect | undefined {
  const weakened = isBloodied(owner) ? move.bloodied : undefined
  const {area, save, damage = [], spell, attack} = {...move, ...weakened}
  if (!area || attack) return undefined
  return {
    ...spell,
    name: splitUsage(move.name).title,
    creature: isSpell(move) ? undefined : owner.name,
    area,
    damage: [...damage, ...(save?.damage ?? [])],
    save: save?.ability,
    dc: save?.dc,
    onSave: save?.onSave,
    conditions: conditionsOf(move)
  }
}

/** One result, or the worse and then the better. */
export function resultsOf(table: Table, casting: Casting, target: Combatant): Result[] {
  const {unit, block} = table.profiles.of(target)
  if (unit && takesAreaRule(unit)) {
    const state = {formation: target.formation, bloodied: isBloodied(target)}
    const {average: damage, low, high, line} = areaDamage(unit, casting.effect, state)
    if (!isRolled(line)) return [{label: 'No save', damage}]
    // These give the face of the d20, so that nobody need add its bonus.
    const needed = line.target - line.bonus
    return [
      {label: faces(needed, 20), damage: high},
      {label: faces(1, needed - 1), damage: low}
    ]
  }

  const effect = asRolled(table, casting)
  const saver = {count: 1, hp: target.hp, block, defenses: defensesOf(target, table), houseRules: table.data.houseRules}
  const {failed, saved, condition: fate} = saveDamage(saver, effect)
  const condition = fate === 'applies' ? effect.conditions[0] : undefined
  if (effect.damage.length === 0 && fate && !condition) return [{label: 'No effect', damage: 0}]
  const isPool = effect.cap && 'pool' in effect.cap
  if (!effect.save && !isPool) return [{label: 'No save', damage: failed, condition}]
  return [
    {label: isPool ? `Roll of ${formatNumber(target.hp)}+` : 'Failed', damage: failed, condition},
    {label: isPool ? 'Less' : 'Saved', damage: saved}
  ]
}

/** Rolls the damage and each target's save. A line's d20 is rolled once for all. */
export function rollCasting(table: Table, casting: Casting): void {
  const {roller, profiles} = table
  const {effect, targets} = casting
  casting.amounts = effect.damage.map(({dice}) => Math.max(0, roller.roll(dice, 1)))
  const lineFace = roller.die(20)
  let pool = effect.cap && 'pool' in effect.cap ? roller.roll(effect.cap.pool, 1) : undefined
  // A pool of hit points is spent on the weakest first.
  for (const target of targetsOf(table, casting).sort((one, other) => one.hp - other.hp)) {
    const {unit, block} = profiles.of(target)
    let isSpared: boolean
    if (unit && takesAreaRule(unit)) {
      const {line} = areaDamage(unit, effect)
      isSpared = line !== undefined && lineFace + line.bonus < line.target
    } else if (pool === undefined) {
      const save = savingThrow(block, defensesOf(target, table), asRolled(table, casting), casting.dc)
      isSpared = save !== undefined && roller.d20(save.advantage ? 1 : 0) + save.bonus >= save.dc
    } else {
      isSpared = target.hp > pool
      if (!isSpared && resultsOf(table, casting, target)[0]?.condition) pool -= target.hp
    }
    targets.set(target.id, isSpared ? 1 : 0)
  }
}

export function applyCasting(table: Table, casting: Casting): Report {
  // Every result is settled first, as a leader that falls to the effect still led against it.
  const settled = targetsOf(table, casting).map((target) => {
    const results = resultsOf(table, casting, target)
    return {target, result: results[casting.targets.get(target.id) ?? 0] ?? results[0]}
  })
  const details = settled.map(({target, result}) => suffer(target, result))
  const owner = combatantOf(table.game, casting.source?.id)
  if (owner && casting.source) spend(owner, casting.source.move)
  const rolled = asRolled(table, casting).damage.map(
    ({dice, type = 'damage'}) => `${formatNumber(average(dice))} ${type}`
  )
  const text = details.join('; ') || rolled.join(' plus ') || 'used'
  return {text: `${effectTitle(casting.effect)}: ${text}.`}
}

/** Whether its owner deals half of whatever is rolled. */
export function isHalved({game}: Table, {source}: Casting): boolean {
  const owner = combatantOf(game, source?.id)
  return Boolean(owner && isBloodied(owner) && source?.move.bloodied?.halved)
}

function suffer(target: Combatant, result: Result | undefined): string {
  const {damage = 0, condition} = result ?? {}
  if (condition) impose(target, condition)
  if (damage === 0) return `${target.name} is ${condition ?? 'unharmed'}`
  return `${wound(target, damage)}${condition && target.hp > 0 ? ` and is ${condition}` : ''}`
}

function targetsOf({game}: Table, {targets}: Casting): Combatant[] {
  return game.combatants.filter(({id}) => targets.has(id))
}

function asRolled(table: Table, casting: Casting): Effect {
  const {effect, amounts, dc} = casting
  const halves = isHalved(table, casting)
  const damage = effect.damage.map((part, place) => {
    // Dice that are left whole give the figure of the book's tables, which average a roll only once.
    if (amounts[place] === undefined && !halves) return part
    const amount = amounts[place] ?? average(part.dice)
    return {...part, dice: {count: 0, sides: 0, bonus: halves ? half(amount) : amount}}
  })
  return {...effect, damage, dc}
}

function faces(from: number, to: number): string {
  return `d20: ${from === to ? from : `${from}–${to}`}`
}
