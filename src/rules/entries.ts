import {nameKey} from '../diagnostics/name-key.js'
import {type Creature, type Entry, entryLists} from '../model/creature.js'

/** `Fire Breath (Recharge 5–6)` is named `Fire Breath` and has the usage ` (Recharge 5–6)`. */
export function splitUsage(name: string): {title: string; usage: string} {
  const bracket = name.indexOf('(')
  if (bracket <= 0) return {title: name.trim(), usage: ''}
  return {title: name.slice(0, bracket).trim(), usage: ` ${name.slice(bracket).trim()}`}
}

/** Entries match whatever their case, usage brackets or closing full stop. */
export function entryKey(name: string): string {
  return nameKey(splitUsage(name).title).replace(/\.$/, '')
}

export function isMultiattack(entry: Entry): boolean {
  return /^\s{0,3}multi[\s-]?attack\b/i.test(entry.name)
}

export function allEntries(creature: Partial<Creature>): Entry[] {
  return [
    ...entryLists.flatMap((list) => creature[list] ?? []),
    ...(creature.extraSections ?? []).flatMap((section) => section.entries)
  ]
}

/** The creature with every list of entries changed, the extra sections' too. */
export function mapEntryLists(creature: Creature, change: (entries: Entry[]) => Entry[]): Creature {
  const result = {...creature}
  for (const list of entryLists) result[list] = change(creature[list])
  if (creature.extraSections) {
    result.extraSections = creature.extraSections.map(({title, entries}) => ({title, entries: change(entries)}))
  }
  return result
}

/** Spaces that were typed twice would hide a roll from the patterns. Those at a line's ends mean something in Markdown. */
export function singleSpaced(text: string): string {
  return text.replace(/(?<=\S)[^\S\n]{2,}(?=\S)/g, ' ')
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

/** A pattern for an entry's name as prose has it, where "Claws" and "claw attacks" are the same thing. */
export function mentionPattern(name: string): string {
  const title = splitUsage(name).title.slice(0, 100)
  return `${escapePattern(title.replace(/(?<=..)s$/i, ''))}(?:e?s)?`
}

/** Follows renamed entries into prose that calls for them: "two longsword attacks", "one with its bite". */
export function followRenames(creature: Creature, names: Map<string, string>): Creature {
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
  const legendaryActions = result.legendaryActions.map(({name, desc}) => ({name: follow({name: '', desc: name}), desc}))
  // A platoon's line points to a trait: "all (see Multi-bodied)".
  const conditionImmunities = result.conditionImmunities?.replace(/\bsee [^()]{1,100}/, (desc) =>
    follow({name: '', desc})
  )
  return {...result, legendaryActions, ...(conditionImmunities && {conditionImmunities})}
}

/** Every match of a global pattern that cannot match nothing. `matchAll` is slower, as it copies the pattern each time. */
export function findMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match)
  return matches
}

/** `String.replace` with the whole match at hand, for changes that depend on the words around it. */
export function replaceMatches(text: string, pattern: RegExp, change: (match: RegExpExecArray) => string): string {
  let result = ''
  let done = 0
  for (const match of findMatches(text, pattern)) {
    result += text.slice(done, match.index) + change(match)
    done = match.index + match[0].length
  }
  return result + text.slice(done)
}

/** The words on either side of a match, cut short so that a pattern on them is quick. */
export function surroundings({input, index, 0: found}: RegExpExecArray, length = 60): {before: string; after: string} {
  const end = index + found.length
  return {before: input.slice(Math.max(0, index - length), index), after: input.slice(end, end + length)}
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
