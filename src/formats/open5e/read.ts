import {joined} from '../../diagnostics/words.js'
import {isRecord} from '../../input/clean-text.js'
import {experience, parseChallenge, proficiencyBonus} from '../../model/challenge.js'
import {abilities} from '../../model/creature.js'
import {average, formatDice, parseDice} from '../../model/dice.js'
import {modifier} from '../../model/numbers.js'
import {challengeText} from '../../wording/block/phrases.js'
import {abilityNames} from '../../wording/vocabulary.js'
import {type ReadKeys, readKeys} from '../keys/read.js'
import {type Data, figure, isBlank, list, present, record, words} from '../records.js'
import {keyPattern, readEveryKey} from '../unread-keys.js'
import {readLists} from './entries.js'

const longNames = abilities.map((ability) => abilityNames[ability].toLowerCase())
const senseNames = ['blindsight', 'darkvision', 'tremorsense', 'truesight']
const speedNames = ['burrow', 'climb', 'fly', 'swim']
const defenseKeys = ['damage_vulnerabilities', 'damage_resistances', 'damage_immunities', 'condition_immunities']

const harmless = keyPattern(
  // Addresses, pictures, lore and filing.
  '_id id index key slug url document* page_no updated_at created_at v2_converted_path crossreferences image img_main',
  'illustration desc group category subcategory creaturesets environments forms data route size_rating',
  // What other keys or an entry's prose say too.
  '*_all modifiers cr challenge_rating_* hit_dice unit normal_sight_range spell_list spells type dice dc attacks attack_bonus',
  'damage damage_dice damage_bonus multiattack_type action_options options attack_options spellcasting *.actions'
)

/** A monster of 5e-database or Open5e (versions 1 and 2). The three share most of their names. */
export function readOpenData(item: Data): ReadKeys {
  // Some of Open5e's books have these words for a line that is empty.
  const filled = Object.entries(item).filter(([, value]) => value !== 'False' && value !== 'null')
  return readEveryKey(Object.fromEntries(filled), harmless, (monster) => readKeys(toKeys(monster)))
}

function toKeys(monster: Data): Data {
  const scores = isRecord(monster.ability_scores) ? monster.ability_scores : monster
  const [armor] = list(monster.armor_class)
  const stats = longNames.map((name) => scores[name])
  const initiative = monster.initiative_bonus ?? monster.initiative
  return {
    name: monster.name,
    size: words(monster.size),
    type: words(monster.type).replace(/^[A-Z]/, (letter) => letter.toLowerCase()),
    subtype: monster.subtype,
    alignment: monster.alignment,
    ac: isRecord(armor) ? armor.value : armor,
    ac_class: monster.armor_desc ?? monster.armor_detail ?? armorNote(list(monster.armor_class)),
    initiative: initiative === modifier(figure(scores.dexterity)) ? undefined : initiative,
    hp: monster.hit_points,
    hit_dice: monster.hit_points_roll ?? hitDice(monster, figure(scores.constitution)),
    speed: speeds(monster),
    stats: stats.every(isBlank) ? undefined : stats,
    saves: saves(monster, scores),
    skillsaves: skills(monster),
    ...Object.fromEntries(defenseKeys.map((key) => [key, defenses(monster, key)])),
    gear: list(monster.gear).map(words),
    senses: senses(monster),
    passive_perception: passivePerception(monster),
    languages: record(monster.languages).as_string ?? list(monster.languages).map(spaced),
    ...challenge(monster),
    ...readLists(monster),
    legendary_description: monster.legendary_desc
  }
}

/** XP and the proficiency bonus are kept only where they do not follow from the rating. */
function challenge(monster: Data): Data {
  const typed =
    monster.challenge_rating ?? monster.challenge_rating_decimal ?? monster.challenge_rating_text ?? monster.cr
  const [xp, inLair, bonus] = [monster.xp ?? monster.experience_points, monster.xp_in_lair, monster.proficiency_bonus]
  const cr = parseChallenge(words(typed))
  if (cr === undefined) return {cr: typed, xp, proficiency_bonus: bonus}
  return {
    cr,
    xp: xp === experience(cr) ? undefined : xp,
    proficiency_bonus: bonus === proficiencyBonus(cr) ? undefined : bonus,
    verbatim: inLair ? {challenge: challengeText(cr, undefined, figure(inLair))} : undefined
  }
}

function armorNote(classes: unknown[]): string {
  const notes = classes.map(record).map(({type, value, armor, spell, condition, desc}, index) => {
    const worn = [...list(armor), ...list(spell), ...list(condition)].map(words).join(', ')
    const source = words(desc) || worn.toLowerCase()
    if (index > 0) return `${words(value)} ${condition ? 'while' : 'with'} ${source}`
    return type === 'natural' ? joined(['natural armor', source], ', ') : source
  })
  return joined(notes, ', ')
}

/** Older data leaves the Constitution bonus out of the hit dice. */
function hitDice(monster: Data, constitution: number): unknown {
  const dice = parseDice(words(monster.hit_dice))
  if (dice?.bonus !== 0 || average(dice) === monster.hit_points || !constitution) return monster.hit_dice
  return formatDice({...dice, bonus: dice.count * modifier(constitution)})
}

function speeds(monster: Data): unknown {
  const usual = monster.speed ?? monster.speed_all
  if (!isRecord(usual)) return usual
  const forms = list(monster.other_speeds).map(record)
  const notes = [words(usual.notes), ...forms.map(({form, speed}) => `${modes(record(speed))} in ${words(form)} form`)]
  return joined(notes, '') ? `${modes(usual)} (${joined(notes, '; ')})` : modes(usual)
}

function modes(speed: Data): string {
  const feet = (value: unknown) => (typeof value === 'number' ? `${value} ft.` : words(value))
  const speedOf = (mode: string) => speed[mode] || speed[`${mode}_hover`]
  const hover = speed.hover || speed.fly_hover ? ' (hover)' : ''
  const others = speedNames.filter(speedOf)
  const texts = others.map((mode) => `${mode} ${feet(speedOf(mode))}${mode === 'fly' ? hover : ''}`)
  return [feet(speed.walk || 0), ...texts].join(', ') + (speedOf('fly') ? '' : hover)
}

function saves(monster: Data, scores: Data): Data {
  const bonusOf = (name: string) => monster[`${name}_save`] ?? record(monster.saving_throws)[name]
  const listed = Object.entries(present(Object.fromEntries(longNames.map((name) => [name, bonusOf(name)]))))
  // Open5e's 2024 creatures list all six, proficient or not.
  const proficient = listed.filter(([name, bonus]) => listed.length < 6 || bonus !== modifier(figure(scores[name])))
  return {...Object.fromEntries(proficient), ...proficiencies(monster, 'Saving Throw: ')}
}

function skills(monster: Data): Data {
  const listed = {...present(monster.skills), ...present(monster.skill_bonuses), ...proficiencies(monster, 'Skill: ')}
  // Open5e 1 gives Perception apart as well, and some of its books put the passive score there.
  const isPassive = new RegExp(`Perception ${figure(monster.perception)}\\b`, 'i').test(words(monster.senses))
  if (monster.stealth) return {stealth: figure(monster.stealth) - 10, ...listed}
  return isPassive ? listed : {...present({perception: monster.perception}), ...listed}
}

/** Black Flag has no skills, but a passive score each for Perception and Stealth. */
function passivePerception(monster: Data): unknown {
  if (monster.stealth) return monster.perception
  return monster.passive_perception ?? record(monster.senses).passive_perception
}

function proficiencies(monster: Data, prefix: string): Data {
  const items = list(monster.proficiencies).map(record)
  const named = items.map((item) => ({name: words(item.proficiency ?? item), item}))
  const wanted = named.filter(({name}) => name.startsWith(prefix))
  return Object.fromEntries(wanted.map(({name, item}) => [name.slice(prefix.length), item.value]))
}

function defenses(monster: Data, key: string): unknown {
  const source = isRecord(monster.resistances_and_immunities) ? monster.resistances_and_immunities : monster
  const names = list(source[key]).map((item) => (isRecord(item) ? words(item).toLowerCase() : spaced(item)))
  const isLimited = {
    damage_resistances: monster.nonmagical_attack_resistance,
    damage_immunities: monster.nonmagical_attack_immunity
  }[key]
  if (source[`${key}_display`]) return source[`${key}_display`]
  if (!isLimited) return names
  const others = names.filter((name) => !/^(?:bludgeoning|piercing|slashing)$/.test(name))
  return [...others, 'bludgeoning, piercing, and slashing from nonmagical attacks']
}

/** `cold,fire` */
function spaced(line: unknown): string {
  return words(line).replace(/,(?=[a-z])/gi, ', ')
}

function senses(monster: Data): unknown {
  if (typeof monster.senses === 'string') return monster.senses
  return senseNames.flatMap((name) => {
    const range = record(monster.senses)[name] ?? monster[`${name}_range`]
    return range ? `${name} ${words(range)}${typeof range === 'number' ? ' ft.' : ''}` : []
  })
}
