import {listed} from '../../diagnostics/words.js'
import type {Spell} from '../../model/spell.js'
import {sentencesOf} from '../patterns.js'

/** Tells a list of spells which of them the whole unit casts. */
export function spellsInCommon(desc: string, spells: Spell[]): string {
  const names = spells.map(({name}) => name)
  const are = spells.length > 1 ? 'are actions' : 'is an action'
  return `${desc}\n\n${listed(names)} ${are} of the whole unit. Any other spell works as one member's.`
}

export function sharedUses(desc: string, other: Spell): string {
  return `${desc} It shares its uses with ${other.name}.`
}

/** A spell's prose, with all that the entry which casts it says besides. */
export function withRiders(desc: string, casting: string): string {
  const riders = sentencesOf(casting).filter((sentence) => !/\bcasts?\b/.test(sentence))
  return [desc, ...riders].join(' ')
}
