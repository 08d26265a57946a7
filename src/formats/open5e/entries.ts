import {joined} from '../../diagnostics/words.js'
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

/** A monster's traits and actions under our keys. Open5e 2 has all its actions in one list, each with its type. */
export function readLists(monster: Data): Data {
  const typed = list(monster.actions).map(record)
  const actions = typed.map((action) => ({action, order: figure(action.order_in_statblock ?? action.order)}))
  const lists: Record<string, unknown[]> = {traits: [...list(monster.special_abilities), ...list(monster.traits)]}
  for (const key of listsByType.values()) lists[key] = key === 'actions' ? [] : list(monster[key])
  for (const {action} of actions.sort((one, other) => one.order - other.order)) {
    lists[listsByType.get(words(action.action_type)) ?? 'actions']?.push(action)
  }
  return Object.fromEntries(Object.entries(lists).map(([key, items]) => [key, items.map(toEntry)]))
}

function toEntry(item: unknown): Data {
  if (typeof item === 'string') return {desc: item}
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
  const prose = toParagraphs(flatten(entry.desc, '\n')).replace(missingHit, '$<roll> Hit: ')
  return {name: withNotes(name, joined(notes, '; ')), desc: joined([prose, ...spellLines(entry, prose)], '\n\n')}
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
