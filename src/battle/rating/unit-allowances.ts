import {average} from '../../model/dice.js'
import type {Effect} from '../../model/effect.js'
import {moraleLoss, takesAreaRule, type Unit} from '../../model/unit.js'
import {areaDamage} from '../../rules/area/area-damage.js'
import type {Fighter} from '../fighter.js'
import {moraleFailures} from '../morale.js'
import type {Allowance} from './allowances.js'
import {bloodiedShare} from './move-damage.js'
import {roundsRated} from './offense.js'

/** The share of rounds in which a unit meets an area effect. It makes the original Infantry Platoon measure CR 13. */
const areaShare = 0.2
/** What an area effect stands for: a fireball, of no type, so that resistances are counted once. */
const usualBlast = {count: 8, sides: 6, bonus: 0}
const usualArea: Effect = {name: '', area: {shape: 'sphere', radius: 20}, damage: [{dice: usualBlast}], conditions: []}
/** One hit by a character of middle level. */
const usualBlow = 15

export function unitAllowances(fighter: Fighter): Allowance[] {
  const {unit} = fighter
  if (!unit) return []
  return [
    ['Unit Resistance and the area rule', 1 / damageIntake(unit)],
    ['failed morale', unit.traits.bloodied ? 1 - lostToMorale(unit) : 1]
  ]
}

/** What foes deal to it, over what they would deal to one creature. */
function damageIntake(unit: Unit): number {
  const byBlows = unit.traits.unitResistance ? Math.min(1, unit.memberHp / usualBlow) : 1
  if (!takesAreaRule(unit)) return byBlows
  const blast = (bloodied: boolean) => areaDamage(unit, usualArea, {bloodied}).average
  const byAreas = (blast(false) * (1 - bloodiedShare) + blast(true) * bloodiedShare) / average(usualBlast)
  return byBlows * (1 - areaShare) + byAreas * areaShare
}

/** It can lose no more than the half that it has left by then. */
function lostToMorale(unit: Unit): number {
  const failedSaves = roundsRated * bloodiedShare * (moraleFailures(unit, unit.leader !== undefined) / 20)
  return Math.min(0.5, (failedSaves * moraleLoss(unit)) / unit.hp)
}
