import {capitalize} from '../../diagnostics/words.js'
import type {Entry} from '../../model/creature.js'

const hitPoints = '(?:hit points?|hp)'
// `10 (3d6) `, `that many `, `a number of `
const amount = String.raw`(?:[\d ()d+]{1,20} |(?:as|that) many |(?:a|this|that) number of )?`
// `then regains hit points equal to the damage dealt`, `gains 5 temporary hit points`
const heals = String.raw`(?:(?:then|also|instead|magically) )?(?:regains ${amount}|gains ${amount}temp(?:orary)? )${hitPoints}\b[^.,]{0,80}?`
// `, to a maximum of 30`
const limit = String.raw`(?:, (?:up )?to a maximum of \d+)?`
const sentenceStart = String.raw`(?<=^|\. |\n)`

/** Each place that healing can have in a sentence, and what is left without it. */
const cuts: [RegExp, (found: string, next: string) => string][] = [
  // `The unit regains 5 hit points and has advantage`
  [
    pattern(String.raw`(?<=(?:^|[.,] |\n|\band )the unit )${heals},? and (?=(?:has|is|can|becomes|moves|makes)\b)`),
    () => ''
  ],
  // `The unit regains 5 hit points, and the target is stunned.`
  [pattern(`${sentenceStart}the unit ${heals}, and (the|it|each)`), (_, next) => capitalize(next)],
  // `…, and the unit regains hit points equal to that amount.`
  [pattern(String.raw`,? and the unit ${heals}${limit}(?=\.)`), () => ''],
  // `…, it takes no damage and instead regains hit points equal to the fire damage dealt.`
  [pattern(String.raw`(?<=\btakes no damage),? and ${heals}(?=\.)`), () => ''],
  // `When the unit would take fire damage, it instead regains that many hit points.`
  [pattern(String.raw`(?<=\bthe unit [^.,]{1,40} damage, it )(?=instead)${heals}(?=\.)`), () => 'takes no damage'],
  // `If the target dies, the unit regains 10 (3d6) hit points.`
  [pattern(String.raw` ?${sentenceStart}(?:(?:if|when|for) [^.,]{1,100}, )?the unit ${heals}${limit}\.`), () => '']
]

// `While in water, the unit regains 5 hit points`
const regenerates = new RegExp(String.raw`^(?:[^,.]{1,80}, )?(?:the unit|it) regains [^,.]{1,30} ${hitPoints}\b`, 'i')

/** Entries without the words in which the unit heals. One that says nothing else goes. */
export function withoutHealing(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) => {
    if (!entry.desc.includes('gains ')) return entry
    const desc = cuts.reduce((text, [words, left]) => text.replace(words, left), entry.desc)
    if (desc === entry.desc) return entry
    return desc.trim() === '' ? [] : {...entry, desc: desc.trim()}
  })
}

/** A trait that heals, and says when it does not. */
export function isRegeneration({name, desc}: Entry): boolean {
  if (/^regeneration\b/i.test(name)) return true
  if (!desc.includes('regains')) return false
  const [first = '', ...others] = desc.trim().split(/\.\s/)
  const regains = regenerates.exec(first)
  if (!regains || /\band (?!is|has)/.test(first.slice(regains[0].length))) return false
  return others.every((sentence) => /\bthis trait\b|\bregenerate/i.test(sentence))
}

function pattern(source: string): RegExp {
  return new RegExp(source, 'gi')
}
