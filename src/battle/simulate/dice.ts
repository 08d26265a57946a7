import {xoroshiro128plus} from 'pure-rand/generator/xoroshiro128plus'
import type {Dice} from '../../model/dice.js'

export type Edge = -1 | 0 | 1

// A mob of thousands rolls thousands of dice a blow. So many are rolled, and their luck is scaled up to the whole.
const mostDiceRolled = 64

/** Dice from a seeded generator. Every step is exact arithmetic, so each engine rolls the same. */
export class Roller {
  private readonly generator

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed)
    // Neighbouring seeds start alike.
    this.generator.jump()
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 4_294_967_296
  }

  /** From 0 up to, but not including, `count`. */
  index(count: number): number {
    return (this.fraction() * count) | 0
  }

  die(sides: number): number {
    return this.index(sides) + 1
  }

  /** An edge of 1 is advantage, and −1 disadvantage. */
  d20(edge: Edge): number {
    const first = this.die(20)
    if (edge === 0) return first
    const second = this.die(20)
    return edge > 0 ? Math.max(first, second) : Math.min(first, second)
  }

  /** `times` multiplies the dice and not the bonus, as a critical hit does. */
  roll({count, sides, bonus}: Dice, times: number): number {
    const wanted = count * times
    const rolled = Math.min(wanted, mostDiceRolled)
    let total = 0
    for (let index = 0; index < rolled; index++) total += this.die(sides)
    if (rolled === wanted) return total + bonus
    const mean = (sides + 1) / 2
    const luck = (total - rolled * mean) * Math.sqrt(wanted / rolled)
    return Math.round(wanted * mean + luck) + bonus
  }
}
