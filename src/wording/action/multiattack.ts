import {type Action, type Routine, type Slot, strongestHit} from '../../model/action.js'
import type {Creature} from '../../model/creature.js'
import {average, parseDice} from '../../model/dice.js'
import {entryKey, splitUsage} from '../../model/entries.js'
import {readCount} from '../../model/numbers.js'
import {findMatches, surroundings} from '../patterns.js'
import {mentionPattern} from './mentions.js'

/** A slot while it is being read, with the attacks themselves in place of their names. */
interface Part extends Omit<Slot, 'choices'> {
  choices: Action[]
}

// No real Multiattack comes near these, and they keep the reading of a pasted novel quick.
const longestText = 1000
const mostAttacks = 50
const mostRoutines = 50

/** The ways to take a Multiattack, or any other action that calls for some of these attacks. */
export function readRoutines(desc: string, attacks: Action[], creature: Creature): Routine[] {
  const text = desc.slice(0, longestText).replace(/[*_]/g, '').replace(/\s+/g, ' ')
  const toSlot = (part: Part) => ({...part, choices: part.choices.map(({name}) => name)})
  const isUsed = ({count, choices}: Part) => count > 0 && choices.length > 0
  return readSentences(text, attacks.slice(0, mostAttacks), creature).map((parts) => parts.filter(isUsed).map(toSlot))
}

function readSentences(text: string, attacks: Action[], creature: Creature): Part[][] {
  let routines: Part[][] = []
  const read = (clause: string) => readClause(clause, attacks, creature)
  for (const whole of text.split(/(?<!\bft)\. /)) {
    // "If it has a shortsword drawn," names an attack without making it.
    const sentence = whole.replace(/^(?:if|when|while|in)\b[^,]{1,100}, /i, '')
    const swap = /\bmakes\b/.test(sentence) ? undefined : readSwap(sentence)
    if (swap) {
      routines.push(...routines.map((routine) => swapAttacks(routine, swap, read)))
    } else if (routines.length > 0 && /\b(?:also|then|addition|hits?)\b/i.test(whole)) {
      const [extra = []] = read(sentence)
      routines = routines.map((routine) => [...routine, ...extra])
    } else {
      const [main = '', limit] = sentence.split(/\bonly one of which\b/i)
      const limited = read(limit ?? '')
        .flat()
        .flatMap(({choices}) => choices)
      routines.push(...read(main).map((routine) => (limit ? limitToOne(routine, limited) : routine)))
    }
    routines = routines.slice(0, mostRoutines)
  }
  return routines
}

function readClause(clause: string, attacks: Action[], creature: Creature): Part[][] {
  const names = [...attacks].filter(({name}) => name).sort((a, b) => title(b).length - title(a).length)
  const counts = String.raw`(?<!DC )(?:one|two|three|four|five|six|seven|eight|nine|ten|as many|\dd\d{1,2}|\d{1,2})(?! f(?:ee)?t)`
  const mentions = names.map(({name}) => `|(${mentionPattern(name)})`).join('')
  const token = new RegExp(
    `(?<![\\wÀ-ž])(?:(twice|thrice|(?:three|four) times)|(${counts})${mentions})(?![\\wÀ-ž])`,
    'gi'
  )
  const routines: Part[][] = []
  let routine: Part[] = []
  let slot: Part | undefined
  let isOpen = false
  let done = 0
  const begin = (next: Part, isAlternative: boolean) => {
    if (isAlternative || routines.length === 0) {
      routine = []
      routines.push(routine)
    }
    routine.push(next)
    return next
  }
  for (const match of findMatches(clause, token)) {
    const [found, times, count, ...named] = match
    const between = clause.slice(done, match.index)
    const {after} = surroundings(match)
    done = match.index + found.length
    if (times) {
      if (slot) slot.count = /twice/i.test(times) ? 2 : /four/i.test(times) ? 4 : 3
    } else if (count) {
      // "Three attacks: one with its bite and…" gives a total, and then its parts.
      if (isOpen && /:|—|–|--|\(|attacks, $/.test(between)) routine.pop()
      const choices = anyAttack(after, attacks)
      slot = begin({...readSlotCount(count, after, creature), choices}, /\bor (?:\w{1,12} ){0,3}$/i.test(between))
      isOpen = true
    } else {
      const key = entryKey(names[named.findIndex((name) => name !== undefined)]?.name ?? '')
      const choices = attacks.filter(({name}) => entryKey(name) === key)
      const isChoice = /^(?: attacks?)?(?:,|,? or)(?: with)?(?: its| an?)? $/i.test(between)
      if (slot && (isOpen || isChoice)) slot.choices = isOpen ? choices : [...slot.choices, ...choices]
      else slot = begin({count: 1, choices}, /\bor\b/i.test(between))
      isOpen = false
    }
  }
  const filled = routines.map((slots) => slots.filter(({choices}) => choices.length > 0))
  return filled
    .filter((slots) => slots.length > 0)
    .map((slots) => (/\bdifferent weapon/i.test(clause) ? slots.flatMap(eachOnce) : slots))
}

/** "Two attacks, only one of which can be a bite" is one attack of any kind, and one that is no bite. */
function limitToOne(routine: Part[], limited: Action[]): Part[] {
  return routine.flatMap(({count, choices}) => [
    {count: 1, choices},
    {count: count - 1, choices: choices.filter((attack) => !limited.includes(attack))}
  ])
}

/** "Two melee attacks" may be any melee attack. */
function anyAttack(after: string, attacks: Action[]): Action[] {
  const match = /^ (?:other )?(melee or ranged |melee |ranged )?(?:weapon |spell )?attacks?\b/i.exec(after)
  const kind = match?.[1]?.trim().toLowerCase() ?? 'melee or ranged'
  return match ? attacks.filter(({attack}) => kind === 'melee or ranged' || attack?.kind.includes(kind)) : []
}

function readSlotCount(text: string, after: string, creature: Creature): Omit<Part, 'choices'> {
  const count = readCount(text)
  if (count !== undefined) return {count}
  const dice = parseDice(text)
  if (dice) return {count: average(dice), varies: true}
  // "As many bite attacks as it has heads", where a trait says that it "has five heads".
  const parts = /\bas it has (\w{1,20})/.exec(after)?.[1]
  const traits = creature.traits.map(({desc}) => desc).join(' ')
  return {count: readCount(new RegExp(`\\bhas (\\w{1,5}) ${parts}`).exec(traits)?.[1] ?? '') ?? 1, varies: true}
}

function eachOnce({count, choices}: Part): Part[] {
  const ranked = [...choices].sort((a, b) => strongestHit([b]) - strongestHit([a]))
  return ranked.slice(0, count).map((attack) => ({count: 1, choices: [attack]}))
}

interface Swap {
  added: string
  removed: string
}

function readSwap(sentence: string): Swap | undefined {
  const [added = '', removed] = sentence.split(/ in place of | instead of /i)
  if (removed !== undefined) return {added, removed}
  const [, replaced, replacement] = /\breplace (.{1,80}?) with (.{1,200})/i.exec(sentence) ?? []
  return replaced && replacement ? {added: replacement, removed: replaced} : undefined
}

/** The routine with its weakest eligible attacks given up for another. */
function swapAttacks(routine: Part[], swap: Swap, read: (clause: string) => Part[][]): Part[] {
  const [[added] = []] = read(swap.added)
  if (!added) return routine
  const [[removed] = []] = read(swap.removed)
  const isAny = /\b(?:any|each|either|all)\b/i.test(swap.removed)
  let left = isAny ? Number.POSITIVE_INFINITY : (removed?.count ?? 1)
  let given = 0
  const kept = [...routine]
    .sort((a, b) => strongestHit(a.choices) - strongestHit(b.choices))
    .map((slot) => {
      const isEligible = !removed || slot.choices.some((attack) => removed.choices.includes(attack))
      const taken = isEligible ? Math.min(left, slot.count) : 0
      left -= taken
      given += taken
      return {...slot, count: slot.count - taken}
    })
  return given === 0 ? routine : [...kept, {...added, count: isAny ? given : added.count}]
}

function title({name}: Action): string {
  return splitUsage(name).title
}
