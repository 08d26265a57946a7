import type {Creature, Entry} from '../../model/creature.js'
import {average, parseDice} from '../../model/dice.js'
import {readCount, sum} from '../../model/numbers.js'
import {entryKey, findMatches, isMultiattack, mentionPattern, splitUsage, surroundings} from '../../rules/entries.js'
import {type Attack, readAttack} from './attack.js'

export interface MemberAttack extends Attack {
  entry: Entry
  average: number
}

/** What a creature can do with its attacks in one turn. */
export interface Turn {
  attacks: MemberAttack[]
  /** How many times its Multiattack can use an attack: 1 where it has none, or the number varies. */
  uses: (attack: MemberAttack) => number
  /** The average damage of its best turn, if every attack hits. */
  best: number
}

/** So many attacks, each with any of these. A routine is a list of them. */
interface Slot {
  count: number
  choices: MemberAttack[]
  varies?: boolean
}

// No real Multiattack comes near these, and they keep the reading of a pasted novel quick.
const longestText = 1000
const mostAttacks = 50
const mostRoutines = 50

export function readTurn(creature: Creature): Turn {
  const attacks = creature.actions.flatMap((entry) => {
    const attack = isMultiattack(entry) ? undefined : readAttack(entry.desc)
    return attack ? [{...attack, entry, average: sum(attack.damage.map(({dice}) => average(dice)))}] : []
  })
  const text = creature.actions.find(isMultiattack)?.desc.slice(0, longestText).replace(/[*_]/g, '')
  const routines = text ? readRoutines(text.replace(/\s+/g, ' '), attacks.slice(0, mostAttacks), creature) : []
  const timesUsed = (routine: Slot[], attack: MemberAttack) =>
    sum(routine.map(({count, choices, varies}) => (choices.includes(attack) && !varies ? count : 0)))
  const damage = (routine: Slot[]) => sum(routine.map(({count, choices}) => count * strongest(choices)))
  return {
    attacks,
    uses: (attack) => Math.max(1, ...routines.map((routine) => timesUsed(routine, attack))),
    best: Math.max(strongest(attacks), ...routines.map(damage))
  }
}

function readRoutines(text: string, attacks: MemberAttack[], creature: Creature): Slot[][] {
  let routines: Slot[][] = []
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

function readClause(clause: string, attacks: MemberAttack[], creature: Creature): Slot[][] {
  const names = [...attacks].filter(({entry}) => entry.name).sort((a, b) => title(b).length - title(a).length)
  const counts = String.raw`(?<!DC )(?:one|two|three|four|five|six|seven|eight|nine|ten|as many|\dd\d{1,2}|\d{1,2})(?! f(?:ee)?t)`
  const mentions = names.map(({entry}) => `|(${mentionPattern(entry.name)})`).join('')
  const token = new RegExp(
    `(?<![\\wÀ-ž])(?:(twice|thrice|(?:three|four) times)|(${counts})${mentions})(?![\\wÀ-ž])`,
    'gi'
  )
  const routines: Slot[][] = []
  let routine: Slot[] = []
  let slot: Slot | undefined
  let isOpen = false
  let done = 0
  const begin = (next: Slot, isAlternative: boolean) => {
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
      const key = entryKey(names[named.findIndex((name) => name !== undefined)]?.entry.name ?? '')
      const choices = attacks.filter(({entry}) => entryKey(entry.name) === key)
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
function limitToOne(routine: Slot[], limited: MemberAttack[]): Slot[] {
  return routine.flatMap(({count, choices}) => [
    {count: 1, choices},
    {count: count - 1, choices: choices.filter((attack) => !limited.includes(attack))}
  ])
}

/** "Two melee attacks" may be any melee attack. */
function anyAttack(after: string, attacks: MemberAttack[]): MemberAttack[] {
  const match = /^ (?:other )?(melee or ranged |melee |ranged )?(?:weapon |spell )?attacks?\b/i.exec(after)
  const kind = match?.[1]?.trim().toLowerCase() ?? 'melee or ranged'
  return match ? attacks.filter((attack) => kind === 'melee or ranged' || attack.kind.includes(kind)) : []
}

function readSlotCount(text: string, after: string, creature: Creature): Omit<Slot, 'choices'> {
  const count = readCount(text)
  if (count !== undefined) return {count}
  const dice = parseDice(text)
  if (dice) return {count: average(dice), varies: true}
  // "As many bite attacks as it has heads", where a trait says that it "has five heads".
  const parts = /\bas it has (\w{1,20})/.exec(after)?.[1]
  const traits = creature.traits.map(({desc}) => desc).join(' ')
  return {count: readCount(new RegExp(`\\bhas (\\w{1,5}) ${parts}`).exec(traits)?.[1] ?? '') ?? 1, varies: true}
}

function eachOnce({count, choices}: Slot): Slot[] {
  const ranked = [...choices].sort((a, b) => b.average - a.average)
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
function swapAttacks(routine: Slot[], swap: Swap, read: (clause: string) => Slot[][]): Slot[] {
  const [[added] = []] = read(swap.added)
  if (!added) return routine
  const [[removed] = []] = read(swap.removed)
  const isAny = /\b(?:any|each|either|all)\b/i.test(swap.removed)
  let left = isAny ? Number.POSITIVE_INFINITY : (removed?.count ?? 1)
  let given = 0
  const kept = [...routine]
    .sort((a, b) => strongest(a.choices) - strongest(b.choices))
    .map((slot) => {
      const isEligible = !removed || slot.choices.some((attack) => removed.choices.includes(attack))
      const taken = isEligible ? Math.min(left, slot.count) : 0
      left -= taken
      given += taken
      return {...slot, count: slot.count - taken}
    })
  return given === 0 ? routine : [...kept, {...added, count: isAny ? given : added.count}]
}

function strongest(attacks: MemberAttack[]): number {
  return attacks.reduce((most, attack) => Math.max(most, attack.average), 0)
}

function title({entry}: MemberAttack): string {
  return splitUsage(entry.name).title
}
