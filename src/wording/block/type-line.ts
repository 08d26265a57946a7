import {capitalize} from '../../diagnostics/words.js'
import {type Creature, sizes} from '../../model/creature.js'
import {findSize} from '../vocabulary.js'

const anySize = `(?:${sizes.join('|')})`
const kind = String.raw`(?<type>[^,().:]{2,60})(?:\((?<subtype>(?:[^()]|\([^()]{1,80}\)){1,80})\))?(?: ?[,;] ?(?<alignment>[^.:]{1,120}))?\.?$`
// `Medium humanoid (any race), any alignment` or `Medium or Small Humanoid, Neutral`
const usualLine = new RegExp(
  `^(?<size>${anySize})(?:[ -]sized?)?(?<more>(?:,? or |/| to |, )${anySize}(?:,? or ${anySize})?| or (?:smaller|larger))? ${kind}`,
  'i'
)
// `Colossal deity, unaligned` or `Humanoid, neutral evil`
const unusualLine = new RegExp(String.raw`^(?:\p{L}{3,20} (?!\())?${kind}`, 'u')
const alignmentWords = /^(?:typically |usually )?(?:unaligned|any\b|(?:lawful|neutral|chaotic|true|good|evil)\b)/i

/** The line under a stat block's name. One with a size of its own prints as typed. */
export function parseTypeLine(text: string): Partial<Creature> | undefined {
  const {size, more, type, subtype, alignment} = (usualLine.exec(text) ?? unusualLine.exec(text))?.groups ?? {}
  if (!type || type.split(' ').length > (size ? 7 : 4)) return undefined
  const isSentence = /\b(?:is|are|was|were)\b|\.$/.test(text)
  if (!size && (isSentence || !alignmentWords.test(alignment ?? ''))) return undefined
  const read: Partial<Creature> = {type: type.trim()}
  if (size) read.size = findSize(size)
  if (subtype) read.subtype = withoutBrackets(subtype)
  if (alignment) read.alignment = alignment
  if (more || !size) read.verbatim = {type: text}
  return read
}

/** The same line for a record whose size is `Small or Medium`, or `Colossal`. The rules take the first size. */
export function typeLineOf(size: string, {type, subtype, alignment}: Partial<Creature>): Partial<Creature> {
  const words = [capitalize(size), type, subtype && `(${subtype})`].filter(Boolean).join(' ')
  return {
    size: findSize(/^\p{L}*/u.exec(size)?.[0] ?? ''),
    verbatim: {type: alignment ? `${words}, ${alignment}` : words}
  }
}

/** A note that prints in brackets is often typed with them: `(any race)`. */
export function withoutBrackets(note: string): string {
  return /^\((?<inner>[^()]*)\)$/.exec(note)?.groups?.inner ?? note
}
