import {creaturesJson, effectsJson} from '#generated/srd.js'
import type {Creature} from '../model/creature.js'
import type {Effect} from '../model/effect.js'

/** Published creatures and effects. Each list is parsed when it is first asked for, and then shared. */
export interface Catalogue {
  /** What its licence asks of every work that takes from it. */
  notice: string
  creatures(): Creature[]
  effects(): Effect[]
}

export const srdNotice =
  'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC ' +
  'and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the ' +
  'Creative Commons Attribution 4.0 International License available at ' +
  'https://creativecommons.org/licenses/by/4.0/legalcode. The material has been changed: it was reformatted, and ' +
  'units and damage tables were computed from it.'

export const srd51: Catalogue = {notice: srdNotice, creatures: srdCreatures, effects: srdEffects}

let creatures: Creature[] | undefined
let effects: Effect[] | undefined

/** Every creature of the SRD 5.1. The list is shared, so copy a creature before you change it. */
export function srdCreatures(): Creature[] {
  creatures ??= JSON.parse(creaturesJson) as Creature[]
  return creatures
}

/** Every area spell of the SRD 5.1, then every breath weapon. */
export function srdEffects(): Effect[] {
  effects ??= JSON.parse(effectsJson) as Effect[]
  return effects
}
