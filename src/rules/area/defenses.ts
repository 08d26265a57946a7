import type {DamagePart, Effect} from '../../model/effect.js'
import type {Defenses} from '../../model/unit.js'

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
