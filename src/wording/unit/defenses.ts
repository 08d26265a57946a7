import type {Creature, Entry} from '../../model/creature.js'
import type {Defenses} from '../../model/unit.js'
import {damageTypes, physical} from '../vocabulary.js'

/** Mass Resistance is for the rules to give. */
export function readDefenses(creature: Creature): Defenses {
  return {
    resistances: readTypes(resistanceLine(creature)),
    immunities: readTypes(immunityLine(creature)),
    vulnerabilities: readTypes(creature.damageVulnerabilities),
    conditionImmunities: creature.conditionImmunities?.toLowerCase().match(/[a-z]+/g) ?? [],
    magicResistance: creature.traits.some(isMagicResistance),
    evasion: creature.traits.some(isEvasion),
    massResistance: false
  }
}

/** Whether a trait is one that `readDefenses` takes in. */
export function isDefense(trait: Entry): boolean {
  return isMagicResistance(trait) || isEvasion(trait)
}

/** The same defenses, against a weapon that is not magical. */
export function againstWeapons(defenses: Defenses, creature: Creature): Defenses {
  return {
    ...defenses,
    resistances: [...defenses.resistances, ...readWeaponTypes(resistanceLine(creature))],
    immunities: [...defenses.immunities, ...readWeaponTypes(immunityLine(creature))]
  }
}

function resistanceLine({damageResistances, traits}: Creature): string {
  return withNamedTraits(damageResistances, traits, /\bresistant to ([^.]*)/)
}

function immunityLine({damageImmunities, traits}: Creature): string {
  return withNamedTraits(damageImmunities, traits, /\bimmune to ([^.]*)/)
}

/** A line may only name the trait that lists its types: `acid, Demonic Resilience`. */
function withNamedTraits(line: string | undefined, traits: Entry[], listing: RegExp): string {
  if (!line) return ''
  const named = traits.filter(({name}) => name !== '' && line.includes(name))
  return [line, ...named.map(({desc}) => listing.exec(desc)?.[1]?.replace('poisoned', ''))].join(';')
}

// By their words as well as their names, since a book can rename a trait.
function isMagicResistance({name, desc}: Entry): boolean {
  return /^magic resistance/i.test(name) || /advantage on sav(?:es|ing throws) against spells (?:and|or) /i.test(desc)
}

function isEvasion({name, desc}: Entry): boolean {
  return /^evasion/i.test(name) || /Dexterity saving throw to take only half damage/i.test(desc)
}

// `bludgeoning, piercing, and slashing from nonmagical attacks`, or `damage from nonmagical weapons`
function readWeaponTypes(line: string): string[] {
  const clauses = line.toLowerCase().split(';')
  const clause = clauses.find((each) => /non[-\s]?magic/.test(each))
  if (!clause) return []
  const named = physical.filter((type) => clause.includes(type))
  return named.length > 0 ? named : physical
}

function readTypes(line = ''): string[] {
  return line.toLowerCase().split(';').flatMap(readClause)
}

function readClause(clause: string): string[] {
  const [kept = '', exceptions] = clause.split(/\b(?:except|but|other than)\b/)
  const named = damageTypes.filter((type) => kept.includes(type))
  if (/non[-\s]?magic|\b(?:weapons?|attacks?)\b/.test(clause)) {
    // "Cold, bludgeoning, and piercing from nonmagical attacks" limits only the damage that weapons do.
    const others = named.filter((type) => !physical.includes(type))
    return others.length < named.length ? others : []
  }
  if (named.length > 0) return named
  if (/^\s?all\b/.test(kept)) return exceptions ? damageTypes.filter((type) => !exceptions.includes(type)) : ['all']
  return /\bdamage from spells\b/.test(kept) ? ['spells'] : []
}
