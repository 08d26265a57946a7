import type {Creature, CreatureChanges, Entry} from '../model/creature.js'
import {entryKey} from '../model/entries.js'
import type {HouseRules} from '../model/house-rules.js'
import type {Formation, Step} from '../model/unit.js'
import type {Member} from './member.js'

/** What a rule set works from, checked and with its defaults filled in. */
export interface Muster {
  member: Member
  count: number
  multiattack: number
  area: 'save' | 'platoon'
  overrides: CreatureChanges
  /** The hit points that the author typed, as a figure or as dice. */
  typedHp: number | undefined
  houseRules: HouseRules
}

/** A unit as a rule set gives it, before the author's own entries are laid over it. */
export interface Draft {
  block: Creature & {hp: number}
  side: number
  formations: Formation[]
  /** The member's name for each action that the rules renamed, to the unit's. */
  renamed: Map<string, string>
  working: Step[]
}

/** Spells stay as one member's, even where a block lists them as an action. */
export function isSpellcasting({name}: Entry): boolean {
  return entryKey(name).includes('spellcasting')
}
