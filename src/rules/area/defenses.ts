import type {DamagePart, Impact} from '../../model/effect.js'
import type {Defenses} from '../../model/unit.js'

/** Whether a list of resistances, immunities or vulnerabilities applies to one part of an effect's damage. */
export function covers(types: string[], {type}: DamagePart, effect: Impact): boolean {
  return types.includes('all') || types.includes(type ?? '') || (isSpell(effect) && types.includes('spells'))
}

export function isImmuneToCondition(defenses: Defenses, effect: Impact): boolean {
  const [main] = effect.conditions
  const {conditionImmunities} = defenses
  if (isSpared(defenses, effect)) return true
  return main !== undefined && (conditionImmunities.includes(main) || conditionImmunities[0] === 'all')
}

/** Whether an effect passes over creatures of this type, as Sleep does the undead. */
export function isSpared({creatureType}: Defenses, {types, spares = []}: Impact): boolean {
  if (!creatureType) return false
  const isOfType = (type: string) => creatureType.includes(type)
  return spares.some(isOfType) || (types !== undefined && !types.some(isOfType))
}

export function dealsDamage({damage, unreadDamage = false}: Impact): boolean {
  return damage.length > 0 || unreadDamage
}

/** Whether it takes nobody out of a fight, as Faerie Fire and Silence do not. */
export function isHarmless(effect: Impact): boolean {
  const isMild = (condition: string) => condition === 'deafened' || condition === 'invisible'
  return !dealsDamage(effect) && !effect.cap && effect.conditions.every(isMild)
}

/** A breath is not magical. Every other effect is taken for a spell. */
export function isSpell(effect: Impact): boolean {
  return effect.creature === undefined
}
