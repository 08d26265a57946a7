import {experience} from '../../model/challenge.js'
import {abilities, type Creature, entryLists, passivePerception} from '../../model/creature.js'
import {average, formatDice} from '../../model/dice.js'
import {proseOf} from '../../model/entries.js'
import type {Unit} from '../../model/unit.js'
import {listKeys, textKeys} from '../../wording/vocabulary.js'

/** Rises only when a key is removed or changes its meaning. */
export const exportVersion = 1

/** One stat block in the JSON export. For a unit, `creature` is its `block`. */
export function exportJson(creature: Creature, unit?: Unit) {
  return {
    format: 'musterbook',
    version: exportVersion,
    ...exportKeys(creature),
    verbatim: creature.verbatim,
    extra_lines: creature.extraLines,
    extra_sections: creature.extraSections?.map(({title, entries}) => ({title, entries: entries.map(proseOf)})),
    unit: unit && {
      rules: unit.rules,
      count: unit.count,
      member: unit.member.name,
      member_hp: unit.memberHp,
      side: unit.side,
      formations: unit.formations.map(({id, name, side}) => ({id, name, side}))
    }
  }
}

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
    hp: creature.hp ?? (hitDice && average(hitDice)),
    // Other tools' dice rollers know only the hyphen.
    hit_dice: hitDice && formatDice(hitDice).replace('−', '-'),
    stats: scores && abilities.map((ability) => scores[ability]),
    saves: creature.saves,
    skillsaves: creature.skills,
    passive_perception: scores ? passivePerception(creature) : creature.passivePerception,
    cr,
    xp: creature.xp ?? (cr === undefined ? undefined : experience(cr)),
    proficiency_bonus: creature.proficiencyBonus,
    ...Object.fromEntries(entryLists.map((list) => [listKeys[list], creature[list].map(proseOf)]))
  }
}
