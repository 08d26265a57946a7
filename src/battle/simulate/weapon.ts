import type {EntryList} from '../../model/creature.js'
import {type DamagePart, extentOf} from '../../model/effect.js'
import {roundRatio} from '../../model/numbers.js'
import type {Move} from '../../model/spell.js'
import {squaresCovered} from '../../rules/area/shapes.js'
import {type Fighter, usesKey, withRole} from '../fighter.js'
import {plansOf} from '../plans.js'

/** A move as a fight uses it: plain numbers, worked out once for all fights. Distances are in feet. */
export interface Weapon {
  move: Move
  /** Its place among its owner's weapons. */
  index: number
  isAttack: boolean
  /** `never` where it has no such distance. */
  reach: number
  range: number
  longRange: number
  /** Its place among its owner's limited uses, or `never`. */
  pool: number
  rays: number
  /** How many places or creatures it is aimed at, and how many single creatures each aim catches. */
  aims: number
  caught: number
}

/** A plan, likewise. */
export interface Option {
  entry: Move
  steps: {count: number; weapons: Weapon[]}[]
  picks: number
  pool: number
  cost: number
}

export interface Pool {
  size: number
  /** The lowest d6 that refills it, which is 7 for what never recharges. */
  recharge: number
}

export interface Arsenal {
  weapons: Weapon[]
  pools: Pool[]
  actions: Option[]
  bonusActions: Option[]
  legendaryActions: Option[]
  /** Damage that joins one hit a turn. */
  extras: Weapon[]
}

export const never = -1
export const adjacent = 5
// For an action that names no distance: "one creature that it can see".
const usualRange = 30
export const squaresToACreature = 10

export function arsenalOf(fighter: Fighter): Arsenal {
  const pools = new Map<string, Pool>()
  const poolOf = (move: Move) => {
    const {uses} = move
    if (!uses) return never
    const pool = 'perDay' in uses ? {size: uses.perDay, recharge: 7} : {size: 1, recharge: uses.recharge}
    pools.set(usesKey(move), pool)
    return [...pools.keys()].indexOf(usesKey(move))
  }
  const weapons = new Map<Move, Weapon>()
  const weaponOf = (move: Move) => {
    const weapon = weapons.get(move) ?? toWeapon(move, weapons.size, poolOf(move))
    weapons.set(move, weapon)
    return weapon
  }
  const optionsOf = (list: EntryList) =>
    plansOf(fighter, list, canBeSimulated)
      .filter(({entry}) => !entry.needs)
      .map(({entry, steps, picks}) => ({
        entry,
        steps: steps.map(({count, choices}) => ({count, weapons: choices.map(weaponOf)})),
        picks,
        pool: entry.routines ? poolOf(entry) : never,
        cost: entry.cost || 1
      }))
  const options = {
    actions: optionsOf('actions'),
    bonusActions: optionsOf('bonusActions'),
    legendaryActions: optionsOf('legendaryActions'),
    extras: withRole(fighter, 'extra damage')
      .filter(({needs}) => !needs || needs === 'ally' || needs === 'charge')
      .map(weaponOf)
  }
  return {...options, weapons: [...weapons.values()], pools: [...pools.values()]}
}

export function conditionsOf({save, conditions}: Move): string[] {
  return save?.conditions ?? conditions ?? []
}

export function damageOf({attack, save, damage}: Move): DamagePart[] {
  return [attack?.damage, save?.damage, damage].flatMap((parts) => parts ?? [])
}

export function dealsDamage(move: Move): boolean {
  return damageOf(move).length > 0
}

// Nobody is ever grappled or prone here, so what needs that cannot be used. A condition counts against a platoon.
function canBeSimulated(move: Move): boolean {
  return !move.needs && (dealsDamage(move) || conditionsOf(move).length > 0)
}

function toWeapon(move: Move, index: number, pool: number): Weapon {
  const {attack, area, spell, targets = 1} = move
  const squares = area && !attack ? squaresCovered({area, areas: spell?.areas}) : 0
  const caught = Math.max(1, roundRatio(squares, squaresToACreature))
  const cap = spell?.cap && 'targets' in spell.cap ? spell.cap.targets : caught
  return {
    move,
    index,
    isAttack: attack !== undefined,
    ...distancesOf(move),
    pool,
    rays: spell?.rays ?? 1,
    aims: targets,
    caught: Math.min(caught, cap)
  }
}

function distancesOf({attack, area, range}: Move): Pick<Weapon, 'reach' | 'range' | 'longRange'> {
  if (!attack) {
    const feet = area ? (range ?? 0) + extentOf(area) : (range ?? usualRange)
    return {reach: never, range: feet, longRange: feet}
  }
  const reach = attack.kind === 'ranged' ? never : (attack.reach ?? adjacent)
  const normal = attack.kind === 'melee' ? never : (attack.range?.normal ?? usualRange)
  return {reach, range: normal, longRange: Math.max(normal, attack.range?.long ?? never)}
}
