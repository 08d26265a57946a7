import {isRecord} from '../../input/clean-text.js'
import {abilities, sizes} from '../../model/creature.js'
import {type Data, list, present, record, words} from '../records.js'
import {renderEntries, renderTags} from './text.js'

/** Our key for each of the lists of entries. */
export const toolsLists = {
  trait: 'traits',
  action: 'actions',
  bonus: 'bonus_actions',
  reaction: 'reactions',
  legendary: 'legendary_actions',
  mythic: 'mythic_actions'
}

const alignments = new Map(
  Object.entries({L: 'lawful', N: 'neutral', C: 'chaotic', G: 'good', E: 'evil', U: 'unaligned', A: 'any alignment'})
)
const uses = Object.entries({
  daily: 'day',
  rest: 'rest',
  restLong: 'long rest',
  weekly: 'week',
  legendary: 'legendary action'
})

/** A 5etools monster under our keys. */
export function from5etools(monster: Data): Data {
  const [armor, ...otherArmor] = list(monster.ac)
  const hp = record(monster.hp)
  const spellcasting = list(monster.spellcasting).map(record)
  const lists = Object.entries(toolsLists).map(([key, ours]) => {
    const spells = spellcasting.filter(({displayAs = 'trait'}) => displayAs === key).map(toSpellcasting)
    return [ours, [...toolsEntries(monster[key]), ...spells]]
  })
  return {
    name: monster.name,
    size: sizeName(list(monster.size)[0]),
    type: typeName(monster.type),
    subtype: list(record(monster.type).tags)
      .map((tag) => words(record(tag).tag ?? tag))
      .join(', '),
    alignment: words(monster.alignmentPrefix).toLowerCase() + alignment(list(monster.alignment)),
    ac: isRecord(armor) ? (armor.ac ?? armor.special) : armor,
    ac_class: [
      armorNote(armor),
      ...otherArmor.map((other) => `${words(record(other).ac ?? other)} ${armorNote(other)}`)
    ]
      .filter(Boolean)
      .join(', '),
    hp: hp.average ?? hp.special,
    hit_dice: hp.formula,
    speed: isRecord(monster.speed) ? speed(monster.speed) : monster.speed,
    stats: monster.str === undefined ? undefined : abilities.map((ability) => monster[ability]),
    saves: monster.save,
    skillsaves: monster.skill && present({...record(monster.skill), other: undefined}),
    damage_vulnerabilities: defenses(monster.vulnerable, 'vulnerable'),
    damage_resistances: defenses(monster.resist, 'resist'),
    damage_immunities: defenses(monster.immune, 'immune'),
    condition_immunities: defenses(monster.conditionImmune, 'conditionImmune'),
    senses: list(monster.senses).map(renderEntries).join(', '),
    passive_perception: monster.passive,
    languages: list(monster.languages).map(renderEntries).join(', '),
    cr: record(monster.cr).cr ?? monster.cr,
    legendary_description: renderEntries(monster.legendaryHeader) || legendaryUses(monster),
    ...Object.fromEntries(lists)
  }
}

function toolsEntries(entries: unknown): {name: string; desc: string}[] {
  return list(entries).map((entry) => ({
    name: renderTags(words(record(entry).name)),
    desc: renderEntries(record(entry).entries ?? entry)
  }))
}

function legendaryUses({legendary, legendaryActions = 3}: Data): string | undefined {
  return legendary
    ? `It can take ${words(legendaryActions)} legendary actions each round, one at a time, at the end of another creature's turn.`
    : undefined
}

function sizeName(letter: unknown): string {
  return sizes.find((size) => size[0] === letter) ?? words(letter)
}

function typeName(value: unknown): string {
  const {type = value, swarmSize} = record(value)
  const name = list(record(type).choose ?? type)
    .map(words)
    .join(' or ')
  return swarmSize
    ? `swarm of ${sizeName(swarmSize)} ${name.replace(/ty$/, 'tie')}${/undead|fey/.test(name) ? '' : 's'}`
    : name
}

function alignment(codes: unknown[]): string {
  if (codes.some(isRecord))
    return codes
      .map(record)
      .map((item) => words(item.special) || alignment(list(item.alignment)))
      .join(' or ')
  if (codes.length <= 2) return codes.map((code) => alignments.get(words(code)) ?? words(code)).join(' ')
  // A longer list has every allowed step of both axes.
  const missing = ['L', 'C', 'G', 'E'].filter((code) => !codes.includes(code))
  const opposite = {L: 'chaotic', C: 'lawful', G: 'evil', E: 'good'}[missing[0] ?? '']
  if (!opposite) return 'any alignment'
  return codes.length >= 5 ? `any non-${alignments.get(missing[0] ?? '')} alignment` : `any ${opposite} alignment`
}

function armorNote(armor: unknown): string {
  const {from, condition} = record(armor)
  return [...list(from), ...list(condition)].map(renderEntries).join(', ')
}

function speed(modes: Data): string {
  const listed = ['walk', 'burrow', 'climb', 'fly', 'swim'].filter((mode) => mode === 'walk' || modes[mode])
  const texts = listed.map((mode) => {
    const {number = modes[mode] === true ? modes.walk : (modes[mode] ?? 0), condition} = record(modes[mode])
    return `${mode === 'walk' ? '' : mode} ${words(number)} ft. ${renderEntries(condition)}`.trim()
  })
  return texts.join(', ')
}

function defenses(value: unknown, key: string): string {
  const plain = list(value).filter((item) => !isRecord(item))
  const qualified = list(value)
    .filter(isRecord)
    .map((item) =>
      [words(item.preNote), words(item.special) || defenses(item[key], key), words(item.note)].filter(Boolean).join(' ')
    )
  return renderTags([plain.map(words).join(', '), ...qualified].filter(Boolean).join('; '))
}

function toSpellcasting(block: Data): Data {
  const hidden = list(block.hidden)
  const line = (label: string, spells: unknown) =>
    list(spells).length > 0 ? `${label}: ${list(spells).map(renderEntries).join(', ')}` : ''
  const limited = uses
    .filter(([key]) => !hidden.includes(key))
    .flatMap(([key, period]) =>
      Object.entries(record(block[key]))
        .reverse()
        .map(([times, spells]) =>
          line(`${times.replace(/e$/, '')}/${period}${times.endsWith('e') ? ' each' : ''}`, spells)
        )
    )
  const levels = Object.entries(record(block.spells)).map(([level, value]) => {
    const {slots, spells} = record(value)
    const count = slots === undefined ? '' : ` (${words(slots)} slot${slots === 1 ? '' : 's'})`
    return line(
      level === '0' ? 'Cantrips (at will)' : `${level}${['st', 'nd', 'rd'][Number(level) - 1] ?? 'th'} level${count}`,
      spells
    )
  })
  const lines = [
    renderEntries(block.headerEntries),
    hidden.includes('will') ? '' : line('At will', block.will),
    line('Rituals', block.ritual),
    ...limited,
    ...levels,
    renderEntries(block.footerEntries)
  ]
  return {name: renderTags(words(block.name)), desc: lines.filter(Boolean).join('\n\n')}
}
