import {nameKey} from '../diagnostics/name-key.js'
import {capitalize} from '../diagnostics/words.js'
import {type Ability, abilities, type EntryList, type Size, sizes} from '../model/creature.js'

export const abilityNames: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma'
}

const skillsByAbility = {
  str: ['Athletics'],
  dex: ['Acrobatics', 'Sleight of Hand', 'Stealth'],
  con: [],
  int: ['Arcana', 'History', 'Investigation', 'Nature', 'Religion'],
  wis: ['Animal Handling', 'Insight', 'Medicine', 'Perception', 'Survival'],
  cha: ['Deception', 'Intimidation', 'Performance', 'Persuasion']
}
export const skillAbilities = new Map(
  abilities.flatMap((ability) => skillsByAbility[ability].map((skill) => [skill, ability] as const))
)

export const creatureTypes =
  'aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead'.split(
    ' '
  )

export const damageTypes =
  'acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder'.split(' ')

export const physical = ['bludgeoning', 'piercing', 'slashing']

export const conditionNames = (
  'blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned ' +
  'prone restrained stunned unconscious'
).split(' ')

export const sectionTitles: Record<EntryList, string> = {
  traits: 'Traits',
  actions: 'Actions',
  bonusActions: 'Bonus Actions',
  reactions: 'Reactions',
  legendaryActions: 'Legendary Actions'
}

/** The key of each list in Fantasy Statblocks, which is also ours. */
export const listKeys = {
  traits: 'traits',
  actions: 'actions',
  bonusActions: 'bonus_actions',
  reactions: 'reactions',
  legendaryActions: 'legendary_actions'
} as const

/** The same for the fields that are plain text. */
export const textKeys = {
  type: 'type',
  subtype: 'subtype',
  alignment: 'alignment',
  acClass: 'ac_class',
  speed: 'speed',
  damageVulnerabilities: 'damage_vulnerabilities',
  damageResistances: 'damage_resistances',
  damageImmunities: 'damage_immunities',
  conditionImmunities: 'condition_immunities',
  senses: 'senses',
  languages: 'languages',
  legendaryDescription: 'legendary_description'
} as const

/** `DEX` or `Dexterity` */
export function findAbility(word: string): Ability | undefined {
  const key = nameKey(word).replace(/\.$/, '')
  return abilities.find((ability) => ability === key || nameKey(abilityNames[ability]) === key)
}

export function findSize(word: string): Size | undefined {
  return sizes.find((size) => nameKey(size) === nameKey(word))
}

/** A standard skill as it prints. A book's own skill keeps its spelling. */
export function skillName(word: string): string {
  const key = nameKey(word)
  return [...skillAbilities.keys()].find((name) => nameKey(name) === key) ?? capitalize(word.trim())
}

/** The 2024 layout has one line for both kinds of immunity, told apart by their first word. */
export function isConditionList(text: string): boolean {
  return conditionNames.includes(/^[a-z]*/.exec(text.trim().toLowerCase())?.[0] ?? '')
}
