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

export function toCreature({name, base, changes}: Definition, findBase: (name: string) => Creature): Creature {
  return {...applyChanges(base ? findBase(base) : emptyCreature(name), changes), name}
}
