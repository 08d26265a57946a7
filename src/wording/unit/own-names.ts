import type {Creature} from '../../model/creature.js'
import {allEntries, splitUsage} from '../../model/entries.js'

// What only a creature does. It finds the subject of a block whose name was changed, or says little.
const creatureSubject =
  /^(?:The|If the|While [^,.]{1,40}, the) ([a-z-]{2,20}(?: [a-z-]{2,20})??)(?:['’]s (?:innate|spellcasting|weapon attacks|long jump)| (?:makes|exhales|uses|casts|knows|regains|adds|magically|moves at least|has (?:advantage|disadvantage)|doesn['’]t (?:provoke|require)|can (?:breathe|take|use|move|climb|hold|innately)))\b/i
const otherSubject =
  /\b(?:target|creature|attack|attacker|weapon|spell|effect|rider|mount|ally|victim|wielder|wearer|caster|host|unit|head)$|\b(?:can|then|also)$/i
const owns = /^['’]s/
const acts = /^ (?:moves|moved|makes|can|uses|casts|dies|hits|takes|attacks|has|must)\b/
// The `of` in `Keeper of the Flame`, after which the words name something else
const preposition = /^(?:of|in|to|from)$/
/** What prose may add to a name: a dretch is also "the dretch demon". */
const kinds = ['demon', 'devil']

/** All that a creature's own prose may call it, in lower case. */
export function ownNames(creature: Creature): Set<string> {
  const texts = allEntries(creature).map(({desc}) => desc.toLowerCase())
  const title = splitUsage(creature.name.slice(0, 100).toLowerCase()).title
  const words = wordsOf(title)
  const last = words.at(-1) ?? ''
  const runs = words.flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1)))
  const phrases = runs.map((run) => run.join(' ')).sort((a, b) => b.length - a.length)
  const names = new Set(shortForms(title))
  for (const text of texts) {
    const opening = /^the ([a-z]{3,20})/.exec(text)?.[1] ?? ''
    const phrase = phrases.find((phrase) => [' ', 's ', "s' "].some((end) => text.startsWith(`the ${phrase}${end}`)))
    const subject = creatureSubject.exec(text)?.[1]
    if (phrase) names.add(phrase)
    // "The kobold trap smith" is a trap smith.
    else if (text.startsWith(`the ${opening} ${title} `)) names.add(`${opening} ${title}`)
    else if (subject && !otherSubject.test(subject)) names.add(subject)
    // "The sphinx" is an androsphinx, and "the fiend" a succubus.
    else if (opening && (last.endsWith(opening) || creature.type?.toLowerCase() === opening)) names.add(opening)
  }
  // "The gnoll moves" is a gnoll warrior, and "the horse moved" a warhorse. But a vampire familiar has a name for itself.
  const prose = texts.join(' ')
  const isNamed = [...names].some((name) => prose.includes(`the ${name} `))
  const endings = [...last].map((_, from) => last.slice(from)).filter(({length}) => length > 3)
  for (const phrase of isNamed ? phrases : [...phrases, ...endings]) {
    const sequels = prose.split(`the ${phrase}`).slice(1)
    if (sequels.some((sequel) => owns.test(sequel) || (!isNamed && acts.test(sequel)))) names.add(phrase)
  }
  return names
}

/** The end of a name stands for it: "the captain". Its start may not: a fire elemental's "douse the fire". */
function shortForms(title: string): string[] {
  const [head = '', qualifier = ''] = title.split(', ')
  const words = wordsOf(head)
  const qualifiers = wordsOf(qualifier)
  // An index files a young frost drake under `Drake, Frost Young`.
  const unfiled = qualifiers.map((word) => `${word} ${head}`)
  const withKinds = kinds.map((kind) => `${head} ${kind}`)
  return [wordsOf(title).join(' '), ...endsOf(words), ...endsOf(qualifiers), ...unfiled, ...withKinds].filter(Boolean)
}

/** An old keeper of the flame is "the keeper of the flame" and "the keeper", but never "the flame". */
function endsOf(words: string[]): string[] {
  const place = words.findIndex((word, index) => index > 0 && preposition.test(word))
  const noun = place < 0 ? words : words.slice(0, place)
  return noun.flatMap((_, from) => [words.slice(from).join(' '), noun.slice(from).join(' ')])
}

function wordsOf(name: string): string[] {
  return name
    .split(/[\s/,]+/)
    .filter(Boolean)
    .slice(-6)
}
