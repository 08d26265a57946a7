import type {Creature} from '../../model/creature.js'
import {allEntries, splitUsage} from '../../model/entries.js'
import {findMatches} from '../patterns.js'

// What only a creature does. It finds the subject of a block whose name was changed, or says little.
const creatureSubject =
  /^(?:The|If the|While [^,.]{1,40}, the) ([a-z-]{2,20}(?: [a-z-]{2,20})??)(?:['’]s (?:innate|spellcasting|weapon attacks|long jump)| (?:makes|exhales|uses|casts|knows|regains|adds|magically|moves at least|has (?:advantage|disadvantage)|doesn['’]t (?:provoke|require)|can (?:breathe|take|use|move|climb|hold|innately)))\b/i
const otherSubject =
  /\b(?:target|creature|attack|attacker|weapon|spell|effect|rider|mount|ally|victim|wielder|wearer|caster|host|unit|head)$|\b(?:can|then|also)$/i
const owns = /^['’]s/
const acts = /^ (?:moves|moved|makes|can|uses|casts|dies|hits|takes|attacks|has|must)\b/
// "The mage armor spell" and "the goblin boss" are not the mage or the goblin.
const partOfAnotherName =
  /^(?:-\w| (?:armor|hand|spell list|form|spawn|lycanthropy|rot|boss|lord|king|queen|chief|chieftain|leader|captain|shaman|rider|language|tongue)\b)/i

// `the`, `the berserk`, `(` in `(golem's choice)`, or the `A` that opens `A behir can`
const beforeName =
  /(?<article>\b(?:the|this)\s(?:(?:berserk|enraged|raging|enlarged|transformed)\s)?|\((?=[^()]{1,40}s choice))|(?<=^|\.\s)an?\s/gi

/** Gives a function that turns "the wolf" into "the unit", and leaves "a wolf" and "other wolves" alone. */
export function selfReferences(creature: Creature): (text: string) => string {
  // A pattern made of each creature's names would take longer to compile than to run.
  const names = [...ownNames(creature)].map(plainLetters).sort((a, b) => b.length - a.length)
  return (text) => {
    let result = ''
    let done = 0
    for (const {0: opening, index, groups} of findMatches(text, beforeName)) {
      const start = index + opening.length
      const ahead = plainLetters(text.slice(start, start + 160))
      const name = names.find((each) => ahead.startsWith(each) && !/[\wÀ-ž]/.test(ahead.charAt(each.length)))
      if (!name || index < done) continue
      const isOwner = name.endsWith('s') && ahead.startsWith("' ", name.length)
      const length = name.length + (isOwner ? 1 : 0)
      const after = ahead.slice(length)
      if (groups?.article ? partOfAnotherName.test(after) : !after.startsWith(' can ')) continue
      result += `${text.slice(done, index)}${groups?.article ?? 'The '}unit${isOwner ? "'s" : ''}`
      done = start + length
    }
    return result + text.slice(done)
  }
}

function plainLetters(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\S ]/g, ' ')
}

function ownNames(creature: Creature): Set<string> {
  const texts = allEntries(creature).map(({desc}) => desc.toLowerCase())
  const words = splitUsage(creature.name.slice(0, 100).toLowerCase())
    .title.split(/[\s/,]+/)
    .filter(Boolean)
    .slice(-6)
  const runs = words.flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1)))
  const phrases = runs.map((run) => run.join(' ')).sort((a, b) => b.length - a.length)
  // The end of a name stands for it: "the captain". Its start may not: a fire elemental's "douse the fire".
  const names = new Set(words.map((_, from) => words.slice(from).join(' ')))
  for (const text of texts) {
    const opening = /^the ([a-z]{3,20})/.exec(text)?.[1] ?? ''
    const phrase = phrases.find((phrase) => text.startsWith(`the ${phrase} `))
    const subject = creatureSubject.exec(text)?.[1]
    if (phrase) names.add(phrase)
    else if (subject && !otherSubject.test(subject)) names.add(subject)
    // "The sphinx" is an androsphinx, and "the fiend" a succubus.
    else if (opening && (words.at(-1)?.endsWith(opening) || creature.type?.toLowerCase() === opening))
      names.add(opening)
  }
  // "The gnoll moves" is a gnoll warrior, and "the horse moved" a warhorse. But a vampire familiar has a name for itself.
  const prose = texts.join(' ')
  const isNamed = [...names].some((name) => prose.includes(`the ${name} `))
  const last = words.at(-1) ?? ''
  const endings = [...last].map((_, from) => last.slice(from)).filter(({length}) => length > 3)
  for (const phrase of isNamed ? phrases : [...phrases, ...endings]) {
    const sequels = prose.split(`the ${phrase}`).slice(1)
    if (sequels.some((sequel) => owns.test(sequel) || (!isNamed && acts.test(sequel)))) names.add(phrase)
  }
  return names
}
