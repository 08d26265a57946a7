import {listed} from '../../diagnostics/words.js'
import type {Routine} from '../../model/action.js'
import type {Creature, Entry} from '../../model/creature.js'
import {allEntries, splitUsage} from '../../model/entries.js'
import {spellNumber, sum} from '../../model/numbers.js'
import {isMultiattack, mentions} from '../action/mentions.js'
import {readRoutines} from '../action/multiattack.js'
import {isCallable, readActions} from '../action/read.js'
import {sentencesOf} from '../patterns.js'
import {isSpellcasting} from './inherit.js'

// The `The dragon` of `The dragon can use its Frightful Presence.`
const subjectPattern = /^(?:(?:In|If|When|While) [^,.]{1,60}, )?(?<subject>[^,.]{1,40}?) (?:can|makes|attacks|uses)\b/
// What only follows another sentence: `It then`, `Or the captain`, `Alternatively, it`
const sequel = /^(?:(?:Or|Alternatively),? (?:it|the [\w -]{1,30}?)|It)(?: then)?(?= (?:can|makes|attacks|uses)\b)/
// `It can use its Swallow instead of its bite.`
const swap = /^(?!.*\bmakes\b).*\b(?:in place of|instead of|replace)\b/
// `The dragon uses Spellcasting to cast Command.`
const castsFromList = /^[^,.]{1,40} uses (?:its )?Spellcasting\b/

/**
 * A creature that has lost some of its actions, with no call for them left. `before` is the creature as it was. A
 * Multiattack with only one thing left to do goes, as does a legendary action that only made a lost attack or cast a lost spell.
 */
export function mendMultiattack(creature: Creature, before: Creature, gone: Entry[]): Creature {
  const lost = [...gone.map(({name}) => name), ...spellsLost(before, gone)]
  const actions = creature.actions.flatMap((entry) => {
    if (!isMultiattack(entry) || !before.actions.includes(entry) || !namesAny(entry.desc, lost)) return entry
    const desc = rewrite(entry.desc, before, lost)
    return desc ? {...entry, desc} : []
  })
  const isIdle = ({name, desc}: Entry) => {
    if (castsFromList.test(desc) && gone.some(isSpellcasting) && !allEntries(creature).some(isSpellcasting)) return true
    const {routines} = readActions(before).find((action) => action.name === name && action.desc === desc) ?? {}
    return namesAny(desc, lost) && routines?.every((routine) => without(routine, lost).length === 0)
  }
  return {...creature, actions, legendaryActions: creature.legendaryActions.filter((entry) => !isIdle(entry))}
}

/** The spells that a Multiattack calls for by name, from a list that has gone. */
function spellsLost(before: Creature, gone: Entry[]): string[] {
  const lists = gone.filter(isSpellcasting)
  if (lists.length === 0) return []
  const routines = readActions(before).find(isMultiattack)?.routines ?? []
  const called = routines.flat().flatMap(({choices}) => choices)
  const isEntry = (name: string) => before.actions.some((entry) => entry.name === name)
  return called.filter((name) => !isEntry(name) && lists.some(({desc}) => mentions(desc.replaceAll('_', ''), name)))
}

/** The author's own sentences, where they say all that is left. Otherwise one of ours tells of the attacks. */
function rewrite(desc: string, before: Creature, lost: string[]): string | undefined {
  const callable = readActions(before).filter(isCallable)
  const attacks = callable.filter(({attack}) => attack).map(({name}) => name)
  const read = (sentences: string[]) =>
    widest(readRoutines(sentences.join(' '), callable, before).map((routine) => without(routine, lost)))
  const isKept = (sentence: string) => !namesAny(sentence, lost)
  const sentences = sentencesOf(desc)
  const main = sentences.filter((sentence) => !swap.test(sentence))
  const swaps = sentences.filter((sentence) => swap.test(sentence) && isKept(sentence))
  const routines = read(main).filter((routine) =>
    routine.some(({choices}) => choices.some((name) => attacks.includes(name)))
  )
  if (routines.length === 0) return undefined

  const subject = subjectPattern.exec(desc)?.groups?.subject?.replace(/^the /, 'The ') ?? 'It'
  const kept = main.filter(isKept)
  if (JSON.stringify(read(kept)) === JSON.stringify(routines))
    return [...kept, ...swaps].join(' ').replace(sequel, subject)
  // "The dragon can use its Frightful Presence" still opens it.
  const [first = ''] = main
  const opening = isKept(first) && !/\battacks?\b/i.test(first) && !namesAny(first, attacks) ? first : ''
  const told = callable.map(({name}) => name).filter((name) => mentions(opening, name))
  const ways = routines.map((routine) => writeRoutine(without(routine, told), attacks)).join(', or ')
  return [opening ? `${opening} It then ${ways}.` : `${subject} ${ways}.`, ...swaps].join(' ')
}

function namesAny(text: string, names: string[]): boolean {
  return names.some((name) => mentions(text, name))
}

/** What is left of a routine, with slots that are now alike joined. */
function without(routine: Routine, lost: string[]): Routine {
  const slots: Routine = []
  for (const slot of routine) {
    const choices = slot.choices.filter((name) => !lost.includes(name))
    const alike = slots.find((other) => other.choices.join() === choices.join())
    if (alike) alike.count += slot.count
    else if (choices.length > 0) slots.push({count: slot.count, choices})
  }
  return slots
}

/** The routines with more than one thing to do that no other includes. */
function widest(routines: Routine[]): Routine[] {
  const total = (routine: Routine) => sum(routine.map(({count}) => count))
  const includes = (one: Routine, other: Routine) =>
    other.every((slot) =>
      one.some(({count, choices}) => count >= slot.count && slot.choices.every((name) => choices.includes(name)))
    )
  const kept: Routine[] = []
  for (const routine of routines.toSorted((one, other) => total(other) - total(one))) {
    if (total(routine) > 1 && !kept.some((wider) => includes(wider, routine))) kept.push(routine)
  }
  return kept
}

/** `makes one Bite attack and two Claw attacks and uses Roar` */
function writeRoutine(routine: Routine, attacks: string[]): string {
  const made: string[] = []
  const used: string[] = []
  for (const {count, choices} of routine) {
    const names = choices.map((name) => splitUsage(name).title).join(' or ')
    const isAttack = choices.some((name) => attacks.includes(name))
    if (isAttack) made.push(`${spellNumber(count)} ${names} ${count === 1 ? 'attack' : 'attacks'}`)
    else used.push(names)
  }
  return `makes ${listed(made)}${used.length > 0 ? ` and uses ${listed(used)}` : ''}`
}
