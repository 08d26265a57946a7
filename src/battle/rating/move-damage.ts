import {mean} from '../../model/dice.js'
import type {DamagePart} from '../../model/effect.js'
import {sum} from '../../model/numbers.js'
import type {Move} from '../../model/spell.js'
import {squaresCovered} from '../../rules/area/shapes.js'
import type {Fighter} from '../fighter.js'
import {squaresToACreature} from '../simulate/weapon.js'
import type {Weights} from './weights.js'

/** One that is worn down over three rounds is bloodied in the last. */
export const bloodiedShare = 1 / 3

/** What one use of a move deals to all whom it is likely to catch, if it lands. */
export function moveDamage(move: Move, {unit}: Fighter, weights: Weights): number {
  const {spell, needs} = move
  const fresh = singleDamage(move, weights)
  if (fresh === 0) return 0
  let damage = fresh * (1 - bloodiedShare) + bloodiedDamage(move, fresh, weights) * bloodiedShare
  damage *= likelyTargets(move, unit !== undefined, weights)
  damage *= spell?.rays ?? 1
  if (needs && needs !== 'ally') damage *= weights.situational
  return damage
}

function singleDamage({attack, save, damage, lingering, occasional, attaches}: Move, weights: Weights): number {
  const afterSave = meanDamage(save?.damage)
  const atTimes = meanDamage(occasional) * weights.situational
  const later = attaches ? 0 : meanDamage(lingering)
  if (!attack) return afterSave + meanDamage(damage) + later * weights.rider + atTimes
  return meanDamage(attack.damage) + (afterSave + later) * weights.rider + atTimes
}

function meanDamage(parts: DamagePart[] = []): number {
  return sum(parts.map(({dice}) => Math.max(0, mean(dice))))
}

function bloodiedDamage(move: Move, fresh: number, weights: Weights): number {
  if (!move.bloodied) return fresh
  return move.bloodied.halved ? fresh / 2 : singleDamage({...move, ...move.bloodied}, weights)
}

// A party spreads out, so a larger area catches more of it, but far from in proportion. Chosen targets count as the area
// that would hold them, except in a unit, where each is the work of other members.
function likelyTargets({area, spell, targets = 1}: Move, isUnit: boolean, weights: Weights): number {
  if (area) return targets * Math.max(1, squaresCovered({area, areas: spell?.areas})) ** weights.area
  return isUnit || targets === 1 ? targets : (targets * squaresToACreature) ** weights.area
}
