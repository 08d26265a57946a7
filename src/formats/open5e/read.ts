import {isRecord} from '../../input/clean-text.js'
import {abilities} from '../../model/creature.js'
import {average, formatDice, parseDice} from '../../model/dice.js'
import {modifier} from '../../model/numbers.js'
import {abilityNames} from '../../wording/vocabulary.js'
import {type Data, figure, list, present, record, words} from '../records.js'

const longNames = abilities.map((ability) => abilityNames[ability].toLowerCase())
const senseNames = ['blindsight', 'darkvision', 'tremorsense', 'truesight']
const speedNames = ['walk', 'burrow', 'climb', 'fly', 'swim', 'hover']

/** A monster of 5e-database or Open5e (versions 1 and 2) under our keys. The three share most of their names. */
export function fromOpenData(monster: Data): Data {
  const scores = isRecord(monster.ability_scores) ? monster.ability_scores : monster
  const [armor] = list(monster.armor_class)
  const actions = list(monster.actions)
    .map(record)
    .sort((one, other) => order(one) - order(other))
  const ofType = (type: string) => actions.filter((action) => (action.action_type ?? 'ACTION') === type)
  return {
    name: monster.name,
    size: words(monster.size),
    type: words(monster.type).replace(/^[A-Z]/, (letter) => letter.toLowerCase()),
    subtype: monster.subtype,
    alignment: monster.alignment,
    ac: isRecord(armor) ? armor.value : armor,
    ac_class: monster.armor_desc ?? monster.armor_detail ?? armorNote(list(monster.armor_class)),
    hp: monster.hit_points,
    hit_dice: monster.hit_points_roll ?? hitDice(monster, figure(scores.constitution)),
    speed: speed(monster.speed ?? monster.speed_all),
    stats: scores.strength === undefined ? undefined : longNames.map((name) => scores[name]),
    saves: saves(monster, scores),
    skillsaves: {...present(monster.skills), ...present(monster.skill_bonuses), ...proficiencies(monster, 'Skill: ')},
    ...Object.fromEntries(
      ['damage_vulnerabilities', 'damage_resistances', 'damage_immunities', 'condition_immunities'].map((key) => [
        key,
        defenses(monster, key)
      ])
    ),
    senses: senses(monster),
    passive_perception: monster.passive_perception ?? record(monster.senses).passive_perception,
    languages: record(monster.languages).as_string ?? list(monster.languages).map(words),
    cr: monster.challenge_rating ?? monster.challenge_rating_decimal ?? monster.challenge_rating_text ?? monster.cr,
    traits: entries(monster.special_abilities, monster.traits),
    actions: entries(ofType('ACTION')),
    bonus_actions: entries(monster.bonus_actions, ofType('BONUS_ACTION')),
    reactions: entries(monster.reactions, ofType('REACTION')),
    legendary_description: monster.legendary_desc,
    legendary_actions: entries(monster.legendary_actions, ofType('LEGENDARY_ACTION'))
  }
}

function order(action: Data): number {
  return figure(action.order_in_statblock ?? action.order ?? 0)
}

function armorNote(classes: unknown[]): string {
  const notes = classes.map(record).map(({type, value, armor, spell, condition, desc}, index) => {
    const source =
      words(desc) ||
      list(armor ?? spell ?? condition)
        .map(words)
        .join(', ')
        .toLowerCase()
    if (index > 0) return `${words(value)} ${condition ? 'while' : 'with'} ${source}`
    return type === 'natural' ? 'natural armor' : source
  })
  return notes.filter(Boolean).join(', ')
}

/** Older data leaves the Constitution bonus out of the hit dice. */
function hitDice(monster: Data, constitution: number): unknown {
  const dice = parseDice(words(monster.hit_dice))
  if (dice?.bonus !== 0 || average(dice) === monster.hit_points || !constitution) return monster.hit_dice
  return formatDice({...dice, bonus: dice.count * modifier(constitution)})
}

function speed(value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(speedNames.filter((mode) => value[mode]).map((mode) => [mode, value[mode]]))
    : value
}

function saves(monster: Data, scores: Data): Data {
  const listed = present(
    Object.fromEntries(longNames.map((name) => [name, monster[`${name}_save`] ?? record(monster.saving_throws)[name]]))
  )
  // Open5e's 2024 creatures list all six, proficient or not.
  const isFull = Object.keys(listed).length === 6
  const proficient = Object.entries(listed).filter(
    ([name, bonus]) => !isFull || bonus !== modifier(figure(scores[name]))
  )
  return {...Object.fromEntries(proficient), ...proficiencies(monster, 'Saving Throw: ')}
}

function proficiencies(monster: Data, prefix: string): Data {
  const named = list(monster.proficiencies)
    .map(record)
    .map((item) => [words(item.proficiency ?? item), item.value] as const)
  return Object.fromEntries(
    named.filter(([name]) => name.startsWith(prefix)).map(([name, bonus]) => [name.slice(prefix.length), bonus])
  )
}

function defenses(monster: Data, key: string): unknown {
  const source = isRecord(monster.resistances_and_immunities) ? monster.resistances_and_immunities : monster
  const names = list(source[key]).map((item) => (isRecord(item) ? words(item).toLowerCase() : words(item)))
  const limited = {
    damage_resistances: monster.nonmagical_attack_resistance,
    damage_immunities: monster.nonmagical_attack_immunity
  }[key]
  const others = names.filter((name) => !/^(?:bludgeoning|piercing|slashing)$/.test(name))
  return (
    source[`${key}_display`] ||
    (limited ? [...others, 'bludgeoning, piercing, and slashing from nonmagical attacks'] : names)
  )
}

function senses(monster: Data): unknown {
  if (typeof monster.senses === 'string') return monster.senses
  return senseNames.flatMap((name) => {
    const range = record(monster.senses)[name] ?? monster[`${name}_range`]
    return range ? `${name} ${words(range)}${typeof range === 'number' ? ' ft.' : ''}` : []
  })
}

function entries(...lists: unknown[]): Data[] {
  return lists
    .flatMap(list)
    .map(record)
    .map((entry) => {
      const name = words(entry.name)
      const note = usage(entry)
      return {name: note && !name.includes('(') ? `${name} (${note})` : name, desc: entry.desc}
    })
}

function usage(entry: Data): string | undefined {
  const limits = record(entry.usage ?? entry.usage_limits)
  const type = words(limits.type ?? entry.uses_type).toLowerCase()
  const amount = figure(limits.times ?? limits.min_value ?? limits.param ?? entry.uses_param)
  const cost = figure(entry.legendary_action_cost ?? entry.legendary_cost)
  if (/per.day/.test(type)) return `${amount || 1}/Day`
  if (/rest/.test(type))
    return `Recharges after a ${words(list(limits.rest_types)[0]) === 'long' ? '' : 'Short or '}Long Rest`
  if (/recharge/.test(type)) return amount > 0 && amount < 6 ? `Recharge ${amount}–6` : 'Recharge 6'
  return cost > 1 ? `Costs ${cost} Actions` : undefined
}
