import type {Creature} from '../../model/creature.js'
import {findMatches} from '../patterns.js'
import {ownNames} from './own-names.js'

// `the`, `the berserk`, or `(` in `(golem's choice)`
const definite = String.raw`\b(?:the|this)\s(?:(?:berserk|enraged|raging|enlarged|transformed)\s)?|\((?=[^()]{1,40}s choice)`
// The `A` that opens `A behir can`
const indefinite = String.raw`(?<=\n|\.\s)an?\s`
// A proper name has no article, and nor has any in a terse block: `If Orla hits`, `within 5 ft. of ogre`.
const distance = String.raw`(?:\b(?:ft\.?|feet|\d['’])\s(?:of|from)|\baway\sfrom|\b(?:grappled|charmed|restrained)\sby)\s`
const bare = String.raw`(?:\n|[.,]\s|\b(?:if|when|whenever|while|until|unless|after|and|of|to|by|in|on|also)\s)(?!(?:the|this|an?)\s)`
const beforeName = new RegExp(
  `(?<definite>${definite})|(?<indefinite>${indefinite})|(?<distance>${distance}(?!the |this ))|${bare}`,
  'gi'
)

// "The mage armor spell" and "the goblin boss" are not the mage or the goblin.
const partOfAnotherName =
  /^(?:-\w| (?:armor|hand|spell list|form|stage|spawn|lycanthropy|rot|boss|lord|king|queen|chief|chieftain|leader|captain|shaman|rider|language|tongue)\b)/i
// ` can`, ` deals an extra`
const trueOfItsKind = /^ (?:can |doesn'?t |deals an extra )/
// `'s turn`, ` hits`
const ownsOrActs =
  /^(?:'s | (?:can|can't|cannot|is|isn't|has|doesn't|must|dies|hits|fails|makes|takes|deals|uses|moves|gains|regains|starts|attaches|chooses|emits)\b)/
// `s choice` in `the ogres choice`: text that was copied from a PDF may have lost its apostrophes.
const lostApostrophe = /^s(?= (?:choice|innate|spellcasting|turns|next turn|all(?:y|ies)|space|lair|presence|stats)\b)/

/** Gives a function that turns "the wolf" into "the unit", and leaves "a wolf" and "other wolves" alone. */
export function selfReferences(creature: Creature): (text: string) => string {
  // A pattern made of each creature's names would take longer to compile than to run.
  const names = [...ownNames(creature)].map(plainLetters).sort((a, b) => b.length - a.length)
  return (prose) => {
    // A name with no article may be the first word, and a match needs something before it.
    const text = `\n${prose}`
    let result = ''
    let done = 0
    for (const match of findMatches(text, beforeName)) {
      const start = match.index + match[0].length
      const ahead = plainLetters(text.slice(start, start + 160))
      const found = findName(ahead, names, /^this/i.test(match[0]))
      if (!found || start < done) continue
      const opening = unitOpening(match, ahead.slice(found.length))
      if (opening === undefined) continue
      result += `${text.slice(done, match.index)}${opening}unit${found.possessive}`
      done = start + found.length
    }
    return (result + text.slice(done)).slice(1)
  }
}

/** The longest name that the text starts with. `possessive` is what the unit needs where that is irregular. */
function findName(
  ahead: string,
  names: string[],
  isSingular: boolean
): {length: number; possessive: string} | undefined {
  for (const name of names) {
    if (!ahead.startsWith(name)) continue
    const after = ahead.slice(name.length)
    // `the cyclops' eye`, or by a slip `the ogres' club`
    const apostrophe = (name.endsWith('s') ? /^'(?= )/ : /^s'(?= (?:innate|spellcasting))/).exec(after)
    const mark = apostrophe ?? (isSingular ? /^s(?= )/ : lostApostrophe).exec(after)
    if (mark) return {length: name.length + mark[0].length, possessive: "'s"}
    if (!/^[\wÀ-ž]/.test(after)) return {length: name.length, possessive: ''}
  }
  return undefined
}

/** What stands before "unit". Nothing where the name is not the creature speaking of itself. */
function unitOpening({0: opening, groups = {}}: RegExpExecArray, after: string): string | undefined {
  if (partOfAnotherName.test(after)) return undefined
  if (groups.definite) return opening
  if (groups.indefinite) return trueOfItsKind.test(after) ? 'The ' : undefined
  if (!groups.distance && !ownsOrActs.test(after)) return undefined
  return /^\.?\s$/.test(opening) ? `${opening}The ` : `${opening}the `
}

function plainLetters(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\S ]/g, ' ')
}
