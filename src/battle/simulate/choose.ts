import type {Blow} from './blow.js'
import type {Combatant, Stance} from './combatant.js'
import type {Edge} from './dice.js'
import type {Field} from './field.js'
import {adjacent, never, type Option, type Weapon} from './weapon.js'

/** How one combatant stands to its target. One is reused for every attack, since there are millions. */
export class Aim {
  self: Combatant
  target: Combatant
  blows: Blow[] = []
  gap = 0
  hasRoom = true
  isInMelee = false
  isHelped = false
  enemies = 1
  /** The expected damage of the weapon that `bestWeapon` last gave. */
  private bestWorth = 0

  constructor(
    private readonly field: Field,
    anyone: Combatant
  ) {
    this.self = anyone
    this.target = anyone
  }

  /** From where it stands now. */
  at(self: Combatant, target: Combatant): this {
    this.fromBestPlace(self, target)
    this.gap = self.gapTo(target)
    this.hasRoom = self.fitsBeside(target)
    this.isInMelee = self.attackers > 0 || (this.gap <= adjacent && this.hasRoom)
    this.isHelped = self.troop.hasPackTactics && this.field.hasAllyBeside(self, target)
    return this
  }

  /** How near its best option needs it to be. Nothing where it cannot harm this target. */
  stanceToward(self: Combatant, target: Combatant): Stance | null {
    const {stances} = self.troop.against(target.troop)
    const situation = self.situation(this.field.enemiesOf(self).length)
    const known = stances[situation]
    if (known !== undefined) return known
    const stance = this.fromBestPlace(self, target).bestStance()
    if (Number.isSafeInteger(situation)) stances[situation] = stance
    return stance
  }

  /** The option with the most expected damage for each use that it costs. */
  bestOption(options: Option[], budget = Number.POSITIVE_INFINITY): Option | undefined {
    let best: Option | undefined
    let most = 0
    for (const option of options) {
      const worth = option.cost > budget ? 0 : this.optionWorth(option) / option.cost
      if (worth <= most) continue
      best = option
      most = worth
    }
    return best
  }

  bestWeapon(weapons: Weapon[]): Weapon | undefined {
    let best: Weapon | undefined
    this.bestWorth = 0
    for (const weapon of weapons) {
      const worth = this.weaponWorth(weapon)
      if (worth <= this.bestWorth) continue
      best = weapon
      this.bestWorth = worth
    }
    return best
  }

  isInReach({reach}: Weapon): boolean {
    return this.gap <= reach && this.hasRoom
  }

  edgeOf(weapon: Weapon): Edge {
    if (!weapon.isAttack) return 0
    const isHampered = !this.isInReach(weapon) && (this.gap > weapon.range || this.isInMelee)
    const hasDisadvantage = isHampered || this.self.troop.formation?.disadvantage === true
    if (this.isHelped === hasDisadvantage) return 0
    return this.isHelped ? 1 : -1
  }

  private fromBestPlace(self: Combatant, target: Combatant): this {
    this.self = self
    this.target = target
    this.blows = self.troop.against(target.troop).blows
    this.gap = 0
    this.hasRoom = true
    this.isInMelee = false
    this.isHelped = false
    this.enemies = this.field.enemiesOf(self).length
    return this
  }

  // A bow that is as good as the sword keeps its owner back. A spear that can be thrown does not.
  private bestStance(): Stance | null {
    const {actions} = this.self.troop.arsenal
    const best = this.bestOption(actions)
    if (!best) return null
    const shots = actions.map((option) => ({...option, steps: option.steps.map(withoutMelee)}))
    const shot = this.bestOption(shots)
    const chosen = shot && this.optionWorth(shot) >= this.optionWorth(best) ? shot : best
    const weapons = chosen.steps.flatMap((step) => this.bestWeapon(step.weapons) ?? [])
    const nearest = (distance: (weapon: Weapon) => number) =>
      Math.min(...weapons.map((weapon) => (weapon.reach === never ? distance(weapon) : weapon.reach)))
    return {
      isMelee: weapons.some(({reach}) => reach !== never),
      wanted: nearest(({range}) => range),
      farthest: nearest(({longRange}) => longRange)
    }
  }

  private optionWorth({steps, picks, pool}: Option): number {
    if (this.usesLeft(pool) <= 0) return 0
    let worth = 0
    for (const {count, weapons} of steps) {
      const weapon = this.bestWeapon(weapons)
      if (weapon) worth += Math.min(count, this.usesLeft(weapon.pool)) * this.bestWorth
    }
    return worth * (this.target.troop.fighter.unit ? picks : Math.min(picks, this.enemies))
  }

  private weaponWorth(weapon: Weapon): number {
    if (this.usesLeft(weapon.pool) <= 0) return 0
    if (this.gap > weapon.longRange && !this.isInReach(weapon)) return 0
    const expected = (this.blows[weapon.index] as Blow).expected[this.edgeOf(weapon) + 1] as number
    const caught = this.target.troop.fighter.unit ? weapon.aims : weapon.aims * weapon.caught
    return expected * weapon.rays * Math.min(caught, this.enemies)
  }

  private usesLeft(pool: number): number {
    return pool === never ? Number.POSITIVE_INFINITY : (this.self.uses[pool] as number)
  }
}

function withoutMelee({count, weapons}: Option['steps'][number]): Option['steps'][number] {
  return {count, weapons: weapons.filter(({reach}) => reach === never)}
}
