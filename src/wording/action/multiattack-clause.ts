import {type Action, type Slot, strongestHit} from '../../model/action.js'
import type {Creature} from '../../model/creature.js'
import {average, parseDice} from '../../model/dice.js'
import {entryKey, splitUsage} from '../../model/entries.js'
import {readCount} from '../../model/numbers.js'
import {findMatches, surroundings} from '../patterns.js'
import {mentionPattern} from './mentions.js'

/** A slot while it is being read, with the attacks themselves in place of their names. */
export interface Part extends Omit<Slot, 'choices'> {
  choices: Action[]
}

const repeats: Record<string, number> = {once: 1, twice: 2, thrice: 3, 'three times': 3, 'four times': 4}
// `two`, `1d4` or `as many`, but not a DC or a distance
const counts = String.raw`(?<!DC )(?:one|two|three|four|five|six|seven|eight|nine|ten|as many|\dd\d{1,2}|\d{1,2})(?! f(?:ee)?t)`
// What stands between a total and its parts: `three attacks: one with its bite`
const opensParts = /:|—|–|--|\(|attacks, $/
// What stands before the count of another routine: `or it makes two`
const opensAlternative = /\bor (?:\w{1,12} ){0,3}$/i
// What stands between two attacks that share a count: `longsword attacks or with its longbow`
const joinsChoices = /^(?: attacks?)?(?:,|,? or)(?: with)?(?: its| an?)? $/i
// Words of an attack's name that call for nothing: `Melee Strike`, `Sword of the Dawn`
const commonWords = /^(?:.{0,2}|the|and|with|attack|melee|ranged|weapon|spell|form|one|two)$/

/** The routines that one clause allows, from its counts and the actions that it names, in their order. */
export function readClause(clause: string, actions: Action[], creature: Creature): Part[][] {
  const named = callingNames(actions)
  const routines: Part[][] = []
  const begin = (next: Part, isAlternative: boolean) => {
    if (isAlternative || routines.length === 0) routines.push([])
    routines.at(-1)?.push(next)
    return next
  }
  // `two attacks, using Scimitar and Pistol in any combination`
  const isCombined = /\bany combination\b/i.test(clause)
  let part: Part | undefined
  let awaitsName = false
  let done = 0
  for (const match of findMatches(clause, tokenPattern(named.map(([name]) => name)))) {
    const [found, times, count, ...mentions] = match
    const between = clause.slice(done, match.index)
    done = match.index + found.length
    const {after} = surroundings(match)
    const repeat = times && (repeats[times.toLowerCase()] ?? 1)
    // "It attacks twice with its claws" counts what follows, and "it uses Roar twice" what went before.
    if (repeat && !/\battacks $/.test(between) && !after.startsWith(' with')) {
      if (part) part.count = repeat
    } else if (repeat || count) {
      if (awaitsName && opensParts.test(between)) routines.at(-1)?.pop()
      const counted = repeat
        ? {count: repeat, choices: anyAttack(' attacks', actions)}
        : readPart(found, after, actions, creature)
      part = begin(counted, opensAlternative.test(between))
      awaitsName = true
    } else {
      const [, choices = []] = named[mentions.findIndex(Boolean)] ?? []
      // In "two attacks and uses Roar", the two are no roars.
      const isCounted = awaitsName && !(part?.choices.length && /\buses?\b/i.test(between))
      const isAnotherChoice = joinsChoices.test(isCombined ? between.replace(' and', ' or') : between)
      const isSameName = between === ' ' && part?.choices[0] === choices[0]
      if (part && (isCounted || isSameName)) part.choices = choices
      else if (part && isAnotherChoice) part.choices = [...part.choices, ...choices]
      else part = begin({count: 1, choices}, /\bor\b/i.test(between))
      awaitsName = false
    }
  }
  const filled = routines
    .map((parts) => parts.filter(({choices}) => choices.length > 0))
    .filter(({length}) => length > 0)
  return /\bdifferent weapon/i.test(clause) ? filled.map((parts) => parts.flatMap(eachOnce)) : filled
}

/** What prose may call each action, longest first. "Its stinger" is the Tail Stinger, if no other attack has that word. */
function callingNames(actions: Action[]): [name: string, actions: Action[]][] {
  const titles = actions.map(({name}) => splitUsage(name).title).filter(Boolean)
  const named = new Map(titles.map((title) => [title, actions.filter(({name}) => entryKey(name) === entryKey(title))]))
  const wordsOf = (title: string) => title.toLowerCase().replace(/s\b/g, '').split(' ')
  const allWords = [...named.keys()].flatMap(wordsOf)
  for (const [title, namesakes] of [...named]) {
    if (!title.includes(' ') || !namesakes[0]?.attack) continue
    const ownWords = wordsOf(title).filter((word) => allWords.indexOf(word) === allWords.lastIndexOf(word))
    for (const word of ownWords) if (!commonWords.test(word)) named.set(word, namesakes)
  }
  return [...named].sort(([one], [other]) => other.length - one.length)
}

/** Its groups are a repeat, a count, and then one for each name. */
function tokenPattern(names: string[]): RegExp {
  const tokens = [Object.keys(repeats).join('|'), counts, ...names.map(mentionPattern)]
  return new RegExp(`(?<![\\wÀ-ž])(?:(${tokens.join(')|(')}))(?![\\wÀ-ž])`, 'gi')
}

function readPart(count: string, after: string, actions: Action[], creature: Creature): Part {
  const part = {...readSlotCount(count, after, creature), choices: anyAttack(after, actions)}
  const attacks = actions.filter(({attack}) => attack)
  // "Two slam attacks", where its one attack is called Fist.
  const isMisnamed = attacks.length === 1 && /^ (?!of |with )[a-z]+ attacks?\b/i.test(after)
  return isMisnamed ? {...part, choices: attacks} : part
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
  // "As many bite attacks as it has heads", where a trait says that it "has five heads".
  const parts = /\bas it has (\w{1,20})/.exec(after)?.[1]
  const traits = creature.traits.map(({desc}) => desc).join(' ')
  return {count: readCount(new RegExp(`\\bhas (\\w{1,5}) ${parts}`).exec(traits)?.[1] ?? '') ?? 1, varies: true}
}

function eachOnce({count, choices}: Part): Part[] {
  const ranked = [...choices].sort((a, b) => strongestHit([b]) - strongestHit([a]))
  return ranked.slice(0, count).map((attack) => ({count: 1, choices: [attack]}))
}
