import * as z from 'zod'
import {isRecord} from '../../input/clean-text.js'
import {choice, dice, feet, integer, nameList, text, toText, typed} from '../../input/values.js'
import {type CreatureChanges, type Entry, entryLists, sizes} from '../../model/creature.js'
import {typedAttack, writeAttack} from '../../wording/action/attack.js'
import {parseSenses} from '../../wording/block/figures.js'
import {withoutBrackets} from '../../wording/block/type-line.js'
import {plainLabels} from '../../wording/prose-labels.js'
import {listKeys, textKeys} from '../../wording/vocabulary.js'
import {armorClass, challenge, hitPoints, listText, saves, scores, skills, speed} from './creature-values.js'
import {damage} from './damage.js'

const range = typed({
  expected: 'a range such as `30 ft.` or `80/320 ft.`',
  json: {type: ['integer', 'string']},
  read: (value) =>
    /^\d[\d,]{0,5}(?: ?(?:ft\.?|feet))?(?: ?\/ ?\d[\d,]{0,5}(?: ?(?:ft\.?|feet))?)?$/i.exec(toText(value) ?? '')?.[0]
})

const entryShape = {
  name: field(text, 'The name, with its usage: `Fire Breath (Recharge 5–6)`.'),
  desc: field(text, 'The text. An attack is read from it. Beside `to_hit`, it follows the damage.'),
  to_hit: field(integer(-20, 99), 'An attack’s bonus, in place of its prose.'),
  damage: field(damage, 'An attack’s damage: `1d8 + 1 slashing plus 2d6 fire`.'),
  reach: field(feet, 'A melee attack’s reach. 5 feet unless given.'),
  range: field(range, 'A ranged attack’s range: `80/320`.')
}

const entry = z.strictObject(entryShape).check(({value, issues}) => {
  const isAttack = [value.to_hit, value.damage, value.reach, value.range].some((figure) => figure !== undefined)
  const missing = isAttack ? (['to_hit', 'damage'] as const).find((key) => value[key] === undefined) : 'desc'
  if (!missing || (missing !== 'to_hit' && value.desc !== undefined)) return
  const expected = 'an entry to have a `desc`, or else `to_hit` and `damage`.'
  issues.push({code: 'custom', input: undefined, path: [missing], message: `Expected ${expected}`, params: {expected}})
})

export const entries = z.preprocess(toEntryList, z.array(entry))

/** A creature's keys, which are those of Obsidian's Fantasy Statblocks. */
export const creatureShape = {
  size: field(choice(sizes), 'The size.'),
  type: field(text, 'The creature type: `humanoid`.'),
  subtype: field(text, 'What stands in brackets after the type: `goblinoid`.'),
  alignment: field(text, 'The alignment.'),
  ac: field(armorClass, 'Armor Class.'),
  ac_class: field(listText, 'What stands in brackets after the AC: `ring mail, shield`.'),
  initiative: field(integer(-20, 99), 'The initiative bonus. The Dexterity modifier unless given.'),
  hp: field(hitPoints, 'Hit points. The average of the hit dice unless given.'),
  hit_dice: field(dice, 'Hit dice, with their bonus: `16d8 + 48`.'),
  speed: field(speed, 'Speeds: `30 ft., fly 60 ft.`'),
  stats: field(scores, 'The six ability scores, from Strength to Charisma.'),
  saves: field(saves, 'Saving throw bonuses: `{str: 3, con: 2}`.'),
  skillsaves: field(skills, 'Skill bonuses: `{perception: 5}`.'),
  damage_vulnerabilities: field(listText, 'Damage types that it is vulnerable to.'),
  damage_resistances: field(listText, 'Damage types that it resists.'),
  damage_immunities: field(listText, 'Damage types that it is immune to.'),
  condition_immunities: field(listText, 'Conditions that it is immune to.'),
  senses: field(listText, 'Senses: `darkvision 60 ft.`'),
  passive_perception: field(integer(0, 99), 'Passive Perception. It follows from Perception or Wisdom unless given.'),
  languages: field(listText, 'Languages.'),
  cr: field(challenge, 'The challenge rating: `1/4`, `6`.'),
  xp: field(integer(0, 1_000_000_000), 'Experience points. They follow from the rating unless given.'),
  proficiency_bonus: field(integer(0, 99), 'The proficiency bonus. It follows from the rating unless given.'),
  traits: field(entries, 'Traits. A known name replaces that entry, and a new one adds an entry.'),
  actions: field(entries, 'Actions, each `{name, desc}` or `{name, to_hit, damage}` with `reach` or `range`.'),
  bonus_actions: field(entries, 'Bonus actions.'),
  reactions: field(entries, 'Reactions.'),
  legendary_description: field(text, 'The paragraph that introduces the legendary actions.'),
  legendary_actions: field(entries, 'Legendary actions.'),
  lair_actions: field(entries, 'Lair actions.'),
  remove: field(nameList, 'Names of inherited traits and actions to drop.'),
  rename: field(z.record(z.string(), text), 'New names for inherited traits and actions: `{Club: Cudgel}`.')
}

export type CreatureFields = z.output<z.ZodObject<typeof creatureShape>>

/** Only what was typed becomes a change, so an empty result means that no creature key was given. */
export function toChanges(fields: CreatureFields): CreatureChanges {
  const {verbatim: acText, ...armor} = fields.ac ?? {}
  const {verbatim: hpText, ...health} = fields.hp ?? {}
  const layers: CreatureChanges[] = [
    armor,
    health,
    Object.fromEntries(Object.entries(textKeys).map(([name, key]) => [name, fields[key]])),
    Object.fromEntries(entryLists.map((list) => [list, fields[listKeys[list]]?.map(toEntry)])),
    {
      subtype: fields.subtype && withoutBrackets(fields.subtype),
      acClass: fields.ac_class && withoutBrackets(fields.ac_class)
    },
    fields.senses === undefined ? {} : parseSenses(fields.senses),
    {
      size: fields.size,
      initiative: fields.initiative,
      hitDice: fields.hit_dice,
      scores: fields.stats,
      saves: fields.saves,
      skills: fields.skillsaves,
      passivePerception: fields.passive_perception,
      cr: fields.cr,
      xp: fields.xp,
      proficiencyBonus: fields.proficiency_bonus,
      verbatim: acText || hpText ? {...(acText && {ac: acText}), ...(hpText && {hp: hpText})} : undefined,
      extraSections: fields.lair_actions && [{title: 'Lair Actions', entries: fields.lair_actions.map(toEntry)}],
      remove: fields.remove,
      rename: fields.rename
    }
  ]
  return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value !== undefined))
}

export function toEntry({
  name = '',
  desc = '',
  to_hit: toHit,
  damage = [],
  reach,
  range
}: z.output<typeof entry>): Entry {
  const figures = toHit === undefined ? undefined : {toHit, damage, reach, range}
  const paragraphs = plainLabels(desc).replace(/\n{3,}/g, '\n\n')
  const made = {name: name.replace(/\.$/, ''), desc: `${figures ? writeAttack(figures) : ''} ${paragraphs}`.trim()}
  // With no `damage`, the hit is told in `desc`, and is read from there.
  return figures && damage.length > 0 ? {...made, attack: typedAttack(figures)} : made
}

/** Also takes one entry alone, `[name, desc]` pairs and `Name: text` maps. */
export function toEntryList(value: unknown): unknown {
  const isEntry = (item: object) => Object.keys(item).some((key) => Object.hasOwn(entryShape, key.toLowerCase()))
  if (!Array.isArray(value) && !isRecord(value)) return value
  return [value].flat().flatMap((item): unknown[] => {
    if (Array.isArray(item)) return [{name: item[0], desc: item.slice(1).map(toText).join(', ')}]
    if (!isRecord(item) || isEntry(item) || !Object.values(item).every((desc) => typeof desc === 'string'))
      return [item]
    return Object.entries(item).map(([name, desc]) => ({name, desc}))
  })
}

export function field<Schema extends z.ZodType>(schema: Schema, description: string) {
  return schema.optional().describe(description)
}
