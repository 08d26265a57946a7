import type {Dice} from './dice.js'

export const sizes = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'] as const
export type Size = (typeof sizes)[number]

export const abilities = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export type Ability = (typeof abilities)[number]

export const entryLists = ['traits', 'actions', 'bonusActions', 'reactions', 'legendaryActions'] as const
export type EntryList = (typeof entryLists)[number]

/** A trait or an action. Attacks live in the prose, so that no rider is lost on the way to a unit. */
export interface Entry {
  /** With its usage, as printed: `Fire Breath (Recharge 5–6)`. Empty for a paragraph that has no name. */
  name: string
  /** Inline Markdown, with a blank line between paragraphs. `Hit:` and attack labels carry no emphasis. */
  desc: string
}

/** What a stat block says. Figures are optional because an incomplete block still prints. */
export interface Creature extends Record<EntryList, Entry[]> {
  name: string
  size?: Size
  /** `humanoid`, `swarm of Tiny beasts` */
  type?: string
  subtype?: string
  alignment?: string
  ac?: number
  /** What stands in brackets after the AC: `ring mail, shield`. */
  acClass?: string
  initiative?: number
  hp?: number
  hitDice?: Dice
  /** `30 ft., fly 60 ft. (hover)` */
  speed?: string
  scores?: Record<Ability, number>
  saves: Partial<Record<Ability, number>>
  /** By printed name: `{Perception: 5, 'Sleight of Hand': 4}`. */
  skills: Record<string, number>
  damageVulnerabilities?: string
  damageResistances?: string
  damageImmunities?: string
  conditionImmunities?: string
  /** Without passive Perception. */
  senses?: string
  passivePerception?: number
  languages?: string
  /** 0, 0.125, 0.25, 0.5, then 1 to 30. */
  cr?: number
  /** Only where the author typed one. Otherwise it follows from the rating. */
  xp?: number
  /** Only where it should print. */
  proficiencyBonus?: number
  legendaryDescription?: string
  /** Lines that say more than their figures do (`175 (10d20 + 70) per player`). They print in their place. */
  verbatim?: Partial<Record<VerbatimLine, string>>
  /** Labelled lines outside the standard set: `Habitat`, `Gear`, a unit's `Members`. */
  extraLines?: {label: string; text: string}[]
  /** Headed sections outside the standard set: `Lair Actions`. */
  extraSections?: {title: string; entries: Entry[]}[]
}

export type VerbatimLine = 'type' | 'ac' | 'initiative' | 'hp' | 'saves' | 'skills' | 'challenge'

/** What an author types over a creature. Lists merge by name; `remove` and `rename` name entries. */
export interface CreatureChanges extends Partial<Creature> {
  remove?: string[]
  rename?: Record<string, string>
}
