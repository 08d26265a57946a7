import type {Action, Uses} from '../../model/action.js'
import {type Creature, type Entry, type EntryList, entryLists} from '../../model/creature.js'
import type {Figures, Sheet, SheetEntry} from '../../model/sheet.js'
import {readArea, readTargets} from './area.js'
import {readAttack, readBloodiedHit} from './attack.js'
import {isMultiattack} from './mentions.js'
import {readRoutines} from './multiattack.js'
import {readLingering, readOutcome} from './outcome.js'
import {readRole} from './role.js'

const remembered = new WeakMap<Creature, Action[]>()

// `**Fire Breath.** The dragon exhales…`
const optionPattern = /^[-*_ ]{0,5}(?<name>[A-Z][\w' -]{0,30} Breath)[.:*_]{1,4} (?<desc>.+)/s
// `The dragon makes a tail attack.`, `The dragon attacks with its tail.`
const callsForAttack = /\bmakes? (?:an?|one|two|three) [^.]{0,40}\battacks?\b|\battacks (?:once|twice|with)\b/i
// `The mummy uses its Dreadful Glare.` The spell that a legendary action casts is read with the other spells.
const callsByName = /\buses (?:its )?(?!Spellcasting)[A-Z]/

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
  const figures = isMultiattack(entry) ? [{}] : splitOptions(entry).map((option) => readFigures(option, list))
  return {name: entry.name, desc: entry.desc, figures}
}

/** A sheet's figures in one list, with what follows from names: uses, costs, and which action calls for which. */
export function listActions(sheet: Sheet): Action[] {
  const actions = entryLists.flatMap((list) => sheet[list].flatMap((entry) => entryActions(entry, list)))
  shareUses(actions)
  const callable = actions.filter((action) => action.list === 'actions' && !isMultiattack(action))
  for (const action of actions.filter(callsForOthers)) {
    const others = callable.filter((other) => other !== action)
    const routines = readRoutines(action.desc, others, sheet)
    if (routines.length > 0) action.routines = routines
  }
  return actions
}

function callsForOthers(action: Action): boolean {
  if (action.routines || action.attack) return false
  if (action.list === 'traits') return action.role === 'extra attack'
  return (
    isMultiattack(action) ||
    callsForAttack.test(action.desc) ||
    (action.list !== 'actions' && callsByName.test(action.desc))
  )
}

/** The choices that an entry lists under their own names, or else the entry itself. */
function splitOptions(entry: Entry): Entry[] {
  const options: Entry[] = []
  for (const paragraph of entry.desc.split('\n\n')) {
    const {name, desc} = optionPattern.exec(paragraph)?.groups ?? {}
    const last = options.at(-1)
    if (name && desc) options.push({name, desc})
    else if (last) last.desc += `\n\n${paragraph}`
  }
  return options.length > 0 ? options : [entry]
}

function entryActions(entry: SheetEntry, list: EntryList): Action[] {
  const cost = /\bcosts (\d) (?:actions|uses)/i.exec(entry.name)?.[1]
  return splitOptions(entry).map((option, place) => {
    const action: Action = {
      name: option.name,
      desc: option.desc,
      list,
      uses: readUses(entry.name),
      ...entry.figures[place]
    }
    if (option !== entry) action.group = entry.name
    if (cost) action.cost = Number(cost)
    return action
  })
}

/** The breaths may also be entries of their own, after one that says "uses one of the following breath weapons". */
function shareUses(actions: Action[]): void {
  let group: Action | undefined
  for (const action of actions) {
    if (group && isBreath(action) && !action.uses) Object.assign(action, {group: group.name, uses: group.uses})
    else group = /\bone of the following breath/i.test(action.desc) ? action : undefined
  }
}

function readFigures(entry: Entry, list: EntryList): Figures {
  const text = entry.desc.replace(/[*_]/g, '').replace(/\s+/g, ' ')
  const figures = readHarm(entry, text)
  return {...figures, ...readRole(text, list, figures)}
}

function readHarm({name, desc, attack = readAttack(desc)}: Entry, text: string): Figures {
  const outcome = readOutcome(name, text, attack !== undefined)
  if (attack) {
    const damage = readBloodiedHit(text)
    const bloodied = damage && {attack: {...attack, damage}}
    return {attack, ...outcome, bloodied, lingering: readLingering(text, outcome)}
  }
  // A radius is as often of light as of harm.
  if (!outcome.save && !outcome.damage && !isBreath({name, desc})) return {}
  const area = readArea(text)
  return {...outcome, conditions: area && outcome.conditions, area, ...readTargets(text)}
}

export function isBreath({name, desc}: Entry): boolean {
  return /\b(?:breath|spray)/i.test(name) || /\b(?:exhales|breathes)\b/i.test(desc)
}

/** `(Recharge 5–6)`, `(3/Day)`, `(Recharges after a Short or Long Rest)` */
function readUses(name: string): Uses | undefined {
  const recharge = /\brecharges? (?:on )?(?:a )?([1-6])/i.exec(name)?.[1]
  if (recharge) return {recharge: Number(recharge)}
  const perDay = /(\d{1,2}) ?(?:\/|per) ?(?:day|(?:short |long )?rest)/i.exec(name)?.[1]
  if (perDay) return {perDay: Number(perDay)}
  return /\brecharges? after\b/i.test(name) ? {perDay: 1} : undefined
}
