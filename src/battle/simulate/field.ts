import type {Combatant} from './combatant.js'
import type {Roller} from './dice.js'
import {adjacent} from './weapon.js'

/** Nobody looks at more than so many others, so that a turn takes no longer in a battle of thousands. */
export const mostSeen = 64

/** Who still stands on each side. A leader joins the targets only once its unit is bloodied. */
export class Field {
  private readonly first: Combatant[] = []
  private readonly second: Combatant[] = []
  private actions = 0

  constructor(readonly roller: Roller) {}

  get isDecided(): boolean {
    return this.first.length === 0 || this.second.length === 0
  }

  standing(side: number): Combatant[] {
    return side === 0 ? this.first : this.second
  }

  enemiesOf({troop}: Combatant): Combatant[] {
    return troop.side === 0 ? this.second : this.first
  }

  /** A number that no earlier action has marked anyone with. */
  newMark(): number {
    return ++this.actions
  }

  deploy(combatants: Combatant[], distance: number): void {
    this.first.length = 0
    this.second.length = 0
    for (const combatant of combatants) {
      combatant.reset(combatant.troop.side * distance)
      if (!combatant.led) this.expose(combatant)
    }
  }

  wound(target: Combatant, damage: number): void {
    const wasFresh = target.leader !== undefined && !target.isBloodied
    target.hp -= damage
    if (wasFresh && target.leader && target.isBloodied) this.expose(target.leader)
    if (target.hp <= 0) this.remove(target)
  }

  /** Moves up to so many feet, and stops `gap` feet from the target. A leader goes where its unit goes. */
  advance(mover: Combatant, target: Combatant, gap: number): void {
    const feet = Math.min(mover.movement, mover.gapTo(target) - gap)
    if (feet <= 0) return
    mover.position += target.position > mover.position ? feet : -feet
    mover.movement -= feet
    mover.moved += feet
    mover.engage(undefined)
    if (mover.leader && mover.isLed) mover.leader.position = mover.position
  }

  hasAllyBeside(self: Combatant, target: Combatant): boolean {
    if (target.attackers > (self.engaged === target ? 1 : 0)) return true
    const allies = this.standing(self.troop.side)
    const seen = Math.min(allies.length, mostSeen)
    for (let index = 0; index < seen; index++) {
      const ally = allies[index] as Combatant
      if (ally !== self && ally.gapTo(target) <= adjacent) return true
    }
    return false
  }

  private expose(combatant: Combatant): void {
    combatant.slot = this.standing(combatant.troop.side).push(combatant) - 1
  }

  private remove(fallen: Combatant): void {
    const side = this.standing(fallen.troop.side)
    const last = side.pop() as Combatant
    if (last !== fallen) {
      side[fallen.slot] = last
      last.slot = fallen.slot
    }
    fallen.hp = 0
    fallen.engage(undefined)
  }
}
