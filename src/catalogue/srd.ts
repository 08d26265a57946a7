import * as data51 from '#generated/srd-5.1.js'
import * as data521 from '#generated/srd-5.2.1.js'
import type {Creature} from '../model/creature.js'
import type {Edition} from '../model/edition.js'
import type {Effect} from '../model/effect.js'
import type {Spell} from '../model/spell.js'

/** Published creatures, effects and spells. Each list is parsed when it is first asked for, and then shared. */
export interface Catalogue {
  /** What its licence asks of every work that takes from it. */
  notice: string
  creatures(): Creature[]
  effects(): Effect[]
  spells(): Spell[]
}

/** The notice of the SRD 5.1. */
export const srdNotice =
  'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC ' +
  'and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the ' +
  'Creative Commons Attribution 4.0 International License available at ' +
  'https://creativecommons.org/licenses/by/4.0/legalcode. The material has been changed: it was reformatted, and ' +
  'units and damage tables were computed from it.'

const notice521 =
  'This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, ' +
  'available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 ' +
  'International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. The material has been ' +
  'changed: it was reworded, and units and damage tables were computed from it.'

export const srds: Record<Edition, Catalogue> = {
  2014: toCatalogue(srdNotice, data51),
  2024: toCatalogue(notice521, data521)
}

/** Every creature of an edition's catalogue. The list is shared, so copy a creature before you change it. */
export function srdCreatures(edition: Edition = 2014): Creature[] {
  return srds[edition].creatures()
}

/** Every area spell of an edition's catalogue, then the breaths and other main areas of its creatures. */
export function srdEffects(edition: Edition = 2014): Effect[] {
  return srds[edition].effects()
}

function toCatalogue(notice: string, {creatures, effects, spells}: typeof data51): Catalogue {
  return {notice, creatures: parsedOnce(creatures), effects: parsedOnce(effects), spells: parsedOnce(spells)}
}

function parsedOnce<Item>(json: string): () => Item[] {
  let items: Item[] | undefined
  return () => {
    items ??= JSON.parse(json) as Item[]
    return items
  }
}
