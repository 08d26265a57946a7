import type {CreatureChanges, Entry} from '../model/creature.js'
import type {HouseRules} from '../model/house-rules.js'
import type {Sheet, SheetEntry} from '../model/sheet.js'
import type {Formation, Step, Unit, UnitOptions, UnitTrait} from '../model/unit.js'
import type {Member} from './member.js'

/** One way to make a unit. Each has a folder, and a line in `create-unit.ts`. */
export interface Rules {
  /** The head count unless one is given, and the least that it may be. */
  usual: number
  fewest: number
  /** How its units take area damage, unless they ask otherwise. */
  area: Unit['area']
  /** What is wrong with these options under these rules, if anything. */
  objection?(options: UnitOptions): string | undefined
  draft(sheet: Sheet, muster: Muster): Draft
}

/** What a rule set works from, checked and with its defaults filled in. */
export interface Muster {
  member: Member
  count: number
  multiattack: number
  area: Unit['area']
  overrides: CreatureChanges
  /** The hit points that the author typed, as a figure or as dice. */
  typedHp: number | undefined
  houseRules: HouseRules
}

/** A unit as a rule set gives it, before its traits are written and the author's own entries are laid over it. */
export interface Draft {
  block: Sheet & {hp: number}
  traits: UnitTrait[]
  side: number
  formations: Formation[]
  /** The member's name for each action that the rules renamed, to the unit's. */
  renamed: Map<string, string>
  working: Step[]
}

/** An entry that the rules add, which has no figures to be read from it. */
export function plainEntry(entry: Entry): SheetEntry {
  return {...entry, figures: [{}]}
}

/** A Multiattack that the rules add. Its choices are filled in once the author's own attacks are known. */
export function multiattackEntry(entry: Entry, count: number, targets?: number): SheetEntry {
  return {...entry, figures: [{routines: [[{count, choices: []}]], targets}]}
}
