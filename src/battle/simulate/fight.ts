import {Aim} from './choose.js'
import type {Combatant} from './combatant.js'
import type {Roller} from './dice.js'
import {Field} from './field.js'
import {Initiative} from './initiative.js'
import {useWeapon} from './strike.js'
import {closeWith, findTarget} from './target.js'
import {never, type Option, type Weapon} from './weapon.js'

export const mostRounds = 50
/** In place of a winning side. */
export const draw = -1
// No combatant ever has this mark.
const unmarked = -1

/** Plays the same two sides against each other, again and again. */
export class Fight {
  rounds = 0
  private readonly field: Field
  private readonly aim: Aim
  private readonly initiative: Initiative
  /** Those with legendary actions left, and the options that each may still take this round. */
  private readonly legends = new Map<Combatant, Option[]>()

  constructor(
    private readonly combatants: Combatant[],
    private readonly distance: number,
    private readonly roller: Roller
  ) {
    this.field = new Field(roller)
    this.aim = new Aim(this.field, combatants[0] as Combatant)
    this.initiative = new Initiative(combatants)
  }

  /** Gives the winning side, and leaves each combatant as the fight left it. */
  play(): number {
    const {field, combatants} = this
    field.deploy(combatants, this.distance)
    this.legends.clear()
    for (const combatant of combatants) this.readyLegend(combatant)
    const order = this.initiative.roll(this.roller)

    for (this.rounds = 1; ; this.rounds++) {
      for (const combatant of order) {
        if (combatant.hp <= 0) continue
        this.takeTurn(combatant)
        if (this.legends.size > 0) this.takeLegendaryActions(combatant)
        if (field.isDecided) return field.standing(0).length > 0 ? 0 : 1
      }
      if (this.rounds === mostRounds) return draw
    }
  }

  private takeTurn(self: Combatant): void {
    const {fighter, arsenal} = self.troop
    this.recover(self)
    this.checkMorale(self)
    if (self.hp <= 0) return
    const speed = self.led && self.led.hp > 0 ? 0 : fighter.speed
    self.movement = speed
    self.moved = 0
    self.hasExtraDamage = arsenal.extras.length > 0

    const target = this.approach(self, 0, unmarked)
    if (!target) return
    const option = this.aim.at(self, target).bestOption(arsenal.actions)
    if (option) {
      this.carryOut(option, self)
    } else {
      // It can reach nothing, so it dashes.
      self.movement += speed
      closeWith(self, target, this.aim, this.field)
    }
    if (arsenal.bonusActions.length > 0) this.takeBest(self, arsenal.bonusActions)
  }

  private recover(self: Combatant): void {
    const {regeneration, fighter, arsenal} = self.troop
    if (regeneration > 0 && self.canRegenerate) self.hp = Math.min(fighter.hp, self.hp + regeneration)
    self.canRegenerate = true
    for (let pool = 0; pool < arsenal.pools.length; pool++) {
      const recharge = arsenal.pools[pool]?.recharge ?? 0
      if (self.uses[pool] === 0 && recharge <= 6 && this.roller.die(6) >= recharge) self.uses[pool] = 1
    }
    this.readyLegend(self)
  }

  private checkMorale(self: Combatant): void {
    const {morale} = self.troop
    if (!morale || !self.isBloodied) return
    if (this.roller.die(20) <= (self.isLed ? morale.failuresLed : morale.failures)) this.field.wound(self, morale.loss)
  }

  private readyLegend(self: Combatant): void {
    const {arsenal, fighter} = self.troop
    if (arsenal.legendaryActions.length === 0) return
    self.legendaryUses = fighter.legendaryUses
    this.legends.set(self, arsenal.legendaryActions)
  }

  /** One each, at the end of another's turn. One that can do nothing lets a use go, so that the list soon empties. */
  private takeLegendaryActions(last: Combatant): void {
    for (const [legend, options] of this.legends) {
      if (legend === last) continue
      legend.movement = 0
      const taken = legend.hp > 0 ? this.takeBest(legend, options, legend.legendaryUses) : undefined
      legend.legendaryUses -= taken?.cost ?? 1
      const others = taken?.entry.oncePerRound ? options.filter(({entry}) => entry !== taken.entry) : options
      if (legend.legendaryUses > 0) this.legends.set(legend, others)
      else this.legends.delete(legend)
    }
  }

  private takeBest(self: Combatant, options: Option[], budget?: number): Option | undefined {
    const target = this.approach(self, 0, unmarked)
    const option = target && this.aim.at(self, target).bestOption(options, budget)
    if (option) this.carryOut(option, self)
    return option
  }

  /** Finds the target of one of its picks, and moves toward it. */
  private approach(self: Combatant, pick: number, mark: number): Combatant | undefined {
    const target = findTarget(self, self.targets[pick], mark, this.aim, this.field)
    self.targets[pick] = target
    if (target) closeWith(self, target, this.aim, this.field)
    return target
  }

  /** On the target that it is aiming at. Attacks that are left over go to the next. */
  private carryOut(option: Option, self: Combatant): void {
    if (option.pool !== never) (self.uses[option.pool] as number)--
    if (option.entry.targets && option.entry.routines) {
      this.attackPicks(option, self)
      return
    }
    const {aim} = this
    for (const {count, weapons} of option.steps) {
      for (let made = 0; made < count; made++) {
        if (aim.target.hp <= 0 && !this.aimAtNext(self)) return
        const weapon = aim.bestWeapon(weapons)
        if (weapon) useWeapon(weapon, 1, aim, this.field)
      }
    }
  }

  private aimAtNext(self: Combatant): boolean {
    const target = this.approach(self, 0, unmarked)
    if (target) this.aim.at(self, target)
    return target !== undefined
  }

  /** A platoon makes all its steps against each pick. With Unit Destroyer it may pick a unit again. */
  private attackPicks({picks, steps}: Option, self: Combatant): void {
    const mark = this.field.newMark()
    const picksAgain = self.troop.fighter.unit?.traits.unitDestroyer !== undefined
    const {aim} = this
    for (let pick = 0; pick < picks; pick++) {
      if (pick === 0 || aim.target.hp <= 0 || aim.target.mark === mark) {
        const target = this.approach(self, pick, mark)
        if (!target) return
        if (!picksAgain || !target.troop.fighter.unit) target.mark = mark
        aim.at(self, target)
      }
      for (const {count, weapons} of steps) this.attackRepeatedly(count, weapons)
    }
  }

  private attackRepeatedly(count: number, weapons: Weapon[]): void {
    const {aim} = this
    for (let left = count; left > 0 && aim.target.hp > 0; ) {
      const weapon = aim.bestWeapon(weapons)
      if (!weapon) return
      // Only running out of uses can change the choice.
      const times = weapon.pool === never ? left : 1
      useWeapon(weapon, times, aim, this.field)
      left -= times
    }
  }
}
