import {sentenceEnd} from '../patterns.js'
import {conditionNames} from '../vocabulary.js'

// `If the poison reduces the target to 0 hit points, it is paralyzed`: too rare, or too late, to be what an action does.
const rareOutcome =
  /^ ?(?:If|On|(?:An? )?\w+ that fails) [^.]{0,60}\b(?:reduces [^.]{0,30}to 0\b|critical hit|by (?:5|10)(?: or more|\+))/i
const onlyMentions = [
  // `If the target is frightened`
  /\bif (?:the target|the creature|it) is (?:already |also )?\w+/gi,
  // `immune to being charmed`, `can't be knocked prone`, `if the gazer isn't incapacitated`
  /\b(?:immune to|can['’]t be|isn['’]t) (?:being |knocked )?\w+/gi,
  // `doesn't wake an unconscious creature`
  /\b(?:an|the) unconscious (?!condition)/gi,
  // `The song ends if the singer is incapacitated`, `It lasts until the singer stops or becomes incapacitated`
  /incapacitated(?<=\b(?:ends (?:early )?(?:if|when)|lasts [^.]{0,30}until) [^.]{1,80})/gi
]
// `A stunned creature can repeat the saving throw` tells how a condition ends, and not whether it begins.
const repeatsSave = /^(?:An?|The) \w+ (?:or \w+ )?(?:creature|target) (?:can repeat|repeats|can re-save|that takes)\b/

/** In the order of the text, but for the one that the action is named after: a gorgon's breath restrains on the way. */
export function readConditions(name: string, prose: string): string[] {
  const sentences = prose.split(sentenceEnd).filter((sentence) => !isRare(sentence) && !repeatsSave.test(sentence))
  const text = onlyMentions.reduce((rest, pattern) => rest.replace(pattern, ''), sentences.join('. ')).toLowerCase()
  const isNamed = (condition: string) => name.toLowerCase().includes(condition.slice(0, 6))
  const place = (condition: string) => (isNamed(condition) ? -1 : text.indexOf(condition))
  return conditionNames.filter((condition) => text.includes(condition)).sort((one, other) => place(one) - place(other))
}

/** Whether a text opens with what needs a critical hit, a bad failure or a fallen target. */
export function isRare(text: string): boolean {
  return rareOutcome.test(text)
}
