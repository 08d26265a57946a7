import {sum} from '../../model/numbers.js'
import type {Move} from '../../model/spell.js'
import {type Fighter, usesKey} from '../fighter.js'
import {type Plan, plansOf} from '../plans.js'
import {moveDamage} from './move-damage.js'
import type {Weights} from './weights.js'

/** What a creature deals in an average one of its best first rounds, if everything lands. */
export interface Offense {
  damage: number
  /** Its attack bonus, or a DC less 8, averaged over that damage. */
  accuracy: number
  /** Each move's part of the damage. */
  parts: Map<Move, number>
}

export const roundsRated = 3
// A DC is 8 more than the attack bonus of the same creature.
const dcBase = 8

export function measureOffense(fighter: Fighter, weights: Weights): Offense {
  const tally = new Tally(fighter, weights)
  const harms = (move: Move) => tally.damageOf(move) > 0
  const actions = plansOf(fighter, 'actions', harms)
  const bonusActions = plansOf(fighter, 'bonusActions', harms)
  const legendaryActions = plansOf(fighter, 'legendaryActions', harms)
  // A reaction with damage of its own is counted as a retaliation.
  const counters = plansOf(fighter, 'reactions', harms).filter(({entry}) => entry.routines && !entry.role)
  for (let round = 0; round < roundsRated; round++) {
    tally.takeBest(actions, 1)
    tally.takeBest(bonusActions, 1)
    tally.takeBest(counters, 1, weights.situational)
    tally.takeLegendary(legendaryActions, fighter.legendaryUses)
    for (const move of fighter.moves) tally.addPassive(move)
    tally.recharge()
  }
  const {parts} = tally
  return {damage: sum([...parts.values()]), accuracy: tally.accuracy(), parts}
}

/** What the rounds so far have dealt and left. Chances stay as fractions, so that no die is rolled. */
class Tally {
  readonly parts = new Map<Move, number>()
  private readonly damages = new Map<Move, number>()
  private readonly spent = new Map<string, {move: Move; left: number}>()

  /** What cannot miss is as sure as the surest of the rest. */
  private readonly bestBonus: number

  constructor(
    private readonly fighter: Fighter,
    private readonly weights: Weights
  ) {
    this.bestBonus = Math.max(0, ...fighter.moves.map((move) => bonusOf(move) ?? 0))
  }

  accuracy(): number {
    const parts = [...this.parts]
    const weighted = parts.map(([move, damage]) => damage * (bonusOf(move) ?? this.bestBonus))
    return sum(weighted) / (sum([...this.parts.values()]) || 1)
  }

  damageOf(move: Move): number {
    const damage = this.damages.get(move) ?? moveDamage(move, this.fighter, this.weights)
    this.damages.set(move, damage)
    return damage
  }

  /** Takes the best plan for this share of a round, and the next best for as much of it as that one is spent. */
  takeBest(plans: Plan[], share: number, weight = 1): void {
    const best = bestBy(plans, (plan) => this.planThreat(plan))
    if (!best) return
    const taken = Math.min(share, this.chanceOf(best))
    this.carryOut(best, taken, weight)
    const others = plans.filter((plan) => plan !== best)
    if (taken < share) this.takeBest(others, share - taken, weight)
  }

  takeLegendary(plans: Plan[], uses: number): void {
    const affordable = plans.filter((plan) => costOf(plan) <= uses)
    const best = bestBy(affordable, (plan) => this.planThreat(plan) / costOf(plan))
    if (!best) return
    this.carryOut(best, this.chanceOf(best), this.weights.legendary)
    const others = best.entry.oncePerRound ? plans.filter(({entry}) => entry !== best.entry) : plans
    this.takeLegendary(others, uses - costOf(best))
  }

  addPassive(move: Move): void {
    const {role, spell} = move
    if (role === 'extra damage' || role === 'aura') this.use(move, 1, 1)
    else if (role === 'death burst') this.use(move, 1 / roundsRated, 1)
    else if (role === 'retaliation' || spell?.follows) this.use(move, 1, this.weights.situational)
  }

  recharge(): void {
    for (const stock of this.spent.values()) {
      const {uses} = stock.move
      if (uses && 'recharge' in uses) stock.left += ((1 - stock.left) * (7 - uses.recharge)) / 6
    }
  }

  private planThreat(plan: Plan): number {
    if (this.usesLeft(plan.entry) <= 0) return 0
    const threats = plan.steps.map(({count, choices}) => {
      const move = this.bestChoice(choices)
      return move ? Math.min(count, Math.ceil(this.usesLeft(move))) * this.threatOf(move) : 0
    })
    const ownThreat = plan.entry.routines ? this.threatOf(plan.entry) : 0
    return sum(threats) * this.worthOf(plan) + ownThreat
  }

  /** How surely a plan can be carried out: a breath may not have recharged. */
  private chanceOf({entry, steps}: Plan): number {
    const moves = steps.flatMap(({choices}) => this.bestChoice(choices) ?? [])
    return Math.min(1, ...[entry, ...moves].map((move) => this.usesLeft(move)))
  }

  private carryOut(plan: Plan, share: number, weight: number): void {
    for (const {count, choices} of plan.steps) {
      const move = this.bestChoice(choices)
      if (move) this.use(move, count * share, weight * this.worthOf(plan))
    }
    // An entry that calls for others may add damage of its own: a swallower's acid.
    if (plan.entry.routines) this.use(plan.entry, share, weight)
  }

  /** An entry that calls for others may ask for something first, such as a charge, unless they ask it themselves. */
  private worthOf({entry, steps, picks}: Plan): number {
    const isWeighed = steps.some(({choices}) => choices.some(({needs}) => needs))
    return entry.needs && !isWeighed ? picks * this.weights.situational : picks
  }

  private use(move: Move, times: number, weight: number): void {
    const used = Math.min(times, this.usesLeft(move))
    // A target that already burns or bleeds does so no faster for a second hit.
    const repeats = move.lingering ? Math.max(0, used - 1) : 0
    const repeated = repeats && repeats * moveDamage({...move, lingering: undefined}, this.fighter, this.weights)
    const damage = (weight * ((used - repeats) * this.damageOf(move) + repeated)) / roundsRated
    if (damage > 0) this.parts.set(move, (this.parts.get(move) ?? 0) + damage)
    this.spend(move, used)
  }

  private spend(move: Move, times: number): void {
    if (move.uses) this.spent.set(usesKey(move), {move, left: this.usesLeft(move) - times})
  }

  private usesLeft(move: Move): number {
    if (!move.uses) return Number.POSITIVE_INFINITY
    return this.spent.get(usesKey(move))?.left ?? ('perDay' in move.uses ? move.uses.perDay : 1)
  }

  private bestChoice(choices: Move[]): Move | undefined {
    return bestBy(choices, (move) => (this.usesLeft(move) > 0 ? this.threatOf(move) : 0))
  }

  /** Moves are chosen by their damage and their accuracy together. */
  private threatOf(move: Move): number {
    return this.damageOf(move) * Math.exp(this.weights.accuracy * (bonusOf(move) ?? this.bestBonus))
  }
}

function costOf({entry}: Plan): number {
  return entry.cost || 1
}

function bestBy<Item>(items: Item[], worthOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined
  let most = 0
  for (const item of items) {
    const worth = worthOf(item)
    if (worth <= most) continue
    best = item
    most = worth
  }
  return best
}

function bonusOf({attack, save}: Move): number | undefined {
  return attack?.toHit ?? (save && save.dc - dcBase)
}
