import type {Aim} from './choose.js'
import type {Combatant} from './combatant.js'
import {type Field, mostSeen} from './field.js'

// Most picks succeed at once, which saves looking at everyone.
const blindTries = 2

/**
 * The enemy that it attacks next: the one that it has, a random one that it can reach, or else the nearest that it can
 * harm. Those with this mark are passed over.
 */
export function findTarget(self: Combatant, kept: Combatant | undefined, mark: number, aim: Aim, field: Field) {
  const isKept = kept !== undefined && kept.hp > 0 && kept.mark !== mark
  if (isKept && canReach(self, kept, aim)) return kept
  const enemies = field.enemiesOf(self)
  if (enemies.length === 0) return undefined
  for (let tries = 0; tries < blindTries; tries++) {
    const enemy = enemies[field.roller.index(enemies.length)] as Combatant
    if (enemy.mark !== mark && canReach(self, enemy, aim)) return enemy
  }

  let reachable = 0
  let chosen = isKept && aim.stanceToward(self, kept) ? kept : undefined
  const start = field.roller.index(enemies.length)
  for (let seen = 0; seen < Math.min(enemies.length, mostSeen); seen++) {
    const enemy = enemies[(start + seen) % enemies.length] as Combatant
    if (enemy.mark === mark) continue
    if (canReach(self, enemy, aim)) {
      // The nth that can be reached takes the place one time in n, which gives each the same chance.
      if (field.roller.index(++reachable) === 0) chosen = enemy
    } else if (
      reachable === 0 &&
      (!chosen || self.gapTo(enemy) < self.gapTo(chosen)) &&
      aim.stanceToward(self, enemy)
    ) {
      chosen = enemy
    }
  }
  return chosen
}

/** Comes as near as its best option needs. One that can shoot from where it is holds its ground. */
export function closeWith(self: Combatant, target: Combatant, aim: Aim, field: Field): void {
  const stance = aim.stanceToward(self, target)
  if (stance && self.gapTo(target) > stance.farthest) field.advance(self, target, stance.wanted)
}

function canReach(self: Combatant, target: Combatant, aim: Aim): boolean {
  const stance = aim.stanceToward(self, target)
  if (!stance) return false
  if (!stance.isMelee) return self.gapTo(target) <= stance.farthest
  return self.gapTo(target) - self.movement <= stance.wanted && self.fitsBeside(target)
}
