import {listed} from '../../diagnostics/words.js'
import type {Action, Routine, Slot} from '../../model/action.js'
import type {Creature, Entry} from '../../model/creature.js'
import {splitUsage} from '../../model/entries.js'
import {spellNumber, sum} from '../../model/numbers.js'
import {isMultiattack, mentions} from '../action/mentions.js'
import {readActions} from '../action/read.js'

const sentenceEnd = /(?<=(?<!\bft)\.)\s+/
// The `The dragon` of `The dragon can use its Frightful Presence.`
const subjectPattern = /^(?:[^,.]{1,60}, )?(?<subject>[^,.]{1,40}?) (?:can|makes|attacks|uses)\b/

/**
 * A creature that has lost some of its actions, with no call for them left. `before` is the creature as it was. A
 * Multiattack with no more than one attack left goes, as does a legendary action that only made a lost attack.
 */
export function mendMultiattack(creature: Creature, before: Creature, lost: string[]): Creature {
  const namesLost = (text: string) => lost.some((name) => mentions(text, name))
  const routinesLeft = (entry: Entry) => routinesOf(before, entry)?.map((routine) => without(routine, lost))
  const actions = creature.actions.flatMap((entry) => {
    if (!isMultiattack(entry) || !namesLost(entry.desc) || !before.actions.includes(entry)) return entry
    const routines = widest(routinesLeft(entry) ?? [])
    const kept = entry.desc.split(sentenceEnd).filter((sentence) => !namesLost(sentence))
    return routines.length > 0 ? {...entry, desc: rewrite(creature, entry, kept, routines)} : []
  })
  const isIdle = (entry: Entry) => namesLost(entry.desc) && routinesLeft(entry)?.every(({length}) => length === 0)
  return {...creature, actions, legendaryActions: creature.legendaryActions.filter((entry) => !isIdle(entry))}
}

/** The author's own sentences, where they say all that is left. Otherwise one of ours tells of the attacks. */
function rewrite(creature: Creature, entry: Entry, kept: string[], routines: Routine[]): string {
  const subject = subjectPattern.exec(entry.desc)?.groups?.subject?.replace(/^the /, 'The ') ?? 'It'
  const shorter = {...entry, desc: kept.join(' ').replace(/^It (?:then )?/, `${subject} `)}
  const shortened = {...creature, actions: creature.actions.map((each) => (each === entry ? shorter : each))}
  if (JSON.stringify(widest(routinesOf(shortened, shorter) ?? [])) === JSON.stringify(routines)) return shorter.desc

  const others = kept.filter((sentence) => !/\b(?:makes?|attacks?)\b/i.test(sentence))
  const isUntold = ({choices}: Slot) => !choices.some((name) => mentions(others.join(' '), name))
  const attacks = readActions(creature).flatMap(({name, attack}) => (attack ? name : []))
  const ways = routines.map((routine) => writeRoutine(routine.filter(isUntold), attacks)).join(', or ')
  const [first = '', ...later] = others
  const opensIt = first !== '' && entry.desc.startsWith(first)
  return (opensIt ? [first, `It then ${ways}.`, ...later] : [`${subject} ${ways}.`, ...others]).join(' ')
}

function routinesOf(creature: Creature, {name, desc}: Entry): Action['routines'] {
  return readActions(creature).find((action) => action.name === name && action.desc === desc)?.routines
}

function without(routine: Routine, lost: string[]): Routine {
  const slots = routine.map((slot) => ({...slot, choices: slot.choices.filter((name) => !lost.includes(name))}))
  return slots.filter(({choices}) => choices.length > 0)
}

/** The routines of more than one attack that no other includes. */
function widest(routines: Routine[]): Routine[] {
  const covers = (one: Routine, other: Routine) =>
    other.every((slot) =>
      one.some(({count, choices}) => count >= slot.count && slot.choices.every((name) => choices.includes(name)))
    )
  const attacks = (routine: Routine) => sum(routine.map(({count}) => count))
  const kept: Routine[] = []
  for (const routine of routines.toSorted((one, other) => attacks(other) - attacks(one))) {
    if (attacks(routine) > 1 && !kept.some((wider) => covers(wider, routine))) kept.push(routine)
  }
  return kept
}

/** `makes one Bite attack and two Claw attacks and uses Roar` */
function writeRoutine(routine: Routine, attacks: string[]): string {
  const made: string[] = []
  const used: string[] = []
  for (const {count, choices} of routine) {
    const names = choices.map((name) => splitUsage(name).title).join(' or ')
    if (choices.some((name) => attacks.includes(name))) {
      made.push(`${spellNumber(count)} ${names} ${count === 1 ? 'attack' : 'attacks'}`)
    } else used.push(names)
  }
  const clauses = [made.length > 0 && `makes ${listed(made)}`, used.length > 0 && `uses ${listed(used)}`]
  return clauses.filter(Boolean).join(' and ')
}
