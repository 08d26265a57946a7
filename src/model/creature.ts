import {nameKey} from '../diagnostics/name-key.js'
import type {Attack} from './attack.js'
import {average, type Dice} from './dice.js'
import {modifier} from './numbers.js'

export const sizes = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'] as const
export type Size = (typeof sizes)[number]

/** The side of one creature's space, in feet. */
export const creatureSides: Record<Size, number> = {Tiny: 2.5, Small: 5, Medium: 5, Large: 10, Huge: 15, Gargantuan: 20}

export const abilities = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export type Ability = (typeof abilities)[number]

export const entryLists = ['traits', 'actions', 'bonusActions', 'reactions', 'legendaryActions'] as const
export type EntryList = (typeof entryLists)[number]

/** A trait or an action. The prose is what prints, and `readActions` gives what it says as data. */
export interface Entry {
  /** With its usage, as printed: `Fire Breath (Recharge 5–6)`. Empty for a paragraph that has no name. */
  name: string
  /** Inline Markdown, with a blank line between paragraphs. `Hit:` and attack labels carry no emphasis. */
  desc: string
  /** An attack that was typed as figures. It opens `desc` too, and is not read from there. */
  attack?: Attack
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
  /** The measured rating, where it prints beside a rule's rating that would mislead. */
  playsAs?: number
  /** Only where the author typed one. Otherwise it follows from the rating. */
  xp?: number
  /** Only where it should print. */
  proficiencyBonus?: number
  legendaryDescription?: string
  /** Marks a creature of the 2024 catalogue, whose sentences are ours to put in the words of 2014. */
  wording?: 2024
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

export function emptyCreature(name: string): Creature {
  return {name, saves: {}, skills: {}, traits: [], actions: [], bonusActions: [], reactions: [], legendaryActions: []}
}

/** As given, or the average of its hit dice. */
export function hitPointsOf({hp, hitDice}: Partial<Creature>): number | undefined {
  return hp ?? (hitDice && average(hitDice))
}

/** A block with no scores counts as having 10 in each. */
export function abilityModifier({scores}: Pick<Creature, 'scores'>, ability: Ability): number {
  return modifier(scores?.[ability] ?? 10)
}

export function saveModifier(creature: Pick<Creature, 'saves' | 'scores'>, ability: Ability): number {
  return creature.saves[ability] ?? abilityModifier(creature, ability)
}

/** As given, or 10 + the Perception bonus, or else 10 + the Wisdom modifier. */
export function passivePerception(creature: Creature): number {
  return creature.passivePerception ?? 10 + perceptionBonus(creature)
}

export function perceptionBonus(creature: Creature): number {
  return listedPerception(creature) ?? abilityModifier(creature, 'wis')
}

export function listedPerception({skills}: Pick<Creature, 'skills'>): number | undefined {
  return Object.entries(skills).find(([skill]) => nameKey(skill) === 'perception')?.[1]
}
