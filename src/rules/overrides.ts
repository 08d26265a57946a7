import {capitalize} from '../diagnostics/words.js'
import type {Action} from '../model/action.js'
import {formatChallenge} from '../model/challenge.js'
import {type Creature, type CreatureChanges, type Entry, emptyCreature} from '../model/creature.js'
import {formatDice} from '../model/dice.js'
import {allEntries, entryKey} from '../model/entries.js'
import {formatNumber} from '../model/numbers.js'
import type {Sheet} from '../model/sheet.js'
import type {Formation, Step, Unit, UnitTrait} from '../model/unit.js'
import {readActions} from '../wording/action/read.js'
import {traitNames} from '../wording/unit/traits.js'
import {applyChanges} from './changes.js'
import type {Draft, Muster} from './rule-set.js'
import {turnOf} from './turn.js'

/** Lays what the author typed over a computed block. An entry answers to the member's name for it, or the unit's. */
export function applyOverrides(block: Creature, {renamed}: Draft, {member, overrides, houseRules}: Muster): Creature {
  if (Object.keys(overrides).length === 0) return block
  const unitNames = new Map([...renamed].map(([from, to]) => [entryKey(from), to]))
  const typedActions = new Map(overrides.actions?.map(({name}) => [entryKey(name), name]))
  const actions = block.actions.map((entry) => {
    const memberName = [...renamed].find(([, to]) => to === entry.name)?.[0]
    const typedName = memberName && !typedActions.has(entryKey(entry.name)) && typedActions.get(entryKey(memberName))
    return typedName ? {...entry, name: typedName} : entry
  })
  const present = new Set(allEntries({...block, actions}).map(({name}) => entryKey(name)))
  const resolve = (name: string) => (present.has(entryKey(name)) ? name : (unitNames.get(entryKey(name)) ?? name))
  // Removing what the rules have already left out, such as a mob's Multiattack, is no mistake.
  const known = new Set(
    [...allEntries(member), ...houseRules.formations, {name: 'Multiattack'}].map(({name}) => entryKey(name))
  )
  const isGone = (name: string) => known.has(entryKey(name)) && !present.has(entryKey(name))
  return applyChanges(
    {...block, actions},
    {
      ...overrides,
      name: block.name,
      remove: (overrides.remove ?? []).map(resolve).filter((name) => !isGone(name)),
      rename: Object.fromEntries(Object.entries(overrides.rename ?? {}).map(([from, to]) => [resolve(from), to]))
    }
  )
}

/** Tables name a formation as its action does. */
export function renameFormations(formations: Formation[], overrides: CreatureChanges): Formation[] {
  return formations.map((formation) => ({...formation, name: printedName(formation.name, overrides)}))
}

export function nameTraits(traits: UnitTrait[], overrides: CreatureChanges): Unit['traits'] {
  const kept = traits.filter((trait) => !isRemoved(traitNames[trait], overrides))
  return Object.fromEntries(kept.map((trait) => [trait, printedName(traitNames[trait], overrides)]))
}

export function isRemoved(name: string, {remove = []}: CreatureChanges): boolean {
  return remove.some((removed) => entryKey(removed) === entryKey(name))
}

/** The attacks that a unit will have once its author's are laid over these. */
export function finalAttacks({actions}: Sheet, overrides: CreatureChanges): Action[] {
  const {actions: typed = []} = overrides
  const isRetyped = (name: string) => typed.some((entry) => entryKey(entry.name) === entryKey(name))
  const kept = actions.filter(
    ({name, figures}) => figures[0]?.attack && !isRemoved(name, overrides) && !isRetyped(name)
  )
  return turnOf(readActions({...emptyCreature(''), actions: [...kept, ...typed]})).attacks
}

function printedName(name: string, {rename = {}}: CreatureChanges): string {
  return Object.entries(rename).findLast(([from]) => entryKey(from) === entryKey(name))?.[1] ?? name
}

/** Puts each override into the working, straight after the steps that it replaces. */
export function explainOverrides(working: Step[], overrides: CreatureChanges): Step[] {
  const steps = working.map((step) => ({...step, field: printedName(step.field, overrides)}))
  for (const [key, value] of Object.entries(overrides)) {
    const text = value === undefined || key === 'name' ? '' : describe(key, overrides, value)
    if (text === '') continue
    const field = fieldNames.get(key) ?? capitalize(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
    const place = steps.findLastIndex((step) => step.field === field)
    steps.splice(place < 0 ? steps.length : place + 1, 0, {field, text, source: 'override'})
  }
  return steps
}

const fieldNames = new Map([
  ['hp', 'Hit points'],
  ['hitDice', 'Hit points'],
  ['cr', 'Challenge'],
  ['xp', 'XP'],
  ['ac', 'Armor Class'],
  ['acClass', 'Armor Class'],
  ['size', 'Space'],
  ['proficiencyBonus', 'Proficiency'],
  ['remove', 'Entries'],
  ['rename', 'Entries']
])

function describe(key: string, {cr, hitDice, remove = [], rename = {}}: CreatureChanges, value: unknown): string {
  if (key === 'cr' && cr !== undefined) return `Typed as CR ${formatChallenge(cr)}`
  if (key === 'hitDice' && hitDice) return `Typed as ${formatDice(hitDice)}`
  if (key === 'remove') return remove.length > 0 ? `Removed ${remove.join(', ')}` : ''
  if (key === 'rename')
    return Object.entries(rename)
      .map(([from, to]) => `${from} is renamed ${to}`)
      .join('; ')
  if (typeof value !== 'object') return `Typed as ${typeof value === 'number' ? formatNumber(value) : value}`
  const items = Array.isArray(value)
    ? value.map(
        (item: Partial<Entry> & {label?: string; title?: string}) =>
          item.name || item.label || item.title || 'a paragraph'
      )
    : Object.entries(value ?? {}).map((pair) => pair.join(' '))
  return items.length > 0 ? `Typed: ${items.join(', ')}` : ''
}
