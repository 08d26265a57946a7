import {formatNumber} from '../../model/numbers.js'
import type {Step} from './history.js'
import type {Profile, Profiles} from './profiles.js'
import type {Combatant} from './state.js'

const version = 1
const stepsKept = 40

interface Saved {
  version: number
  /** The name and the likeness of all that the book had, by which a later build tells what was renamed. */
  known: [name: string, likeness: string][]
  steps: Step[]
}

// A preview may not use storage, and runs this script again after each edit. Its window outlives that.
const inMemory = globalThis as {musterbookBattle?: string}

export function storageKey(book: string): string {
  return `musterbook battle: ${book}`
}

/** Gives whether the battle will outlast the page. */
export function save(book: string, steps: Step[], profiles: Profiles): boolean {
  const known = profiles.all.map(({name, likeness}): Saved['known'][number] => [name, likeness])
  const text = JSON.stringify({version, known, steps: steps.slice(-stepsKept)} satisfies Saved)
  try {
    localStorage.setItem(storageKey(book), text)
    inMemory.musterbookBattle = undefined
    return true
  } catch {
    inMemory.musterbookBattle = text
    return false
  }
}

/** The saved battle, fitted to the book as it is now. `notes` say what that changed. */
export function load(book: string, profiles: Profiles): {steps?: Step[]; notes: string[]} {
  const text = inMemory.musterbookBattle ?? stored(book)
  if (!text) return {notes: []}
  try {
    const saved: Saved = JSON.parse(text)
    if (saved.version > version) {
      return {notes: ['A newer copy of this book saved a battle. Open that copy to go on: playing here replaces it.']}
    }
    const fitted = saved.steps.map(({game}) => game.combatants.flatMap((each) => fit(each, saved, profiles)))
    if (fitted.length > 0) return {steps: saved.steps, notes: [...new Set(fitted.at(-1))]}
  } catch {
    // Whatever is wrong with it, the board must still open.
  }
  return {notes: ['The saved battle could not be read.']}
}

function stored(book: string): string | null {
  try {
    return localStorage.getItem(storageKey(book))
  } catch {
    return null
  }
}

/** Gives a note for each change. */
function fit(combatant: Combatant, saved: Saved, profiles: Profiles): string[] {
  const {name, profile: was, hp, maxHp, spent, conditions} = combatant
  if (![hp, maxHp, combatant.initiative].every(Number.isFinite) || ![spent, conditions].every(Array.isArray)) {
    throw new TypeError('Not a combatant')
  }
  if (was === undefined) return []
  const profile = profiles.find(was) ?? renamed(was, saved, profiles)
  if (!profile) return [`${was} is no longer in the book, so only its hit points are kept.`]

  const notes: string[] = []
  if (profile.name !== was) {
    combatant.profile = profile.name
    combatant.name = profile.name + name.slice(was.length)
    notes.push(`${was} is now ${profile.name}.`)
  }
  if (profile.hp !== maxHp) {
    combatant.hp = hp > 0 ? Math.max(1, Math.floor((hp * profile.hp) / maxHp)) : 0
    if (maxHp === 0) combatant.hp = profile.hp
    combatant.maxHp = profile.hp
    notes.push(`${profile.name} now has ${formatNumber(profile.hp)} hit points, and keeps the same share of them.`)
  }
  const formations = profile.unit?.formations ?? []
  if (!formations.some(({id}) => id === combatant.formation)) combatant.formation = formations[0]?.id
  return notes
}

// A name is taken for the old one's only if it is new to the book, and no other new one is as like it.
function renamed(was: string, {known}: Saved, profiles: Profiles): Profile | undefined {
  const before = new Map(known)
  const alike = profiles.all.filter(({name, likeness}) => !before.has(name) && likeness === before.get(was))
  return alike.length === 1 ? alike[0] : undefined
}
