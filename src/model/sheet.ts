import type {Action} from './action.js'
import {type Creature, type Entry, type EntryList, entryLists} from './creature.js'
import type {Dice} from './dice.js'
import type {DamagePart} from './effect.js'

/** A creature on its way to being a unit. The rules change each entry's figures, and its prose to match. */
export type Sheet = Omit<Creature, EntryList> & Record<EntryList, SheetEntry[]>

export interface SheetEntry extends Entry {
  /** One set, or one for each choice that the entry lists. */
  figures: Figures[]
}

export type Figures = Omit<Action, 'name' | 'desc' | 'list'>

/** What becomes of one roll of damage. */
export type Scale = (dice: Dice) => Dice

export function mapSheet(sheet: Sheet, change: (entry: SheetEntry) => SheetEntry): Sheet {
  const result = {...sheet}
  for (const list of entryLists) result[list] = sheet[list].map(change)
  return result
}

/** The parts of an action that hold damage, with every roll changed. */
export function scaledDamage({attack, save, damage, lingering, occasional}: Figures, scale: Scale): Figures {
  const change = (parts: DamagePart[]) => parts.map((part) => ({...part, dice: scale(part.dice)}))
  const result: Figures = {}
  if (attack) result.attack = {...attack, damage: change(attack.damage)}
  if (save) result.save = {...save, damage: change(save.damage)}
  if (damage) result.damage = change(damage)
  if (lingering) result.lingering = change(lingering)
  if (occasional) result.occasional = change(occasional)
  return result
}
