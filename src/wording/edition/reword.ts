import type {Creature, Entry} from '../../model/creature.js'
import type {Edition} from '../../model/edition.js'
import {allEntries, mapEntryLists, splitUsage} from '../../model/entries.js'
import {escapePattern} from '../patterns.js'
import {attackIn2014, attackIn2024} from './attack.js'
import {rewordLegendaryOpening} from './openings.js'
import {saveIn2014} from './save-2014.js'
import {saveIn2024} from './save-2024.js'
import {spellsIn2014, spellsIn2024} from './spells.js'
import {termsIn2014, termsIn2024} from './terms.js'

// `(XP 18,000, or 20,000 in lair; PB +6)`
const worthInLair = /\(XP (?<xp>[\d,]+)(?<lair>, or [\d,]+ in lair); PB \+\d\)/

/**
 * A creature with its sentences in an edition's wording. Every figure and rider stays. Any creature can be put in the
 * words of 2024. Only the catalogue's are put back in those of 2014, so that by default an author's text prints as typed.
 */
export function reword(creature: Creature, edition: Edition): Creature {
  if (edition === 2014 && creature.wording !== 2024) return creature
  const names = allEntries(creature).map(({name}) => splitUsage(name).title)
  const attacks = creature.actions.map(({name}) => splitUsage(name).title).filter((name) => /^\p{Lu}/u.test(name))
  const change = (entry: Entry) => (edition === 2024 ? entryIn2024(entry, attacks) : entryIn2014(entry, names))
  const result = mapEntryLists(creature, (entries) => entries.map(change))
  const opening = creature.legendaryDescription
  if (opening) result.legendaryDescription = rewordLegendaryOpening(opening, edition)
  const challenge = creature.verbatim?.challenge
  if (challenge && edition === 2014) {
    result.verbatim = {...creature.verbatim, challenge: challenge.replace(worthInLair, '($<xp> XP$<lair>)')}
  }
  return result
}

function entryIn2024(entry: Entry, attacks: string[]): Entry {
  const name = entry.name.replace(/\bRecharges after\b/, 'Recharge after').replace(/(?<=\bCosts \d )Actions\b/i, 'Uses')
  const paragraphs = attackIn2024(entry.desc).split('\n\n').map(saveIn2024)
  const desc = termsIn2024(spellsIn2024(paragraphs.join('\n\n')))
  return {...entry, name, desc: attacks.reduce(nameAttack, desc)}
}

function entryIn2014(entry: Entry, names: string[]): Entry {
  const name = entry.name.replace(/\bRecharge after\b/, 'Recharges after')
  return {...entry, name, desc: termsIn2014(spellsIn2014(saveIn2014(attackIn2014(entry.desc))), names)}
}

/** 2024 calls for an attack by its name: `two Longsword attacks`, `one with its Bite`. */
function nameAttack(text: string, name: string): string {
  const typed = name.toLowerCase()
  if (!text.includes(typed)) return text
  const word = escapePattern(typed)
  return text.replace(
    new RegExp(String.raw`\b${word}(?= attacks?\b)|(?<=\bwith (?:its|his|her) )${word}(?=s?\b)`, 'g'),
    () => name
  )
}
