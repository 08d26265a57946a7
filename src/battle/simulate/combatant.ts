import {sum} from '../../model/numbers.js'
import {bloodiedAt, type Formation, moraleLoss} from '../../model/unit.js'
import {type Fighter, legendaryResistances, withRole} from '../fighter.js'
import {moraleFailures} from '../morale.js'
import {type Blow, blowOf, type Stand} from './blow.js'
import {type Arsenal, arsenalOf, type Pool} from './weapon.js'

/** How near a combatant wants to be to a kind of target, in feet. */
export interface Stance {
  isMelee: boolean
  /** Its reach or normal range. */
  wanted: number
  /** It holds its ground from this far. */
  farthest: number
}

/** What one troop's weapons do to another troop. */
export interface Matchup {
  /** By the weapon's index. */
  blows: Blow[]
  /** By the attacker's `situation`. `null` is for a target that it cannot harm. */
  stances: (Stance | null)[]
}

/** What all the combatants of one line of a side share. */
export class Troop implements Stand {
  readonly arsenal: Arsenal
  readonly space: number
  readonly bloodiedAt: number
  readonly hasPackTactics: boolean
  readonly regeneration: number
  readonly legendaryResistances: number
  /** The most enemies that one of its options or weapons can strike. */
  readonly mostStruck: number
  /** How many faces of a d20 fail its morale save, and what that costs. Nothing where it makes none. */
  readonly morale: {failures: number; failuresLed: number; loss: number} | undefined
  private readonly matchups: Matchup[] = []

  constructor(
    readonly fighter: Fighter,
    readonly formation: Formation | undefined,
    readonly side: number,
    /** Its place among all the troops of the battle. */
    readonly index: number
  ) {
    const {unit} = fighter
    this.arsenal = arsenalOf(fighter)
    this.mostStruck = Math.max(
      1,
      ...this.arsenal.actions.map(({picks}) => picks),
      ...this.arsenal.weapons.map(({aims, caught}) => aims * caught)
    )
    this.space = formation?.side ?? fighter.side
    this.bloodiedAt = bloodiedAt(fighter)
    this.hasPackTactics = withRole(fighter, 'pack tactics').length > 0
    this.regeneration = unit ? 0 : sum(withRole(fighter, 'regeneration').map(({regains}) => regains?.amount ?? 0))
    this.legendaryResistances = legendaryResistances(fighter)
    this.morale = unit?.traits.bloodied
      ? {failures: moraleFailures(unit, false), failuresLed: moraleFailures(unit, true), loss: moraleLoss(unit)}
      : undefined
  }

  against(target: Troop): Matchup {
    const known = this.matchups[target.index]
    if (known) return known
    const blows = this.arsenal.weapons.map(({move}) => blowOf(move, this.fighter, target))
    const matchup = {blows, stances: []}
    this.matchups[target.index] = matchup
    return matchup
  }
}

/** One creature or unit on the field. It is made once and reset for each fight, since there are many fights. */
export class Combatant {
  hp = 0
  /** Its place on the line, in feet. */
  position = 0
  /** What is left of its speed this turn, and how far it has come. */
  movement = 0
  moved = 0
  /** Whom it attacks. A platoon has one for each of its picks. */
  readonly targets: (Combatant | undefined)[] = [undefined]
  /** Beside whom it holds a place in melee. */
  engaged: Combatant | undefined
  /** How much of the room around it attackers hold, from 0 to 1, and how many they are. */
  crowding = 0
  attackers = 0
  /** The action that last picked it, so that none does so twice. */
  mark = 0
  /** Its place among its side's targets. */
  slot = 0
  readonly uses: number[]
  legendaryUses = 0
  legendaryResistances = 0
  canRegenerate = true
  hasExtraDamage = true
  leader: Combatant | undefined
  /** The unit that it leads. */
  led: Combatant | undefined

  constructor(readonly troop: Troop) {
    this.uses = troop.arsenal.pools.map(({size}) => size)
  }

  get isBloodied(): boolean {
    return this.hp <= this.troop.bloodiedAt
  }

  get isLed(): boolean {
    return this.leader !== undefined && this.leader.hp > 0
  }

  reset(position: number): void {
    const {fighter, arsenal, legendaryResistances} = this.troop
    this.hp = fighter.hp
    this.position = position
    for (let pick = 0; pick < this.targets.length; pick++) this.targets[pick] = undefined
    this.engaged = undefined
    this.crowding = 0
    this.attackers = 0
    for (let pool = 0; pool < this.uses.length; pool++) this.uses[pool] = arsenal.pools[pool]?.size ?? 0
    this.legendaryUses = fighter.legendaryUses
    this.legendaryResistances = legendaryResistances
    this.canRegenerate = true
  }

  /** One number for all that can change its best option in a fight: the uses it has left, and the enemies to strike. */
  situation(enemies: number): number {
    const {arsenal, mostStruck} = this.troop
    let situation = 0
    for (let pool = 0; pool < this.uses.length; pool++) {
      const {size} = arsenal.pools[pool] as Pool
      situation = situation * (size + 1) + size - (this.uses[pool] as number)
    }
    return situation * (mostStruck + 1) + Math.min(enemies, mostStruck)
  }

  gapTo(other: Combatant): number {
    return Math.abs(this.position - other.position)
  }

  /** Attackers stand in a ring around their target: eight Medium ones around a Medium one, twelve around a Large. */
  fitsBeside(target: Combatant): boolean {
    return this.engaged === target || target.crowding + this.shareOfRing(target) < 1.000_001
  }

  engage(target: Combatant | undefined): void {
    const earlier = this.engaged
    if (earlier === target) return
    if (earlier) {
      earlier.crowding -= this.shareOfRing(earlier)
      earlier.attackers--
    }
    if (target) {
      target.crowding += this.shareOfRing(target)
      target.attackers++
    }
    this.engaged = target
  }

  private shareOfRing(target: Combatant): number {
    return this.troop.space / (4 * (this.troop.space + target.troop.space))
  }
}
