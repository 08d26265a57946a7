import {proficiencyBonus} from '../../model/challenge.js'
import {creatureSides, type Size} from '../../model/creature.js'
import {average, type Dice, formatDice, formatRoll, multiplyDice, resizeDice} from '../../model/dice.js'
import {formatNumber, roundToFive} from '../../model/numbers.js'
import type {Sheet} from '../../model/sheet.js'
import {type Step, takesAreaRule, type UnitTrait} from '../../model/unit.js'
import {swarmTypeLine} from '../../wording/unit/lines.js'
import {sizeOfSide} from '../member.js'
import type {Draft, Muster, Rules} from '../rule-set.js'
import {mobActions} from './actions.js'
import {mobChallenge, proficiencyGain} from './challenge.js'
import {raiseProficiency} from './proficiency.js'

/** A unit as a swarm of its members. */
export const mob: Rules = {usual: 10, fewest: 2, area: 'save', traits: () => traits, draft}

const traits: UnitTrait[] = ['unit', 'massResistance']

const sides: Record<Size, {forTen: number; least: number}> = {
  Tiny: {forTen: 5, least: 5},
  Small: {forTen: 10, least: 5},
  Medium: {forTen: 15, least: 10},
  Large: {forTen: 30, least: 15},
  Huge: {forTen: 45, least: 20},
  Gargantuan: {forTen: 60, least: 25}
}

function draft(sheet: Sheet, muster: Muster): Draft {
  const {member, overrides} = muster
  const working: Step[] = []
  const side = mobSide(muster, working)
  const hitPoints = mobHitPoints(muster, working)
  const computedCr = mobChallenge(muster, working)
  const cr = overrides.cr ?? computedCr
  const bonus = overrides.proficiencyBonus ?? proficiencyBonus(cr)
  const raised = raiseProficiency(sheet, proficiencyGain(muster, cr, bonus, working))
  const {block, renamed} = mobActions(raised, muster, working)
  return {
    block: {
      ...block,
      ...hitPoints,
      ...swarmTypeLine(muster.rider ?? member),
      size: sizeOfSide(side),
      cr,
      proficiencyBonus: bonus
    },
    traits: takesAreaRule(muster) ? [...traits, 'areaWeakness'] : traits,
    memberHp: member.hp,
    side,
    formations: [],
    renamed,
    working
  }
}

function mobSide({member, count, overrides}: Muster, working: Step[]): number {
  const {forTen, least} = sides[member.size]
  const side = Math.max(least, roundToFive(forTen * Math.sqrt(count / 10)))
  const scaling =
    count === 10
      ? ''
      : `; × √(${formatNumber(count)}/10), to the nearest 5 and at least ${least}, is ${formatNumber(side)} ft.`
  working.push({
    field: 'Space',
    text: `Ten ${member.size} members fill a side of ${forTen} ft.${scaling} (${sizeOfSide(side)})`,
    source: count === 10 ? 'original' : 'ours'
  })
  return overrides.size && overrides.size !== sizeOfSide(side) ? creatureSides[overrides.size] : side
}

function mobHitPoints({member, count, scale}: Muster, working: Step[]): {hp: number; hitDice?: Dice} {
  const hitDice = member.hitDice && multiplyDice(member.hitDice, count)
  // A penalty such as 1d4 − 3 must not leave members with less than a hit point each.
  if (member.hitDice && hitDice?.count && average(hitDice) >= count) {
    const text = `(${formatDice(member.hitDice)}) × ${formatNumber(count)} = ${formatRoll(hitDice)}`
    working.push({field: 'Hit points', text, source: 'original'})
    const scaled = resizeDice(hitDice, scale.hp)
    return {hp: average(scaled), hitDice: scaled}
  }
  const hp = member.hp * count
  const text = `${formatNumber(member.hp)} × ${formatNumber(count)} = ${formatNumber(hp)}`
  working.push({field: 'Hit points', text, source: 'original'})
  return {hp: Math.max(1, Math.round(hp * scale.hp))}
}
