import {nameKey} from '../diagnostics/name-key.js'
import type {Problem} from '../diagnostics/problem.js'
import {type Creature, type CreatureChanges, emptyCreature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import {applyChanges} from '../rules/changes.js'

/** A creature as a bestiary gives it: whole, or as changes to a base. */
export interface Definition {
  name: string
  base?: string
  changes: CreatureChanges
  line: number
  /** Makes it, where its format inherits by rules of its own. This runs only if the book uses the creature. */
  derive?(originals: Originals, warn: Warn): Creature
}

export interface Bestiary {
  definitions: Definition[]
  problems: Problem[]
}

/** What a definition can build on. A book's library is one. */
export interface Originals {
  creature(name: string): Creature
  creatures: {find(name: string): Creature | undefined}
  bestiary: {find(name: string): Creature | undefined}
  catalogues: {creature(name: string, edition?: Edition): Creature | undefined}
}

export type Warn = (problem: Problem) => void

export function toCreature(definition: Definition, originals: Originals, warn: Warn): Creature {
  const {name, base, changes, derive} = definition
  const start = () => (base ? originals.creature(base) : emptyCreature(name))
  const made = derive ? derive(originals, warn) : applyChanges(start(), changes)
  return {...made, name: ownName(definition) || start().name}
}

/** Empty where it only shows another creature (`monster: Goblin`), and must not become a second of that name. */
export function ownName({name = '', base = ''}: Partial<Definition> = {}): string {
  return nameKey(name) === nameKey(base) ? '' : name
}
