import {abilities, saveModifier} from '../../model/creature.js'
import {sum} from '../../model/numbers.js'
import type {Move} from '../../model/spell.js'
import {physical} from '../../wording/vocabulary.js'
import {type Fighter, isSpell, legendaryResistances, withRole} from '../fighter.js'
import {adjacent, dealsDamage} from '../simulate/weapon.js'
import type {Weights} from './weights.js'

/** Something beyond hit points, damage, AC and accuracy, as what it multiplies a creature's strength by. */
export type Allowance = [reason: string, factor: number]

// How much of a turn each condition costs its target.
const turnsLost: Record<string, number> = {
  paralyzed: 1,
  petrified: 1,
  stunned: 1,
  unconscious: 1,
  incapacitated: 1,
  charmed: 0.5,
  restrained: 0.5,
  blinded: 0.5,
  frightened: 0.5,
  poisoned: 0.25
}
// An action spent on a condition deals no damage, and one of few uses comes seldom: each is worth less than
// one that comes with every hit.
const ownActionShare = 0.5
// More would not be spent in one fight.
const mostResistances = 5

export function creatureAllowances(fighter: Fighter, weights: Weights): Allowance[] {
  const {defenses} = fighter
  const has = (role: Move['role'] & string) => withRole(fighter, role).length > 0
  const once = (isSo: boolean | undefined, weight: number) => Math.exp(isSo ? weight : 0)
  return [
    ['saving throws', Math.exp(weights.saves * meanSave(fighter))],
    ['Magic Resistance', once(defenses.magicResistance, weights.edge)],
    ['Mass Resistance', once(defenses.massResistance, weights.edge)],
    [
      'Legendary Resistance',
      Math.exp(weights.legendaryResistance * Math.min(mostResistances, legendaryResistances(fighter)))
    ],
    ['defenses against weapons', Math.exp(againstWeapons(fighter, weights))],
    ['other resistances', Math.exp(weights.otherResistance * otherResistances(fighter))],
    ['flight with range', once(fighter.flies && fighter.moves.some(isRanged), weights.edge)],
    ['advantage on attacks', once(has('pack tactics') || has('advantage') || has('invisible'), weights.edge)],
    [
      'being hard to hit',
      once(has('elusive') || has('invisible') || has('parry') || fighter.hidesByMagic, weights.edge)
    ],
    ['surviving a last blow', once(has('last stand'), weights.edge)],
    ['spells that guard, hide and upcast', Math.exp(weights.slots * fighter.highestSlot)],
    ['costing foes their turns', Math.exp(weights.control * turnsTaken(fighter))]
  ]
}

/** How much of a foe's turn its best condition takes each round. */
function turnsTaken(fighter: Fighter): number {
  return Math.max(0, ...fighter.moves.map((move) => control(move, fighter)))
}

function meanSave({block}: Fighter): number {
  return sum(abilities.map((ability) => saveModifier(block, ability))) / abilities.length
}

function againstWeapons(
  {weaponDefenses: {resistances, immunities, vulnerabilities}}: Fighter,
  weights: Weights
): number {
  const worth = (type: string) => {
    if (immunities.includes(type)) return weights.weaponImmunity
    if (resistances.includes(type) || resistances.includes('all')) return weights.weaponResistance
    return vulnerabilities.includes(type) ? -weights.weaponResistance : 0
  }
  return sum(physical.map(worth)) / physical.length
}

function otherResistances({defenses: {resistances, immunities, vulnerabilities}}: Fighter): number {
  const count = (types: string[]) => types.filter((type) => !physical.includes(type)).length
  return count(resistances) + count(immunities) - count(vulnerabilities)
}

/** Whether it could go on hurting foes from the air for a whole fight. */
function isRanged(move: Move): boolean {
  const {attack, uses, range = 0} = move
  if (uses || !dealsDamage(move)) return false
  return attack ? attack.kind !== 'melee' : isSpell(move) && range > adjacent
}

function control(move: Move, {moves}: Fighter): number {
  const {save, conditions = [], spell, attack, list, needs, uses} = move
  const lost = Math.max(0, ...[...(save?.conditions ?? []), ...conditions].map((name) => turnsLost[name] ?? 0))
  const worth = spell?.fate && spell.fate !== 'delayed' ? 1 : lost
  if (worth === 0 || (list === 'traits' && !move.role)) return 0
  const isCalled = moves.some(({routines}) => routines?.flat().some(({choices}) => choices.includes(move.name)))
  const isFree = attack !== undefined || list !== 'actions' || isCalled || Boolean(save?.damage.length)
  return isFree && !needs && !uses ? worth : worth * ownActionShare
}
