import type {CreatureChanges, Entry} from '../model/creature.js'
import type {HouseRules} from '../model/house-rules.js'
import type {Sheet, SheetEntry} from '../model/sheet.js'
import type {Formation, Step, Unit, UnitOptions, UnitTrait} from '../model/unit.js'
import type {Member} from './member.js'
import type {Turn} from './turn.js'

/** One way to make a unit. Each has a folder, and a line in `rule-sets.ts`. */
export interface Rules {
  /** The head count unless one is given, and the least that it may be. */
  usual: number
  fewest: number
  /** How its units take area damage, unless they ask otherwise. */
  area: Unit['area']
  /** The traits that all its units have. */
  traits(houseRules: HouseRules): UnitTrait[]
  /** What is wrong with these options under these rules, if anything. */
  objection?(options: UnitOptions): string | undefined
  draft(sheet: Sheet, muster: Muster): Draft
}

/** What a rule set works from, checked and with its defaults filled in. */
export interface Muster {
  /** With its mount, if it has one. */
  member: Member
  /** Only where the member is mounted. */
  rider?: Member
  count: number
  /** The count that damage and targets follow: the members, or their crews. */
  weapons: number
  /** The member's block as a unit takes it over. */
  inherited: Sheet
  /** What the member can do in a turn, without its spells. */
  turn: Turn
  multiattack: number | undefined
  area: Unit['area']
  overrides: CreatureChanges
  /** The hit points that the author typed, as a figure or as dice. */
  typedHp: number | undefined
  scale: {hp: number; damage: number}
  houseRules: HouseRules
}

/** A unit as a rule set gives it, before its traits are written and the author's own entries are laid over it. */
export interface Draft {
  block: Sheet & {hp: number}
  traits: UnitTrait[]
  memberHp: number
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
