import {capitalize, joined, listed} from '../../diagnostics/words.js'
import {isRecord} from '../../input/clean-text.js'
import {parseChallenge, proficiencyBonus} from '../../model/challenge.js'
import {sizes} from '../../model/creature.js'
import {modifier} from '../../model/numbers.js'
import {type Data, figure, flatten, list, record, words} from '../records.js'
import {plainText, renderEntries} from './text.js'

/** By letter, from the smallest. */
export const sizeNames = new Map(
  ['Fine', 'Diminutive', ...sizes, 'Colossal', 'Varies'].map((size) => [size.charAt(0), size])
)
export const alignmentNames = new Map(
  Object.entries({L: 'lawful', N: 'neutral', C: 'chaotic', G: 'good', E: 'evil', U: 'unaligned', A: 'any alignment'})
)
/** A wider alignment lists every step that it allows on both axes. `NX` and `NY` are their middles. */
export const wideAlignments = new Map([
  ['any lawful alignment', ['L', 'G', 'NY', 'E']],
  ['any chaotic alignment', ['C', 'G', 'NY', 'E']],
  ['any good alignment', ['L', 'NX', 'C', 'G']],
  ['any evil alignment', ['L', 'NX', 'C', 'E']],
  ['any neutral alignment', ['NX', 'NY', 'N']],
  ['any non-lawful alignment', ['NX', 'C', 'G', 'NY', 'E']],
  ['any non-chaotic alignment', ['L', 'NX', 'G', 'NY', 'E']],
  ['any non-good alignment', ['L', 'NX', 'C', 'NY', 'E']],
  ['any non-evil alignment', ['L', 'NX', 'C', 'NY', 'G']]
])
/** A labelled line that 5etools has no place for, such as Members, is a trait that sorts above all others. */
export const lineSort = -1000
export const initiativeEdges = new Map(Object.entries({adv: 5, dis: -5}))
const speedModes = ['walk', 'burrow', 'climb', 'fly', 'swim']

export function ratingOf({cr}: Data): number | undefined {
  return parseChallenge(words(record(cr).cr ?? cr))
}

export function proficiencyOf(monster: Data): number {
  return proficiencyBonus(ratingOf(monster) ?? 0)
}

export function modifierOf(monster: Data, ability: string): number {
  return modifier(figure(monster[ability] ?? 10))
}

/** With the hyphen that 5etools can read. */
export function bonusText(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`
}

/** What its own text calls it: `the dragon`, `Orla`. */
export function shortName({name, shortName: short, isNamedCreature}: Data): string {
  const [title = ''] = words(name).split(',')
  if (isNamedCreature) return short === true ? words(name) : words(short) || title.replace(/ .*/, '')
  return `the ${(words(short) || title.replace(/^(?:adult|ancient|young) \w+ (?=drac|dragon)/i, '')).toLowerCase()}`
}

export function sizeText({size, sizeNote}: Data): string {
  const names = list(size).map((letter) => sizeNames.get(words(letter)) ?? words(letter))
  return joined([names.join(' or '), words(sizeNote)], ' ')
}

export function typeText(value: unknown): string {
  const {type = value, swarmSize, note} = record(value)
  const choices = list(record(type).choose ?? type)
  const name = choices.map(words).join(' or ')
  const plural = /undead|fey/.test(name) ? name : `${name.replace(/ty$/, 'tie')}s`
  return joined([swarmSize ? `swarm of ${sizeText({size: swarmSize})} ${plural}` : name, plainText(words(note))], ' ')
}

export function subtypeText(type: unknown): string {
  const tags = list(record(type).tags).map((item) => {
    const {tag = item, prefix, prefixHidden} = record(item)
    return joined([!prefixHidden && words(prefix), words(tag)], ' ')
  })
  return tags.join(', ')
}

export function alignmentText(codes: unknown[]): string {
  if (codes.some(isRecord)) {
    const choices = codes.map(record).map(({special, alignment, chance, note}) => {
      const notes = joined([chance && `${words(chance)}%`, words(note)], ', ')
      return joined([words(special) || alignmentText(list(alignment)), notes && `(${notes})`], ' ')
    })
    return choices.join(' or ')
  }
  if (codes.length <= 2) return codes.map((code) => alignmentNames.get(words(code).charAt(0)) ?? words(code)).join(' ')
  const isSame = (steps: string[]) => steps.length === codes.length && steps.every((step) => codes.includes(step))
  return [...wideAlignments].find(([, steps]) => isSame(steps))?.[0] ?? 'any alignment'
}

/** What stands in brackets after the first AC: where it comes from, and then the others. */
export function armorNote(classes: unknown[]): string {
  const notes = classes.map((armor, index) => {
    const {ac = armor, special, from, condition} = record(armor)
    const note = joined([list(from).map(renderEntries).join(', '), renderEntries(condition)], ' ')
    return index === 0 ? note : joined([renderEntries(special) || words(ac), note], ' ')
  })
  return joined(notes, ', ')
}

export function speedText(speed: unknown): unknown {
  if (!isRecord(speed)) return speed
  const {alternate, choose, canHover, hidden} = speed
  const distance = (mode: string, value: unknown) => {
    const {number = value, condition} = record(value)
    const feet = number === true ? figure(record(speed.walk).number ?? speed.walk) : words(number ?? 0)
    const hover = mode === 'fly' && canHover && !/hover/i.test(words(condition)) && '(hover)'
    return joined([mode !== 'walk' && mode, `${feet} ft.`, renderEntries(condition), hover], ' ')
  }
  const texts = speedModes.flatMap((mode) => {
    const values = [...list(speed[mode] ?? (mode === 'walk' ? 0 : [])), ...list(record(alternate)[mode])]
    const shown = values.filter((value) => value || mode === 'walk').map((value) => distance(mode, value))
    return list(hidden).includes(mode) ? [] : shown
  })
  const {from, amount, note} = record(choose)
  const choice = from && joined([flatten(from, ' or '), `${words(amount)} ft.`, renderEntries(note)], ' ')
  return joined([...texts, choice], ', ').replaceAll(' ,', ',')
}

/** `key` names the list inside an item that has a note: `{resist: […], note: 'from nonmagical attacks'}`. */
export function defenseText(value: unknown, key: string): string {
  const groups: string[][] = []
  let wasPlain = false
  for (const item of list(value)) {
    const {preNote, special, note, [key]: inner} = record(item)
    const noted = [renderEntries(preNote), renderEntries(special), inWords(list(inner), key), renderEntries(note)]
    if (isRecord(item)) groups.push([joined(noted, ' ')])
    else if (wasPlain) groups.at(-1)?.push(renderEntries(item))
    else groups.push([renderEntries(item)])
    wasPlain = !isRecord(item)
  }
  return groups.map((group) => group.join(', ')).join('; ')
}

/** `bludgeoning, piercing, and slashing` */
function inWords(items: unknown[], key: string): string {
  return items.some(isRecord) ? defenseText(items, key) : listed(items.map(renderEntries))
}

/** `spear|xphb`, or `{item, quantity}` */
export function gearText(gear: unknown): string {
  const items = list(gear).map((each) => {
    const {item = each, quantity, displayName} = record(each)
    const name = words(displayName) || plainText(`{@item ${words(item)}}`).replace(/(?<=^| )(?!of )[a-z]/g, capitalize)
    return figure(quantity) > 1 ? `${name} (${figure(quantity)})` : name
  })
  return items.join(', ')
}
