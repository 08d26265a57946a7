import {formatNumber} from '../../model/numbers.js'
import type {Battle} from '../data.js'
import type {Profile} from './profiles.js'
import {type Combatant, emptyGame, type Game, type Report, type Table} from './state.js'

/** More could not be played, and their history would not fit a browser's storage. */
const mostOnBoard = 200
const fullNote = ` The board holds ${mostOnBoard}, so the rest are left off.`

interface Placing {
  side: string
  count: number
  formation?: string
}

export function startBattle(table: Table, {title, sides}: Battle): Report {
  Object.assign(table.game, emptyGame(), {title})
  let isWhole = true
  for (const {name: side, forces} of sides) {
    for (const {profile: place, count, formation} of forces) {
      const profile = table.profiles.all[place]
      if (profile && enlist(table, profile, {side, count, formation}) < count) isWhole = false
    }
  }
  return {text: `Set up ${title}.${isWhole ? '' : fullNote}`}
}

export function startAfresh({game}: Table): Report {
  Object.assign(game, emptyGame())
  return {text: 'Cleared the board.'}
}

/** A unit brings its leader, unless its side has one. */
export function addProfile(table: Table, profile: Profile, placing: Placing): Report {
  const added = enlist(table, profile, placing)
  const leader = table.profiles.find(profile.leader)
  const isLed = table.game.combatants.some((each) => each.side === placing.side && each.profile === profile.leader)
  const bringsLeader = leader && !isLed && enlist(table, leader, {...placing, count: added}) > 0
  const who = added === 1 ? profile.name : `${formatNumber(added)} × ${profile.name}`
  return {text: `Added ${who}${bringsLeader ? ` with ${leader.name}` : ''}.${added < placing.count ? fullNote : ''}`}
}

/** Its player keeps its hit points. */
export function addCharacter({game}: Table, name: string, initiative: number, side: string): Report {
  join(game, {name, side, initiative, hp: 0, maxHp: 0})
  return {text: `Added ${name}.`}
}

export function remove(game: Game, combatant: Combatant): Report {
  const place = game.combatants.indexOf(combatant)
  // The next turn then goes to whoever would have followed it.
  if (game.turn === combatant.id) game.turn = game.combatants[place - 1]?.id
  game.combatants.splice(place, 1)
  return {text: `Removed ${combatant.name}.`}
}

export function setInitiative(game: Game, combatant: Combatant, initiative: number): Report {
  combatant.initiative = initiative
  putInOrder(game)
  return {text: `${combatant.name} has initiative ${formatNumber(initiative)}.`}
}

/** Those on the board, and always at least two. */
export function sidesOf({combatants}: Game): string[] {
  const sides = [...new Set(combatants.map(({side}) => side))].sort()
  return sides.length > 1 ? sides : [...new Set([...sides, 'Allies', 'Foes'])].sort()
}

/** Gives how many there was room for. Single creatures that come together share a roll for initiative. */
function enlist({game, roller}: Table, profile: Profile, {side, count, formation}: Placing): number {
  const room = Math.max(0, Math.min(count, mostOnBoard - game.combatants.length))
  const shared = roller.die(20)
  for (let copy = 0; copy < room; copy++) {
    join(game, {
      name: nextName(game, profile.name, count > 1),
      profile: profile.name,
      side,
      initiative: (profile.unit ? roller.die(20) : shared) + profile.initiative,
      hp: profile.hp,
      maxHp: profile.hp,
      formation: formation ?? profile.unit?.formations[0]?.id
    })
  }
  return room
}

function join(game: Game, newcomer: Omit<Combatant, 'id' | 'spent' | 'conditions'>): void {
  const id = Math.max(0, ...game.combatants.map((each) => each.id)) + 1
  game.combatants.push({...newcomer, id, spent: [], conditions: []})
  putInOrder(game)
}

function nextName({combatants}: Game, name: string, isOneOfMany: boolean): string {
  const names = new Set(combatants.map((each) => each.name))
  if (!isOneOfMany && !combatants.some(({profile}) => profile === name)) return name
  let number = names.has(name) ? 2 : 1
  while (names.has(`${name} ${number}`)) number++
  return `${name} ${number}`
}

function putInOrder({combatants}: Game): void {
  combatants.sort((one, other) => other.initiative - one.initiative || one.id - other.id)
}
