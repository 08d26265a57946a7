import type {EntryList} from '../../model/creature.js'
import {sentenceEnd, withoutEmphasis} from '../patterns.js'

// `makes a tail attack`, `attacks twice`, `attacks the foe with its tail`
const callsForAttack =
  /\bmakes? (?:an?|another|one|two|three) [^.]{0,40}\battacks?\b|\battacks (?:once|twice|(?:(?:it|(?:an?|the|that|one)(?: \w+){1,2}) )?with)\b/i
// `can use its slam as a bonus action`
const callsQuickly = /\buses? (?:its|his|her|their) [\w -]{1,30} as a bonus action/i
// `uses its Dreadful Glare`. The spell that a legendary action casts is read with the other spells.
const callsByName = /\b[Uu]ses (?:its |his |her |their )?(?!Spellcasting)[A-Z]/
// `The ghoul uses its foul glare`, as an entry's opening
const callsInLowerCase = /uses(?<=^[^.,]{0,50}\buses) (?!(?:its )?[Ss]pellcasting|this |an? )/
// `One Slam attack.`
const callsTersely = /^(?:One|Two) [A-Z][\w ]{1,30} attacks?\b/
// `When a creature makes a melee attack against it,`, `Trigger: A creature makes an attack`
const trigger = /^(?:(?:when(?:ever)?|if|in response to)\b[^,]{1,200},|Trigger:.*)/i
// `One ally that hears it can make`, `commands its mount to make`, `Each creature that hears it makes`
const byAnother =
  /\b(?:all(?:y|ies)|mount|target|creature|attacker)\b[^.,]{0,100}\b(?:can|must|to) make\b|\bcommands? [^.,]{1,60} to make\b|\bthe (?:target|attacker|creature) makes\b|^Each (?:\w+ )?(?:creature|ally)\b[^.,]{0,150} makes\b/i

// A trait names actions without taking them, and so does an action that changes a creature's shape.
const callsByList: Partial<Record<EntryList, RegExp[]>> = {
  traits: [callsForAttack, callsQuickly],
  actions: [callsForAttack]
}

/**
 * The words with which an entry has its owner take other actions. What leads up to them is left out: "if it hits with
 * its horns, it can make a kick attack" calls for no horns.
 */
export function findCall(prose: string, list: EntryList): string | undefined {
  const patterns = callsByList[list] ?? [callsForAttack, callsByName, callsInLowerCase, callsTersely]
  if (!patterns.some((pattern) => pattern.test(prose))) return undefined
  const sentences = withoutEmphasis(prose).split(sentenceEnd)
  for (const [place, sentence] of sentences.entries()) {
    const main = sentence.replace(trigger, '')
    const starts = patterns.map((pattern) => main.search(pattern)).filter((start) => start >= 0)
    if (starts.length === 0 || byAnother.test(main)) continue
    return [main.slice(Math.min(...starts)), ...sentences.slice(place + 1)].join('. ')
  }
  return undefined
}
