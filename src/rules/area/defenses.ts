import type {Creature} from '../../model/creature.js'
import type {DamagePart, Effect} from '../../model/effect.js'
import {damageTypes} from '../../wording/vocabulary.js'

/** What protects a creature from area effects. The lists hold damage types, `spells` or `all`. */
export interface Defenses {
  resistances: string[]
  immunities: string[]
  vulnerabilities: string[]
  conditionImmunities: string[]
  magicResistance: boolean
  evasion: boolean
  massResistance: boolean
}

const physical = ['bludgeoning', 'piercing', 'slashing']

export function readDefenses(creature: Creature): Defenses {
  // By their words as well as their names, since a book can rename a trait.
  const hasTrait = (name: RegExp, words: RegExp) =>
    creature.traits.some((trait) => name.test(trait.name) || words.test(trait.desc))
  return {
    resistances: readTypes(creature.damageResistances),
    immunities: readTypes(creature.damageImmunities),
    vulnerabilities: readTypes(creature.damageVulnerabilities),
    conditionImmunities: creature.conditionImmunities?.toLowerCase().match(/[a-z]+/g) ?? [],
    magicResistance: hasTrait(/^magic resistance/i, /advantage on saving throws against spells and/i),
    evasion: hasTrait(/^evasion/i, /Dexterity saving throw to take only half damage/i),
    massResistance: hasTrait(/^mass resistance/i, /^Unless an effect can take in/)
  }
}

/** Whether a list of resistances, immunities or vulnerabilities applies to one part of an effect's damage. */
export function covers(types: string[], {type}: DamagePart, effect: Effect): boolean {
  return types.includes('all') || types.includes(type ?? '') || (isSpell(effect) && types.includes('spells'))
}

export function isImmuneToCondition({conditionImmunities}: Defenses, {conditions: [main]}: Effect): boolean {
  return main !== undefined && (conditionImmunities.includes(main) || conditionImmunities[0] === 'all')
}

/** A breath is not magical. Every other effect is taken for a spell. */
export function isSpell(effect: Effect): boolean {
  return effect.creature === undefined
}

function readTypes(line = ''): string[] {
  return line
    .toLowerCase()
    .split(';')
    .flatMap((clause) => {
      const [kept = '', exceptions] = clause.split(/\b(?:except|but|other than)\b/)
      const named = damageTypes.filter((type) => kept.includes(type))
      const isLimited = /non[-\s]?magic|\b(?:weapons?|attacks?)\b/.test(clause)
      // "Cold, bludgeoning, and piercing from nonmagical attacks" limits only the damage that weapons do.
      if (isLimited)
        return named.some((type) => physical.includes(type)) ? named.filter((type) => !physical.includes(type)) : []
      if (/^\s?all\b/.test(kept) && named.length === 0)
        return exceptions ? damageTypes.filter((type) => !exceptions.includes(type)) : ['all']
      return /\bdamage from spells\b/.test(kept) && named.length === 0 ? ['spells'] : named
    })
}
