import {ProblemError} from '../../diagnostics/problem.js'
import {formatNumber, sum} from '../../model/numbers.js'
import type {FindSpell} from '../../model/spell.js'
import {findFormation, membersLost} from '../../model/unit.js'
import {fighterOf} from '../fighter.js'
import {checkSides, type Force, isLeaderOf, type Side, withLeaders} from '../sides.js'
import {Combatant, Troop} from './combatant.js'
import {Roller} from './dice.js'
import {draw, Fight, mostRounds} from './fight.js'
import {notCounted} from './not-counted.js'

export interface BattleOptions {
  /** How far apart the sides start, in feet. 30 unless given. */
  distance?: number
  /** 10,000 unless given. */
  fights?: number
  /** 1 unless given. */
  seed?: number
}

/** `wins` and `draws` count fights. */
export interface BattleResult {
  fights: number
  distance: number
  draws: number
  /** The median, and the bounds of the middle 80%. */
  rounds: number
  fewestRounds: number
  mostRounds: number
  sides: SideResult[]
}

export interface SideResult {
  name: string
  wins: number
  forces: ForceResult[]
}

/** Losses are averages over all fights, for all `count` of them together. */
export interface ForceResult {
  name: string
  count: number
  formation?: string
  /** The creatures in it, a unit's members among them. */
  members: number
  membersLost: number
  hp: number
  hpLost: number
  notCounted: string[]
}

export const usualFights = 10_000
export const mostFights = 10_000_000
export const mostSeed = 2 ** 32 - 1
const farthestStart = 100_000
const usualDistance = 30
/** Fights times combatants between two looks at the clock and at Ctrl-C. */
const workAtOnce = 100_000

interface Line {
  force: Force
  troop: Troop
  combatants: Combatant[]
}

/** What the fights so far have come to, as plain figures. */
export interface Tally {
  played: number
  wins: [number, number]
  /** How many fights took each number of rounds. */
  lengths: number[]
  /** Of each line, over all fights. */
  losses: Losses[]
}

interface Losses {
  hp: number
  members: number
}

/** A battle under way. It is played in parts, so that a long one can show its progress and be stopped. */
export class Simulation {
  readonly fights: number
  readonly distance: number
  private readonly combatants: number
  tally: Tally
  private readonly seed: number
  private readonly lines: Line[] = []
  private readonly fight: Fight

  constructor(
    private readonly sides: [Side, Side],
    {distance = usualDistance, fights = usualFights, seed = 1}: BattleOptions,
    private readonly findSpell: FindSpell
  ) {
    const whole = sides.map(withLeaders)
    checkSides(whole)
    this.fights = checkRange('fights', fights, 1, mostFights)
    this.distance = checkRange('distance', distance, 0, farthestStart)
    this.seed = checkRange('seed', seed, 0, mostSeed)
    for (const [side, {forces}] of whole.entries()) {
      for (const force of forces) this.lines.push(this.lineOf(force, side))
    }
    for (const line of this.lines) this.appointLeaders(line)
    const combatants = this.lines.flatMap((line) => line.combatants)
    this.combatants = combatants.length
    this.fight = new Fight(combatants, distance, new Roller(this.seed))
    const losses = this.lines.map(() => ({hp: 0, members: 0}))
    this.tally = {played: 0, wins: [0, 0], lengths: new Array<number>(mostRounds + 1).fill(0), losses}
  }

  get isOver(): boolean {
    return this.tally.played === this.fights
  }

  /** Plays so many more fights, or as many as are left. */
  play(count = this.fights): this {
    const {tally} = this
    const end = Math.min(this.fights, tally.played + count)
    for (; tally.played < end; tally.played++) {
      const winner = this.fight.play()
      if (winner !== draw) tally.wins[winner === 0 ? 0 : 1]++
      ;(tally.lengths[this.fight.rounds] as number)++
      for (const line of this.lines) countLosses(line, tally.losses[line.troop.index] as Losses)
    }
    return this
  }

  /** Plays for a moment, and says how far it has come. */
  playPart(): string {
    this.play(Math.ceil(workAtOnce / this.combatants))
    const percent = 5 * Math.floor((20 * this.tally.played) / this.fights)
    return `Played ${percent}% of ${formatNumber(this.fights)} fights`
  }

  /** Whether one side has won every fight so far. */
  get isOneSided(): boolean {
    return this.tally.wins.includes(this.tally.played)
  }

  /** All that its tally follows from. */
  inputs(): string {
    const lines = this.lines.map(({troop: {fighter, formation, side}, combatants}) => [
      side,
      combatants.map(({led}) => led?.troop.index),
      formation,
      fighter
    ])
    return JSON.stringify([this.fights, this.distance, this.seed, lines])
  }

  result(): BattleResult {
    const {played, wins} = this.tally
    return {
      fights: played,
      distance: this.distance,
      draws: played - sum(wins),
      rounds: this.roundsAt(0.5),
      fewestRounds: this.roundsAt(0.1),
      mostRounds: this.roundsAt(0.9),
      sides: this.sides.map(({name}, side) => ({
        name,
        wins: wins[side] ?? 0,
        forces: this.lines.filter(({troop}) => troop.side === side).map((line) => this.resultOf(line))
      }))
    }
  }

  private lineOf(force: Force, side: number): Line {
    const fighter = fighterOf(force.subject, this.findSpell)
    const formation = fighter.unit && findFormation(fighter.unit, force.formation)
    const troop = new Troop(fighter, formation, side, this.lines.length)
    const combatants = Array.from({length: force.count ?? 1}, () => new Combatant(troop))
    return {force, troop, combatants}
  }

  /** One leader to a unit, for as long as there are any. */
  private appointLeaders({force, troop, combatants}: Line): void {
    const leaders = this.lines
      .filter((line) => line.troop.side === troop.side && isLeaderOf(line.force.subject, force.subject))
      .flatMap((line) => line.combatants.filter(({led}) => !led))
    for (const [index, leader] of leaders.slice(0, combatants.length).entries()) {
      leader.led = combatants[index]
      if (leader.led) leader.led.leader = leader
    }
  }

  private roundsAt(share: number): number {
    let seen = 0
    return this.tally.lengths.findIndex((fights) => {
      seen += fights
      return seen >= share * this.tally.played
    })
  }

  private resultOf({troop, combatants: {length: count}}: Line): ForceResult {
    const lost = this.tally.losses[troop.index] as Losses
    const {name, hp, unit} = troop.fighter
    const enemies = this.lines.map((line) => line.troop).filter(({side}) => side !== troop.side)
    return {
      name,
      count,
      formation: troop.formation?.name,
      members: count * (unit?.count ?? 1),
      membersLost: lost.members / this.tally.played,
      hp: count * hp,
      hpLost: lost.hp / this.tally.played,
      notCounted: notCounted(troop, enemies, this.findSpell)
    }
  }
}

function countLosses(line: Line, losses: Losses): void {
  const {hp, unit} = line.troop.fighter
  for (const combatant of line.combatants) {
    const lost = hp - combatant.hp
    losses.hp += lost
    if (unit) losses.members += membersLost(unit, lost)
    else if (lost === hp) losses.members++
  }
}

function checkRange(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value
  const found = Number.isFinite(value) ? formatNumber(value) : value
  const message = `Unexpected ${name} of ${found}, expected a whole number from ${least} to ${formatNumber(most)}.`
  throw new ProblemError(value > most ? 'limit-exceeded' : 'invalid-value', message)
}
