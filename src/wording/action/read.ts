import type {Action} from '../../model/action.js'
import {type Creature, type Entry, type EntryList, entryLists} from '../../model/creature.js'
import type {Figures, Sheet, SheetEntry} from '../../model/sheet.js'
import {withoutEmphasis} from '../patterns.js'
import {readArea, readAttackTargets, readTargets} from './area.js'
import {readAttack, readBloodiedHit} from './attack.js'
import {findCall} from './calls.js'
import {isMultiattack} from './mentions.js'
import {readRoutines} from './multiattack.js'
import {splitOptions} from './options.js'
import {readLingering, readOccasional, readOutcome} from './outcome.js'
import {readRole} from './role.js'
import {readUses} from './uses.js'

const remembered = new WeakMap<Creature, Action[]>()

// `(Costs 2 Actions)`, `(2 Actions)` or `(2)`
const costPattern = /(?:\bcosts? |\()(\d)(?: actions?| uses?|\))/i
const opensChoices = /\bone of the following (?:breath|[^.:]{0,60}[.:]$)/i
// `While attached, the leech doesn't attack`
const clings = /\bWhile attached\b[^.]{0,50}\b(?:doesn|can)['’]?t (?:attack|make)\b/
// `(While Bloodied)`, `(20 HP or Fewer)`
const onlyWhenHurt = /\(.*\b(?:bloodied|(?:hp|hit points) or (?:fewer|less))/i

/**
 * Every trait and action of a creature, with its figures. A metallic dragon's two breaths are two actions. The list is
 * remembered, so change neither it nor the creature.
 */
export function readActions(creature: Creature): Action[] {
  const actions = remembered.get(creature) ?? listActions(readSheet(creature))
  remembered.set(creature, actions)
  return actions
}

/** Reads the figures of each entry that has none yet. */
export function readSheet(creature: Creature): Sheet {
  const sheet = {...creature} as Sheet
  for (const list of entryLists) sheet[list] = creature[list].map((entry) => readEntry(entry, list))
  return sheet
}

function readEntry(entry: Entry | SheetEntry, list: EntryList): SheetEntry {
  if ('figures' in entry) return entry
  const figures = splitOptions(entry).map((option) => readFigures(option, list))
  return {name: entry.name, desc: entry.desc, figures}
}

/** A sheet's figures in one list, with what follows from names: uses, costs, and which action calls for which. */
export function listActions(sheet: Sheet): Action[] {
  const actions = entryLists.flatMap((list) => sheet[list].flatMap((entry) => entryActions(entry, list)))
  shareUses(actions)
  const callable = actions.filter(isCallable)
  for (const action of actions) {
    const call = callOf(action)
    if (!call) continue
    const others = callable.filter((other) => other !== action)
    const routines = readRoutines(call, others, sheet)
    if (routines.length > 0) action.routines = routines
  }
  return actions
}

/** Whether a Multiattack or a legendary action may call for it. */
export function isCallable(action: Action): boolean {
  return action.list === 'actions' && !isMultiattack(action)
}

function callOf(action: Action): string | undefined {
  const {routines, attack, list, role, desc} = action
  if (routines || attack || (list === 'traits' && role !== 'extra attack')) return undefined
  return isMultiattack(action) ? desc : findCall(desc, list)
}

function entryActions(entry: SheetEntry, list: EntryList): Action[] {
  const cost = list === 'legendaryActions' ? costPattern.exec(entry.name)?.[1] : undefined
  return splitOptions(entry).map((option, place) => {
    const action: Action = {
      name: option.name,
      desc: option.desc,
      list,
      uses: readUses(entry),
      ...entry.figures[place]
    }
    if (option !== entry) action.group = entry.name
    if (onlyWhenHurt.test(entry.name)) action.needs ??= 'occasion'
    if (cost) action.cost = Number(cost)
    return action
  })
}

/** Choices may also be entries of their own, after one that says "uses one of the following breath weapons:". */
function shareUses(actions: Action[]): void {
  let group: Action | undefined
  for (const action of actions) {
    const isChoice = action.list === group?.list && (action.save || isBreath(action)) && !action.attack && !action.uses
    if (group && isChoice) Object.assign(action, {group: group.name, uses: group.uses})
    else group = opensChoices.test(action.desc) ? action : undefined
  }
}

function readFigures(entry: Entry, list: EntryList): Figures {
  const text = withoutEmphasis(entry.desc).replace(/\s+/g, ' ')
  if (isMultiattack(entry)) return readOccasional(text)
  const figures = readHarm(entry, text)
  return {...figures, ...readRole(text, list, figures)}
}

function readHarm({name, desc, attack = readAttack(desc)}: Entry, text: string): Figures {
  const outcome = readOutcome(name, text, attack !== undefined)
  if (attack) {
    const damage = readBloodiedHit(text)
    const bloodied = damage && {attack: {...attack, damage}}
    const later = {lingering: readLingering(text, {attack, ...outcome}), ...readOccasional(text, outcome)}
    const attaches = clings.test(text) || undefined
    return {attack, targets: readAttackTargets(text), ...outcome, bloodied, ...later, attaches}
  }
  // A radius is as often of light as of harm.
  if (!outcome.save && !outcome.damage && !isBreath({name, desc})) return {}
  const area = readArea(text)
  const lingering = readLingering(text, outcome)
  return {...outcome, conditions: area && outcome.conditions, area, lingering, ...readTargets(text)}
}

export function isBreath({name, desc}: Entry): boolean {
  return /\b(?:breath|spray)/i.test(name) || /\b(?:exhales|breathes)\b/i.test(desc)
}
