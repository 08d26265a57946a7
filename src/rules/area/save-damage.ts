import {formatDice, formatRoll} from '../../model/dice.js'
import type {Effect} from '../../model/effect.js'
import {defaultHouseRules} from '../../model/house-rules.js'
import {formatNumber, signed, sum} from '../../model/numbers.js'
import {membersLost, type Step, type Unit} from '../../model/unit.js'
import {explainLosses, sparedText} from './area-damage.js'
import {covers, isImmuneToCondition, isSpared} from './defenses.js'
import {damageGroups, damageTaken, defaultSaveDc, evades, savingThrow, shareTaken} from './saving-throw.js'
import {squaresCovered} from './shapes.js'

/** All that a saving throw needs of a unit. */
export type SaveTarget = Pick<Unit, 'count' | 'hp' | 'defenses' | 'houseRules'> &
  Partial<Pick<Unit, 'traits'>> & {
    block: Pick<Unit['block'], 'saves' | 'scores'>
  }

export interface SaveDamage {
  /** Absent where the effect allows no save. */
  dc?: number
  failed: number
  saved: number
  /** From 0 to 1, and 1 where there is no save. */
  chanceToFail: number
  expected: number
  /** The expected damage over the unit's hit points, from 0 to 1. */
  share: number
  membersLost: number
  /** What becomes of the effect's main condition. `stopped` is by Mass Resistance, and `outlasted` by hit points. */
  condition?: 'stopped' | 'applies' | 'immune' | 'outlasted'
  working: Step[]
}

const massConditions = ['charmed', 'frightened', 'grappled', 'paralyzed', 'petrified', 'prone', 'restrained', 'stunned']

/** What an area effect does to a mob, which saves against it as any one creature would. */
export function saveDamage(unit: SaveTarget, effect: Effect, saveDc = defaultSaveDc): SaveDamage {
  const {defenses} = unit
  const groups = damageGroups(defenses, effect)
  const damage = (hasSaved: boolean) =>
    sum(
      groups.map((group) => {
        const rolled = Math.floor(sum(group.dice.map(({count, sides, bonus}) => (count * (sides + 1)) / 2 + bonus)))
        return damageTaken(rolled, shareTaken(defenses, effect, hasSaved), group)
      })
    )
  const [failed, saved] = [damage(false), damage(true)]
  const save = savingThrow(unit.block, defenses, effect, saveDc)
  const failures = save?.failures ?? 400
  const expected = Math.floor((failed * failures + saved * (400 - failures)) / 400)
  const working: Step[] = []
  const note = (field: string, text: string) => working.push({field, text, source: 'ours'})
  const led = effect.save === 'wis' && defenses.leaderBonus ? ' with its leader' : ''
  const advantage = save?.advantage ? ', with advantage for Magic Resistance' : ''
  note(
    'Save',
    save ? `${signed(save.bonus)}${led} against DC ${save.dc}${advantage}: ${failures / 4}% to fail` : 'None allowed'
  )
  if (isSpared(defenses, effect)) note('Effect', sparedText)
  else if (effect.damage.length > 0) {
    const outcomes = save
      ? `${formatNumber(failed)} on a failed save, ${formatNumber(saved)} on a success`
      : formatNumber(failed)
    note('Damage', `${describeDamage(unit, effect)}: ${outcomes}`)
    if (save) {
      note(
        'Expected',
        `${formatNumber(failed)} × ${failures / 4}% + ${formatNumber(saved)} × ${(400 - failures) / 4}%, rounded down: ${formatNumber(expected)}`
      )
    }
    working.push(explainLosses(unit, expected))
  }
  const condition = effect.conditions.length > 0 ? conditionOutcome(unit, effect, working) : undefined
  return {
    ...(save && {dc: save.dc}),
    failed,
    saved,
    chanceToFail: failures / 400,
    expected,
    share: Math.min(1, expected / unit.hp),
    membersLost: membersLost(unit, expected),
    ...(condition && {condition}),
    working
  }
}

function describeDamage({defenses}: SaveTarget, effect: Effect): string {
  const lists = Object.entries({
    immune: defenses.immunities,
    resistant: defenses.resistances,
    vulnerable: defenses.vulnerabilities
  })
  const parts = effect.damage.map((part) => {
    const notes = lists.filter(([, types]) => covers(types, part, effect)).map(([note]) => note)
    return [formatDice(part.dice), part.type, notes.length > 0 && `(${notes.join(', ')})`].filter(Boolean).join(' ')
  })
  return `${parts.join(' + ')}${evades(defenses, effect) ? ', with Evasion' : ''}`
}

function conditionOutcome(
  {hp, defenses, houseRules, traits}: SaveTarget,
  effect: Effect,
  working: Step[]
): SaveDamage['condition'] {
  const [main = ''] = effect.conditions
  const least = houseRules.massResistance
  const trait = traits?.massResistance ?? 'Mass Resistance'
  const note = (text: string) =>
    working.push({field: 'Condition', text, source: least === defaultHouseRules.massResistance ? 'ours' : 'house'})
  if (isImmuneToCondition(defenses, effect)) {
    note(`The member is immune (${main})`)
    return 'immune'
  }
  const pool = effect.cap && 'pool' in effect.cap ? effect.cap.pool : undefined
  if (pool && hp > pool.count * pool.sides + pool.bonus) {
    note(`The unit has more hit points than ${formatDice(pool)} can roll`)
    return 'outlasted'
  }
  if (pool) note(`Only while the unit has no more hit points than the roll, ${formatRoll(pool)}`)
  if (!defenses.massResistance || !massConditions.includes(main)) {
    note(`${trait} does not cover it (${main})`)
    return 'applies'
  }
  const squares = Math.floor(squaresCovered(effect))
  const isStopped = squares < least
  note(
    `Squares covered: ${formatNumber(squares)}, where ${trait} ${isStopped ? 'stops' : 'stops only'} effects of fewer than ${least}`
  )
  return isStopped ? 'stopped' : 'applies'
}
