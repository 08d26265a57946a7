import {nameKey} from '../diagnostics/name-key.js'
import type {Problem} from '../diagnostics/problem.js'
import {type Creature, type CreatureChanges, emptyCreature} from '../model/creature.js'
import {applyChanges} from '../rules/changes.js'

/** A creature as a bestiary gives it: whole, or as changes to a base. */
export interface Definition {
  name: string
  base?: string
  changes: CreatureChanges
  line: number
}

export interface Bestiary {
  definitions: Definition[]
  problems: Problem[]
}

export function toCreature(definition: Definition, findBase: (name: string) => Creature): Creature {
  const start = definition.base ? findBase(definition.base) : emptyCreature(definition.name)
  return {...applyChanges(start, definition.changes), name: ownName(definition) || start.name}
}

/** Empty where it only shows another creature (`monster: Goblin`), and must not become a second of that name. */
export function ownName({name = '', base = ''}: Partial<Definition> = {}): string {
  return nameKey(name) === nameKey(base) ? '' : name
}
