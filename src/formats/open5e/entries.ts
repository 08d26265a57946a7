import {joined} from '../../diagnostics/words.js'
import type {Entry} from '../../model/creature.js'
import {hitLabel} from '../../wording/action/attack.js'
import {rechargeText} from '../../wording/block/phrases.js'
import {toParagraphs} from '../keys/prose.js'
import {type Data, figure, flatten, list, record, words} from '../records.js'

const listsByType = new Map([
  ['ACTION', 'actions'],
  ['BONUS_ACTION', 'bonus_actions'],
  ['REACTION', 'reactions'],
  ['LEGENDARY_ACTION', 'legendary_actions'],
  ['MYTHIC_ACTION', 'mythic_actions'],
  ['LAIR_ACTION', 'lair_actions']
])
// Open5e's 2024 attacks have lost a word: `Melee Attack Roll: +4, reach 5 ft. 7 (2d6) Slashing damage.`
const missingHit = /^(?<roll>[\w ]{5,20} Attack Roll: [^:]{0,200}?\b(?:ft|feet)\.) (?=\d)/
const opensAttack = /^(?:Melee|Ranged)[\w ]{0,20} Attack:/
// A paragraph with no name has its first sentence for one: `A creature that it has engulfed takes 7 (2d6) acid damage`
const isSentence = /^[^ (]+(?: [^ (]+){6}/
// An entry that has run into the one above: `… damage. Foul Breath (Recharge 6). It exhales`
const runInName = /(?<=[a-z)]\.) ((?:[A-Z][\w'’-]* ){1,4}\((?:Recharge|Costs? \d|\d\/Day)[^()]{0,30}\))\. /
// A choice that has lost the break before it: `one of the following:Hot Ray. One creature`
const runInChoice = /(?<=[a-z)][.:])(?=[A-Z][a-z'’-]{1,20}(?: [A-Z][a-z'’-]{1,20}){0,3}\. )/g

/** A monster's traits and actions under our keys. Open5e 2 has all its actions in one list, each with its type. */
export function readLists(monster: Data): Data {
  const typed = list(monster.actions).map(record)
  const actions = typed.map((action) => ({action, order: figure(action.order_in_statblock ?? action.order)}))
  const lists: Record<string, unknown[]> = {traits: [...list(monster.special_abilities), ...list(monster.traits)]}
  for (const key of listsByType.values()) lists[key] = key === 'actions' ? [] : list(monster[key])
  for (const {action} of actions.sort((one, other) => one.order - other.order)) {
    lists[listsByType.get(words(action.action_type)) ?? 'actions']?.push(action)
  }
  // Where the heading was lost, the actions follow the traits.
  const firstAction = lists.traits?.findIndex(isAction) ?? -1
  if (firstAction >= 0) lists.actions?.push(...(lists.traits?.splice(firstAction) ?? []))
  // Some books repeat the legendary actions after the bonus actions.
  const legendary = lists.legendary_actions?.map((item) => JSON.stringify(item))
  lists.bonus_actions = list(lists.bonus_actions).filter((item) => !legendary?.includes(JSON.stringify(item)))
  const hasLostCommas = /a5e/.test(words(monster.slug ?? monster.key))
  const read = (item: unknown) => splitRunIn(toEntry(item, hasLostCommas))
  return Object.fromEntries(Object.entries(lists).map(([key, items]) => [key, joinParagraphs(items.flatMap(read))]))
}

function isAction(item: unknown): boolean {
  return words(item) === 'Multiattack' || opensAttack.test(words(record(item).desc))
}

/** Choices that an entry offers as "the following" stay within it. */
function splitRunIn(entry: Entry): Entry[] {
  if (/\bfollowing\b/.test(entry.desc)) return [entry]
  // Names and their texts, in turn.
  const parts = [entry.name, ...entry.desc.split(runInName)]
  return parts.flatMap((name, place) => (place % 2 ? [] : {name, desc: parts[place + 1] ?? ''}))
}

function joinParagraphs(entries: Entry[]): Entry[] {
  const whole: Entry[] = []
  for (const {name, desc} of entries) {
    const last = whole.at(-1)
    const paragraph = `${name}. ${desc}`.trim()
    if (!isSentence.test(name) || hitLabel.test(desc)) whole.push({name, desc})
    else if (last) last.desc += `\n\n${paragraph}`
    else whole.push({name: '', desc: paragraph})
  }
  return whole
}

function toEntry(item: unknown, hasLostCommas: boolean): Entry {
  if (typeof item === 'string') return {name: '', desc: item}
  const entry = record(item)
  const name = words(entry.name).trim().replace(/\.$/, '')
  const cost = figure(entry.legendary_action_cost ?? entry.legendary_cost)
  const limits = record(entry.usage ?? entry.usage_limits ?? {type: entry.uses_type, param: entry.uses_param})
  const uses = usage(limits)
  const form = words(entry.limited_to_form)
  const notes = [
    /recharge|\/ ?day/i.test(name) ? '' : uses,
    name.includes(form) ? '' : form,
    cost > 1 && !/\bcosts\b/i.test(name) ? `Costs ${cost} Actions` : ''
  ]
  const prose = mendProse(flatten(entry.desc, '\n'), hasLostCommas)
  return {name: withNotes(name, joined(notes, '; ')), desc: joined([prose, ...spellLines(entry, prose)], '\n\n')}
}

/** The Monstrous Menagerie has a space for a comma, and other books have `can'st` and `light1/day: fly`. */
function mendProse(text: string, hasLostCommas: boolean): string {
  const lines = text
    .replace(runInChoice, '\n\n')
    .replace(/<br ?\/?>|(?<=[a-z)])(?=\d\/day)/g, '\n')
    .replace(/(?<=n['’])st\b/g, 't')
  const prose = toParagraphs(hasLostCommas ? lines.replace(/(?<=[\w)]) {2}(?=\w)/g, ', ') : lines)
  return prose.replace(missingHit, '$<roll> Hit: ')
}

function withNotes(name: string, notes: string): string {
  if (!notes) return name
  return name.endsWith(')') ? `${name.slice(0, -1)}; ${notes})` : `${name} (${notes})`
}

function usage(limits: Data): string {
  const type = words(limits.type).toLowerCase()
  const amount = figure(limits.times ?? limits.min_value ?? limits.param)
  const rests = list(limits.rest_types).map(words)
  if (/per.day/.test(type)) {
    return `${amount || 1}/Day${limits.times_in_lair ? `, or ${figure(limits.times_in_lair)}/Day in Lair` : ''}`
  }
  if (type.includes('roll') || (type === 'recharge' && amount > 0)) return rechargeText(amount)
  if (/rest|recharge/.test(type)) return `Recharges after a ${rests.join() === 'long' ? '' : 'Short or '}Long Rest`
  return type === 'at will' ? '' : joined([amount, type.replaceAll('_', ' ')], ' ')
}

/** 5e-database's 2024 casters have their spells only as data, after prose that ends in a colon. */
function spellLines(entry: Data, prose: string): string[] {
  if (!prose.endsWith(':')) return []
  const byUsage = new Map<string, string[]>()
  for (const spell of list(record(entry.spellcasting).spells).map(record)) {
    const label = usage(record(spell.usage)).replace(/\/Day$/, '/Day Each') || 'At Will'
    const note = joined([spell.notes, spell.level && `level ${figure(spell.level)}`], ', ')
    byUsage.set(label, [...(byUsage.get(label) ?? []), `*${words(spell)}*${note && ` (${note})`}`])
  }
  return [...byUsage].map(([label, spells]) => `${label}: ${spells.join(', ')}`)
}
