import {experience} from '../../model/challenge.js'
import {abilities, type Creature, type Entry, entryLists, hitPointsOf, passivePerception} from '../../model/creature.js'
import {allEntries, entryKey, proseOf} from '../../model/entries.js'
import {listKeys, textKeys} from '../../wording/vocabulary.js'
import {type Data, isBlank, plainDice} from '../records.js'

/** A creature under the keys that authors type, with the figures that follow from others filled in. */
export function exportKeys(creature: Creature): Record<string, unknown> {
  const {hitDice, scores, cr} = creature
  const texts = Object.entries(textKeys).map(([field, key]) => [
    key,
    creature[field as keyof typeof textKeys] || undefined
  ])
  return {
    name: creature.name,
    size: creature.size,
    ...Object.fromEntries(texts),
    ac: creature.ac,
    initiative: creature.initiative,
    hp: hitPointsOf(creature),
    hit_dice: hitDice && plainDice(hitDice),
    stats: scores && abilities.map((ability) => scores[ability]),
    saves: creature.saves,
    skillsaves: creature.skills,
    passive_perception: knownPassivePerception(creature),
    cr,
    xp: creature.xp ?? (cr === undefined ? undefined : experience(cr)),
    proficiency_bonus: creature.proficiencyBonus,
    ...Object.fromEntries(entryLists.map((list) => [listKeys[list], creature[list].map(proseOf)]))
  }
}

/** Nothing where it has neither that figure nor the scores from which it follows. */
export function knownPassivePerception(creature: Creature): number | undefined {
  return creature.scores ? passivePerception(creature) : creature.passivePerception
}

/** The keys that make one creature of another. Lines and sections that have no key become traits. */
export function differingKeys(made: Creature, base: Creature): Data {
  const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other)
  const inherited = allEntries(base).map(proseOf)
  const own = (entries: Entry[]) =>
    entries.map(proseOf).filter((entry) => !inherited.some((each) => isSame(each, entry)))
  const [wanted, given] = [exportKeys(made), exportKeys(base)]
  const keys: Data = {}
  for (const [key, value] of Object.entries(wanted)) if (!isSame(value, given[key])) keys[key] = value ?? ''
  // Typed alone, an AC would drop its note.
  if (keys.ac) keys.ac_class = wanted.ac_class

  const lines = (made.extraLines ?? []).filter((line) => !base.extraLines?.some((each) => isSame(each, line)))
  const sections = (made.extraSections ?? []).flatMap(({entries}) => entries)
  for (const list of entryLists) keys[listKeys[list]] = own(made[list])
  keys.traits = [...lines.map(({label, text}) => ({name: label, desc: text})), ...own([...made.traits, ...sections])]
  const kept = new Set(allEntries(made).map(({name}) => entryKey(name)))
  keys.remove = inherited.map(({name}) => name).filter((name) => name && !kept.has(entryKey(name)))

  const {name, ...others} = keys
  const texts: string[] = Object.values(textKeys)
  // Empty text clears a line, but no figure can be cleared.
  const says = ([key, value]: [string, unknown]) => !isBlank(value) || (value === '' && texts.includes(key))
  return Object.fromEntries(Object.entries(others).filter(says))
}
