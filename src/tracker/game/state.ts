import type {Roller} from '../../battle/simulate/dice.js'
import {clamp, formatNumber} from '../../model/numbers.js'
import {bloodiedAt, type Defenses} from '../../model/unit.js'
import type {PlayData} from '../data.js'
import type {Profiles} from './profiles.js'

/** A battle at one moment. It is stored as it is, so a change to it needs a new version in `storage.ts`. */
export interface Game {
  title: string
  /** 0 until the first turn. */
  round: number
  /** The id of the combatant whose turn it is. */
  turn?: number
  /** In the order of their turns. */
  combatants: Combatant[]
}

export interface Combatant {
  id: number
  name: string
  /** Its name in the book. A character has none. */
  profile?: string
  side: string
  initiative: number
  hp: number
  /** 0 where the board does not count its hit points. */
  maxHp: number
  formation?: string
  /** The key of a limited use, once for each that is spent. */
  spent: string[]
  conditions: string[]
  isMoraleDue?: boolean
}

/** What a change did, in a line and then in full. */
export interface Report {
  text: string
  details?: string[]
}

/** What a change works with. It may edit the game, which is a copy. */
export interface Table {
  game: Game
  data: PlayData
  profiles: Profiles
  roller: Roller
}

export function emptyGame(): Game {
  return {title: '', round: 0, turn: undefined, combatants: []}
}

export function combatantOf({combatants}: Game, id: number | undefined): Combatant | undefined {
  return combatants.find((combatant) => combatant.id === id)
}

export function hasFallen({hp, maxHp}: Combatant): boolean {
  return maxHp > 0 && hp === 0
}

export function isBloodied({hp, maxHp}: Combatant): boolean {
  return hp > 0 && hp <= bloodiedAt({hp: maxHp})
}

/** Its defenses as they stand: a leader helps only while it is on its feet. */
export function defensesOf(combatant: Combatant, {game, profiles}: Table): Defenses {
  const {defenses, leader} = profiles.of(combatant)
  const leads = (other: Combatant) =>
    other.profile === leader &&
    other.side === combatant.side &&
    other.hp > 0 &&
    !other.conditions.includes('unconscious')
  return leader && game.combatants.some(leads) ? defenses : {...defenses, leaderBonus: undefined}
}

/** Gives the words for it: `Pikes takes 240 (260 left)`. */
export function wound(combatant: Combatant, damage: number): string {
  setHitPoints(combatant, combatant.hp - damage)
  const left = hasFallen(combatant) ? 'and falls' : `(${formatNumber(combatant.hp)} left)`
  return `${combatant.name} takes ${formatNumber(damage)} ${left}`
}

export function setHitPoints(combatant: Combatant, hp: number): void {
  combatant.hp = clamp(hp, 0, combatant.maxHp)
  if (!isBloodied(combatant)) combatant.isMoraleDue = undefined
}

export function impose(combatant: Combatant, condition: string): void {
  if (!combatant.conditions.includes(condition)) combatant.conditions.push(condition)
}
