import {ProblemError} from '../../diagnostics/problem.js'
import type {Dice} from '../../model/dice.js'
import type {Effect} from '../../model/effect.js'
import {sum} from '../../model/numbers.js'
import type {Unit} from '../../model/unit.js'
import {cappedTargets} from './area-damage.js'
import {isImmuneToCondition} from './defenses.js'
import {bestPlacement} from './footprint.js'
import {type DamageGroup, damageGroups, damageTaken, defaultSaveDc, savingThrow, shareTaken} from './saving-throw.js'
import {effectTitle} from './shapes.js'

/** Expected values, not rounded. */
export interface TrackedDamage {
  /** The members that the effect takes in at its best placement. */
  covered: number
  chanceToFail: number
  /** The hit points that one covered member loses. */
  perMember: number
  expected: number
  /** The members that drop to 0 hit points. */
  membersLost: number
  /** The members that suffer the effect's condition. */
  affected: number
}

/** The chance of each total. */
type Distribution = Map<number, number>

// Far above any real effect (Meteor Swarm's is 240), and low enough to work out at once.
const widestRoll = 3000

/** What an effect would do if every member were tracked by itself, from the exact distribution of its own dice. */
export function trackedDamage(unit: Unit, effect: Effect, formation?: string, saveDc = defaultSaveDc): TrackedDamage {
  const {defenses, memberHp} = unit
  if (sum(effect.damage.map(({dice}) => dice.count * dice.sides)) > widestRoll) {
    throw new ProblemError(
      'invalid-value',
      `${effectTitle(effect)} has too many dice to compare member by member: together they may roll at most ${widestRoll}.`
    )
  }
  const inArea = bestPlacement(unit, effect, formation).covered
  const covered = effect.cap ? Math.min(inArea, cappedTargets(unit, effect.cap)) : inArea
  const chanceToFail = (savingThrow(unit.member, defenses, effect, saveDc)?.failures ?? 400) / 400
  const rolls = damageGroups(defenses, effect).map((group) => ({group, totals: distribution(group.dice)}))
  let perMember = 0
  let chanceToDrop = 0
  for (const hasSaved of [false, true]) {
    for (const [lost, chance] of losses(rolls, shareTaken(defenses, effect, hasSaved), memberHp)) {
      const weight = chance * (hasSaved ? 1 - chanceToFail : chanceToFail)
      perMember += weight * lost
      if (lost === memberHp) chanceToDrop += weight
    }
  }
  const imposes = effect.conditions.length > 0 && !isImmuneToCondition(defenses, effect)
  return {
    covered,
    chanceToFail,
    perMember,
    expected: covered * perMember,
    membersLost: covered * chanceToDrop,
    affected: imposes ? covered * chanceToFail : 0
  }
}

function losses(rolls: {group: DamageGroup; totals: Distribution}[], share: number, hp: number): Distribution {
  return rolls.reduce<Distribution>(
    (soFar, {group, totals}) =>
      combine(soFar, totals, (lost, rolled) => Math.min(hp, lost + damageTaken(rolled, share, group))),
    new Map([[0, 1]])
  )
}

function distribution(dice: Dice[]): Distribution {
  let totals: Distribution = new Map([[sum(dice.map(({bonus}) => bonus)), 1]])
  for (const {count, sides} of dice) {
    const die = new Map(Array.from({length: sides}, (_, face) => [face + 1, 1 / sides]))
    for (let rolled = 0; rolled < count; rolled++) totals = combine(totals, die, (total, face) => total + face)
  }
  return totals
}

function combine(first: Distribution, second: Distribution, join: (a: number, b: number) => number): Distribution {
  const result: Distribution = new Map()
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of second) {
      const total = join(a, b)
      result.set(total, (result.get(total) ?? 0) + chanceOfA * chanceOfB)
    }
  }
  return result
}
