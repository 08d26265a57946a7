import type {Creature, Entry} from '../../model/creature.js'
import {mapEntryLists, splitUsage} from '../../model/entries.js'
import {Memo} from '../../model/memo.js'
import {escapePattern, findMatches, replaceMatches, surroundings} from '../patterns.js'

// Many creatures have a Bite, and a pattern takes longer to compile than to run.
const patternsByName = new Memo<RegExp>(1000)

/** Follows renamed entries into prose that calls for them: "two longsword attacks", "one with its bite". */
export function followRenames<Block extends Creature>(creature: Block, names: Map<string, string>): Block {
  const renames = [...names].filter(([from]) => from !== '').sort(([a], [b]) => b.length - a.length)
  if (renames.length === 0) return creature
  const choices = renames.map(([from]) => `(${mentionPattern(from)})`).join('|')
  const mention = new RegExp(`(?<![\\wÀ-ž])(an? )?(?:${choices})(?![\\wÀ-ž])`, 'gi')
  const follow = (entry: Entry) =>
    replaceMatches(entry.desc, mention, (match) => {
      const [whole, article = '', ...groups] = match
      const place = groups.findIndex((group) => group !== undefined)
      const [oldTitle = '', title = ''] = renames[place]?.map((name) => splitUsage(name).title) ?? []
      if (!isMultiattack(entry) && !callsForEntry(match, oldTitle, title)) return whole
      const found = groups[place] ?? ''
      const name = found === found.toLowerCase() ? title.toLowerCase() : title
      return article === '' ? name : `${article[0]}${/^[aeiou]/i.test(name) ? 'n' : ''} ${name}`
    })
  const result = mapEntryLists(creature, (entries) => entries.map((entry) => ({...entry, desc: follow(entry)})))
  // A legendary action may be named for the attack that it makes: "Tail Attack".
  const legendaryActions = result.legendaryActions.map((entry) => ({
    ...entry,
    name: follow({name: '', desc: entry.name})
  }))
  // A platoon's line points to a trait: "all (see Multi-bodied)".
  const conditionImmunities = result.conditionImmunities?.replace(/\bsee [^()]{1,100}/, (desc) =>
    follow({name: '', desc})
  )
  return {...creature, ...result, legendaryActions, ...(conditionImmunities && {conditionImmunities})}
}

export function isMultiattack(entry: Entry): boolean {
  return /^\s{0,3}multi[\s-]?attack\b/i.test(entry.name)
}

/** Whether prose names an entry, as "one with its claw" names Claws. */
export function mentions(text: string, name: string): boolean {
  return findMentions(text, name).length > 0
}

export function findMentions(text: string, name: string): RegExpExecArray[] {
  if (name.trim() === '') return []
  const compile = () => new RegExp(`(?<![\\wÀ-ž])${mentionPattern(name)}(?![\\wÀ-ž])`, 'gi')
  return findMatches(text, patternsByName.get(name, compile))
}

/** A pattern for an entry's name as prose has it, where "claw attacks" names Claws, and "hurls flame" Hurl Flame. */
function mentionPattern(name: string): string {
  const title = splitUsage(name).title.slice(0, 100)
  return `${escapePattern(title.replace(/(?<=..)s$/i, '')).replace(' ', 's? ')}(?:e?s)?`
}

// A giant that catches "a rock" is not using its Rock attack.
function callsForEntry(match: RegExpExecArray, oldTitle: string, newTitle: string): boolean {
  const {before, after} = surroundings(match)
  if (match.input.slice(match.index, match.index + newTitle.length).toLowerCase() === newTitle.toLowerCase())
    return false
  // Capitals inside a sentence make a name ("immune to its Frightful Presence"), unless it is part of a longer one.
  const isNamed =
    match[0] === oldTitle &&
    /^\p{Lu}/u.test(oldTitle) &&
    /\b(?:its|the|ignores?|see|under|with|to|or|and|(?<=\w['’])s) $/.test(before) &&
    !/^(?:-| (?:[A-Z]|(?:damage|spell|condition)\b))/.test(after)
  return (
    isNamed ||
    /^ (?:attacks?|trait|action)\b/i.test(after) ||
    /\b(?:(?:attacks?|hits?|it) with its|(?:uses?|using)(?: its| of)?|makes? (?:one|two|three)) $/i.test(before)
  )
}
