import {type Action, type Slot, strongestHit} from '../../model/action.js'
import type {Creature} from '../../model/creature.js'
import {average, parseDice} from '../../model/dice.js'
import {entryKey, splitUsage} from '../../model/entries.js'
import {readCount} from '../../model/numbers.js'
import {findMatches, surroundings} from '../patterns.js'
import {findMentions, mentions} from './mentions.js'

/** A slot while it is being read, with the attacks themselves in place of their names. */
export interface Part extends Omit<Slot, 'choices'> {
  choices: Action[]
}

const repeats: Record<string, number> = {
  once: 1,
  twice: 2,
  thrice: 3,
  'two times': 2,
  'three times': 3,
  'four times': 4,
  'five times': 5,
  'six times': 6
}
// `two`, `1d4 + 1` or `as many`, but not a DC, a distance or `two different targets`
const counts = String.raw`(?<!DC )(?:one|two|three|four|five|six|seven|eight|nine|ten|as many|\dd\d{1,2}(?: ?\+ ?\d)?|\d{1,2})(?! f(?:ee)?t| different (?:targets|creatures))`
const countOrRepeat = new RegExp(
  `(?<![\\wÀ-ž])(?:(?<repeat>${Object.keys(repeats).join('|')})|${counts})(?![\\wÀ-ž])`,
  'gi'
)
// What stands between a total and its parts: `three attacks: one with its bite`
const opensParts = /[:;—–(]|--|attacks(?:, |-| - )$/
// What stands before the count of another routine: `or it makes two`
const opensAlternative = /\bor (?:\w{1,12} ){0,3}$/i
// What stands between two attacks that share a count: `longsword attacks or with its longbow`
const joinsChoices = /^(?: attacks?)?(?:,|,? or)(?: with)?(?: its| his| her| their| an?)? $/i
// What follows the middle of a list that is no choice: `with its bite, claws, and tail`
const endsInAnd = /^(?:, (?:(?!\bor\b)[\w ]){1,25})?,? and /
// Words of an attack's name that call for nothing: `Melee Strike`, `Sword of the Dawn`
const commonWords = /^(?:.{0,2}|the|and|with|attack|melee|ranged|weapon|spell|form|one|two)$/

/** The routines that one clause allows, from its counts and the actions that it names, in their order. */
export function readClause(clause: string, actions: Action[], creature: Creature): Part[][] {
  const reader = new ClauseReader(clause, actions, creature)
  let done = 0
  for (const {match, choices} of findTokens(clause, callingNames(actions))) {
    const {0: found, index, groups} = match
    if (index < done) continue
    const place = {between: clause.slice(done, index), after: surroundings(match).after}
    done = index + found.length
    if (choices) reader.takeName(choices, place)
    else if (groups?.repeat) reader.takeRepeat(repeats[found.toLowerCase()] ?? 1, place)
    else reader.takeCount(found, place)
  }
  const filled = reader.routines
    .map((parts) => parts.filter(({choices}) => choices.length > 0))
    .filter(({length}) => length > 0)
  return /\bdifferent weapon/i.test(clause) ? filled.map((parts) => parts.flatMap(eachOnce)) : filled
}

/** The words since the last count or name, and those that follow this one. */
interface Place {
  between: string
  after: string
}

/** Builds routines from a clause's counts and names, one at a time. */
class ClauseReader {
  readonly routines: Part[][] = []
  private part: Part | undefined
  /** Whether the last count has yet to be told what it counts. */
  private awaitsName = false
  /** Whether the last part has had its count after its name, so that the next name begins another. */
  private isComplete = false
  /** What every routine begins with: the bite of "one bite and either two claws or two tails". */
  private shared: Part[] = []

  constructor(
    private readonly clause: string,
    private readonly actions: Action[],
    private readonly creature: Creature
  ) {}

  /** "It attacks twice with its claws" counts what follows, and "it uses Roar twice" what went before. */
  takeRepeat(count: number, {between, after}: Place): void {
    const looksAhead = /\battacks $/.test(between) || after.startsWith(' with')
    if (looksAhead) this.beginCounted({count, choices: anyAttack(' attacks', this.actions)}, between)
    else if (this.part) this.complete(this.part, count)
  }

  takeCount(count: string, {between, after}: Place): void {
    this.beginCounted({...readSlotCount(count, after, this.creature), choices: this.unnamedChoices(after)}, between)
  }

  takeName(choices: Action[], {between, after}: Place): void {
    const {part} = this
    // In "two attacks and uses Roar", the two are no roars.
    const isCounted = this.awaitsName && !(part?.choices.length && /\buses?\b/i.test(between))
    const isSameName = between === ' ' && part?.choices[0] === choices[0]
    // `one bite attack or spits venom twice`
    const hasOwnCount = between.startsWith(' attack') && /^ (?:twice|\w+ times)\b/.test(after)
    if (part && (isCounted || isSameName)) part.choices = choices
    else if (part && !hasOwnCount && !this.isComplete && this.joinsChoices({between, after}))
      part.choices = [...part.choices, ...choices]
    else this.begin({count: 1, choices}, between, /\bor\b/i)
    this.awaitsName = false
  }

  /** What a count stands for if no name follows. In "two slam attacks" that may be the Fist, which the clause leaves out. */
  private unnamedChoices(after: string): Action[] {
    const isMisnamed = /^ (?!of |with |melee |ranged |weapon |spell |other )[a-z]+ attacks?\b/i.test(after)
    if (!isMisnamed) return anyAttack(after, this.actions)
    const attacks = this.actions.filter(({attack}) => attack)
    if (attacks.length === 1) return attacks
    return attacks.filter(({name, attack}) => attack?.kind !== 'ranged' && !mentions(this.clause, name))
  }

  /** In "two attacks, using Scimitar and Pistol in any combination", "and" offers a choice too. */
  private joinsChoices({between, after}: Place): boolean {
    const isCombined = /\bany combination\b/i.test(this.clause)
    if (isCombined) return joinsChoices.test(between.replace(' and', ' or'))
    return joinsChoices.test(between) && (/\bor\b/.test(between) || !endsInAnd.test(after))
  }

  private beginCounted(part: Part, between: string): void {
    const followsTotal = this.awaitsName && opensParts.test(between)
    if (followsTotal) this.routines.at(-1)?.pop()
    this.begin(part, between, opensAlternative)
    this.awaitsName = true
  }

  private begin(part: Part, between: string, alternative: RegExp): void {
    if (/\band either\b/i.test(between)) this.shared = [...(this.routines.at(-1) ?? [])]
    if (alternative.test(between) || this.routines.length === 0) this.routines.push([...this.shared])
    this.routines.at(-1)?.push(part)
    this.part = part
    this.isComplete = false
  }

  private complete(part: Part, count: number): void {
    part.count = count
    this.isComplete = true
  }
}

/** What prose may call each action, longest first. "Its stinger" is the Tail Stinger, if no other attack has that word. */
function callingNames(actions: Action[]): [name: string, actions: Action[]][] {
  // An entry that lists choices stands for any of them.
  const titlesOf = ({name, group = ''}: Action) => [name, group].map((each) => splitUsage(each).title).filter(Boolean)
  const answering = (title: string) =>
    actions.filter((action) => titlesOf(action).map(entryKey).includes(entryKey(title)))
  const named = new Map(actions.flatMap(titlesOf).map((title) => [title, answering(title)]))
  const wordsOf = (title: string) => title.toLowerCase().replace(/s\b/g, '').split(' ')
  const allWords = [...named.keys()].flatMap(wordsOf)
  for (const [title, namesakes] of [...named]) {
    if (!title.includes(' ') || !namesakes[0]?.attack) continue
    const ownWords = wordsOf(title).filter((word) => allWords.indexOf(word) === allWords.lastIndexOf(word))
    for (const word of ownWords) if (!commonWords.test(word)) named.set(word, namesakes)
  }
  return [...named].sort(([one], [other]) => other.length - one.length)
}

/** In the clause's order. Of those that start together, a count comes first, and then the longest name. */
function findTokens(clause: string, named: [string, Action[]][]): {match: RegExpExecArray; choices?: Action[]}[] {
  const figures = findMatches(clause, countOrRepeat).map((match) => ({match}))
  const names = named.flatMap(([name, choices]) => findMentions(clause, name).map((match) => ({match, choices})))
  return [...figures, ...names].sort((one, other) => one.match.index - other.match.index)
}

/** "Two melee attacks" may be any melee attack. */
function anyAttack(after: string, actions: Action[]): Action[] {
  const match = /^ (?:other )?(melee or ranged |melee |ranged )?(?:weapon |spell )?attacks?\b/i.exec(after)
  const kind = match?.[1]?.trim().toLowerCase() ?? 'melee or ranged'
  if (!match) return []
  return actions.filter(({attack}) => attack && (kind === 'melee or ranged' || attack.kind.includes(kind)))
}

function readSlotCount(text: string, after: string, creature: Creature): Omit<Part, 'choices'> {
  const count = readCount(text)
  if (count !== undefined) return {count}
  const dice = parseDice(text)
  if (dice) return {count: average(dice), varies: true}
  // "As many bite attacks as it has heads", where a trait says that it "has five snapping heads".
  const parts = /\bas it has (\w{1,20})/.exec(after)?.[1]
  const traits = creature.traits.map(({desc}) => desc).join(' ')
  return {
    count: readCount(new RegExp(`\\bhas (\\w{1,5}) (?:[\\w-]+ )?${parts}`).exec(traits)?.[1] ?? '') ?? 1,
    varies: true
  }
}

function eachOnce({count, choices}: Part): Part[] {
  const ranked = [...choices].sort((a, b) => strongestHit([b]) - strongestHit([a]))
  return ranked.slice(0, count).map((attack) => ({count: 1, choices: [attack]}))
}
