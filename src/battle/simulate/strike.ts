import {half} from '../../model/numbers.js'
import {type DamageGroup, damageTaken} from '../../rules/area/saving-throw.js'
import type {Blow} from './blow.js'
import type {Aim} from './choose.js'
import type {Combatant} from './combatant.js'
import type {Edge, Roller} from './dice.js'
import {type Field, mostSeen} from './field.js'
import {never, type Weapon} from './weapon.js'

/** So many uses of a weapon, on the target until it falls and on whoever else it catches. */
export function useWeapon(weapon: Weapon, times: number, aim: Aim, field: Field): void {
  const {self, target} = aim
  const edge = aim.edgeOf(weapon)
  if (weapon.pool !== never) (self.uses[weapon.pool] as number) -= times
  if (aim.isInReach(weapon)) self.engage(target)
  if (weapon.aims * weapon.caught === 1) {
    strike(self, target, weapon, times * weapon.rays, edge, field)
    return
  }
  for (let made = 0; made < times && target.hp > 0; made++) {
    for (const victim of victimsOf(weapon, self, target, field)) strike(self, victim, weapon, 1, edge, field)
  }
}

/** A unit takes up a whole aim, and single creatures share one. Nobody is caught twice. */
function victimsOf({aims, caught, longRange, reach}: Weapon, self: Combatant, target: Combatant, field: Field) {
  const enemies = field.enemiesOf(self)
  const roomFor = ({troop}: Combatant) => (troop.fighter.unit ? caught : 1)
  const victims = [target]
  let room = aims * caught - roomFor(target)
  const start = field.roller.index(enemies.length)
  for (let seen = 0; room > 0 && seen < Math.min(enemies.length, mostSeen + victims.length); seen++) {
    const enemy = enemies[(start + seen) % enemies.length] as Combatant
    if (enemy === target || roomFor(enemy) > room || self.gapTo(enemy) > Math.max(reach, longRange)) continue
    victims.push(enemy)
    room -= roomFor(enemy)
  }
  return victims
}

function strike(self: Combatant, target: Combatant, weapon: Weapon, times: number, edge: Edge, field: Field): void {
  const {roller} = field
  const blow = self.troop.against(target.troop).blows[weapon.index] as Blow
  for (let made = 0; made < times && target.hp > 0; made++) {
    const face = weapon.isAttack ? roller.d20(edge) : 0
    if (face < blow.hitsOn) continue
    const damage = blow.areaRule
      ? byAreaRule(blow.areaRule, target, roller)
      : byDice(self, target, weapon, blow, face, field)
    if (blow.stopsRegeneration) target.canRegenerate = false
    field.wound(target, damage)
  }
}

function byAreaRule(outcomes: NonNullable<Blow['areaRule']>, target: Combatant, roller: Roller): number {
  const {low, high, line} = outcomes[target.isBloodied ? 1 : 0]
  return line && roller.fraction() < line.chanceHigh ? high : low
}

function byDice(self: Combatant, target: Combatant, weapon: Weapon, blow: Blow, face: number, field: Field): number {
  const {roller} = field
  const {direct, afterSave, isHalved} = self.isBloodied ? blow.weakened : blow.fresh
  const times = face === 20 ? 2 : 1
  let damage = rollGroups(direct, times, 1, roller)
  if (weapon.isAttack && self.hasExtraDamage) damage += extraDamage(self, target, times, field)
  const saveMatters = afterSave.length > 0 || blow.conditionDamage > 0
  const hasFailed = saveMatters && failsSave(target, blow, roller)
  if (saveMatters) damage += rollGroups(afterSave, 1, hasFailed ? blow.failedShare : blow.savedShare, roller)
  return Math.min(isHalved ? half(damage) : damage, blow.cap) + (hasFailed ? blow.conditionDamage : 0)
}

function failsSave(target: Combatant, {chanceToFail, chanceToFailLed, failedShare, savedShare}: Blow, roller: Roller) {
  if (roller.fraction() >= (target.isLed ? chanceToFailLed : chanceToFail)) return false
  if (target.legendaryResistances === 0 || failedShare === savedShare) return true
  target.legendaryResistances--
  return false
}

/** Sneak Attack, a charge and their kin join the first hit of a turn that allows them. */
function extraDamage(self: Combatant, target: Combatant, times: number, field: Field): number {
  let damage = 0
  for (const {move, index, pool} of self.troop.arsenal.extras) {
    if (move.needs === 'charge' && (self.engaged !== target || self.moved < (move.approach ?? 0))) continue
    if (move.needs === 'ally' && !field.hasAllyBeside(self, target)) continue
    if (pool !== never && (self.uses[pool] as number) <= 0) continue
    if (pool !== never) (self.uses[pool] as number)--
    const {fresh, weakened} = self.troop.against(target.troop).blows[index] as Blow
    damage += rollGroups((self.isBloodied ? weakened : fresh).direct, times, 1, field.roller)
    self.hasExtraDamage = false
  }
  return damage
}

export function rollGroups(groups: DamageGroup[], times: number, share: number, roller: Roller): number {
  let total = 0
  for (const group of groups) {
    let rolled = 0
    for (const dice of group.dice) rolled += roller.roll(dice, times)
    total += damageTaken(rolled, share, group)
  }
  return total
}
