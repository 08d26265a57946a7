import type {Action} from '../../model/action.js'
import type {DamagePart} from '../../model/effect.js'
import {sentenceEnd} from '../patterns.js'
import {conditionNames, findAbility} from '../vocabulary.js'
import {hitRolls, readLargerHit, splitHit} from './attack.js'
import {damagePart, findDamageRolls} from './damage-rolls.js'

const abilityWord = '(?:str|dex|con|int|wis|cha)[a-z]{0,9}'
// `DC 13 Dexterity saving throw`, `DC 13 Dex half`
const dcFirst = String.raw`DC (?<dc>\d{1,2}) (?<ability>${abilityWord}) (?:sav|half|negates)`
// `Dexterity Saving Throw: DC 13`, `Dexterity save (DC 13)`, `Wisdom DC 12 negates`
const abilityFirst = String.raw`(?<label>${abilityWord}) (?:sav(?:e|ing throw)[:,]? \(?|(?=DC \d+ (?:sav|half|negates)))DC (?<labelDc>\d{1,2})`
const savePattern = new RegExp(String.raw`\b(?:${dcFirst}|${abilityFirst})`, 'i')
// A save that the unit itself makes, such as a swallower's against regurgitating, is no ability's DC. The unit must
// open the clause: in "each creature within 10 feet of the unit must succeed", others roll.
const clauseStart = String.raw`(?:^|[.,;:!?*_\n]\s?|\b(?:and|but|or|then|if|when|unless)\s)`
const unitIsHurt = String.raw`\b(?:if|when|whenever) the unit (?:takes|starts|ends|drops|is reduced)\b[^.,]{0,80}, it`
const rolls = '(?:must (?:succeed on|make)|makes|succeeds on|can, with) an? (?:successful )?$'
const ownSave = new RegExp(`(?:${clauseStart}(?:the|this) unit|${unitIsHurt}) ${rolls}`, 'i')

// A swallower's own save: `If the worm takes 30 damage or more on a single turn…, the worm must succeed on a`
const keepsItDown = /\btakes \d+ damage or more\b[^.]{0,150}$/
// `takes 5 (1d10) fire damage at the start of each of its turns`, `takes 5 (1d10) ongoing fire damage`
const eachTurn = /\bat (?:the )?(?:start|end|beginning) of each\b|\) ongoing\b/i
// `half as much damage`, `halves this`, but not `half its hit points` or `its speed is halved`
const halvesDamage = /(?<!\bspeed (?:is )?)\bhal(?:f(?! its| of its)|ves|ved)\b/i
// `If both attacks hit one creature`, `If two claws hit`
const allHit = /\bif [^.]{0,30}\b(?:both|two|three|all)\b/i
// `the target takes an extra 7 (2d6) damage`, `it also takes 7 (2d6) damage`
const addsMore = /\b(?:extra|additional|also takes|and the target takes|is a creature, it takes) \(?\d/i
// `If the poison reduces the target to 0 hit points, it is paralyzed`: too rare, or too late, to be what an action does.
const rareOutcome =
  /^(?:If|An? \w+ that fails) [^.]{0,60}\b(?:reduces [^.]{0,30}to 0\b|critical hit|by (?:5|10)(?: or more|\+))/i
// `takes 3 (1d6) acid damage every 10 minutes`
const afterTheFight = /\bdamage (?:for )?(?:every|each) (?:\d+ )?(?:minute|hour|hr|day)s?\b/i
// `If the target is frightened`, `immune to being charmed`, `doesn't wake an unconscious creature`
const notImposed =
  /\bif (?:the target|the creature|it) is (?:already |also )?\w+|\b(?:immune to|can['’]t be) (?:being )?\w+|\ban unconscious\b/gi

/** What an action does besides a hit's own damage. `text` has no emphasis. */
export function readOutcome(
  name: string,
  text: string,
  isAttack: boolean
): Pick<Action, 'save' | 'damage' | 'conditions'> {
  const rest = isAttack ? text.slice(hitRolls(text).at(-1)?.end ?? text.search(/\bHit:|$/)) : text
  const match = savePattern.exec(rest)
  const {dc, ability: word, label, labelDc} = match?.groups ?? {}
  const ability = findAbility(word ?? label ?? '')
  if (!match || !ability || isOwnSave(rest.slice(0, match.index).slice(-200))) {
    return {damage: isAttack ? undefined : some(firstDamage(rest)), conditions: some(readConditions(name, rest))}
  }
  // What stands before the save ("provided that it has no creature grappled") is not imposed.
  const after = rest.slice(match.index)
  const halves = halvesDamage.test(rest)
  const sentenceStart = rest.lastIndexOf('. ', match.index) + 1
  const earlier = isAttack ? [] : firstDamage(rest.slice(0, sentenceStart))
  // A hit's rider follows its DC, unless it is `7 (2d6) poison damage, or half with a successful DC 12 save`.
  const rider = isAttack ? firstDamage(after) : []
  const mayPrecede = rider.length === 0 && (halves || !isAttack)
  const damage = mayPrecede ? firstDamage(rest.slice(sentenceStart)) : rider
  // The shorthand `frightened (DC 15 Wis negates)` gives the outcome first.
  const outcome = rest[match.index - 1] === '(' ? rest.slice(sentenceStart) : after
  const save = {ability, dc: Number(dc ?? labelDc), damage, conditions: readConditions(name, outcome)}
  // "It deals 7 (2d6) fire damage. A successful DC 12 Dexterity save halves this."
  if (halves && damage.length === 0) return {save: {...save, damage: earlier, onSave: 'half'}}
  return {save: {...save, onSave: halves ? 'half' : 'none'}, damage: some(earlier)}
}

/** Whether the words before a DC make it a save that the creature itself rolls. */
export function isOwnSave(before: string): boolean {
  return ownSave.test(before) || keepsItDown.test(before)
}

/** What a hit goes on doing, where no save has taken that for its own damage. */
export function readLingering(text: string, {save}: Pick<Action, 'save'>): DamagePart[] | undefined {
  if (save?.damage.length || !eachTurn.test(text)) return undefined
  const sentences = text.slice(hitRolls(text).at(-1)?.end).split(sentenceEnd)
  return some(firstDamage(sentences.find((sentence) => eachTurn.test(sentence)) ?? ''))
}

/** What a hit adds only at times, or what follows when all of a Multiattack hits. */
export function readOccasional(text: string, hit?: Pick<Action, 'save'>): Pick<Action, 'occasional'> {
  const occasional = hit && some([...splitHit(text).atTimes, ...readLargerHit(text)])
  if (occasional) return {occasional}
  const sign = hit ? addsMore : allHit
  if (hit?.save?.damage.length || !sign.test(text)) return {}
  const sentences = text.slice(hit ? hitRolls(text).at(-1)?.end : 0).split(sentenceEnd)
  const sentence = sentences.find((each) => sign.test(each) && !eachTurn.test(each))
  const later = some(firstDamage(sentence ?? ''))
  return later ? {occasional: later} : {}
}

/** Only the first sentence that has damage counts: later ones tell of burning on, or of a second failure. */
function firstDamage(text: string): DamagePart[] {
  for (const sentence of text.split(sentenceEnd)) {
    if (afterTheFight.test(sentence)) continue
    const [failure = ''] = sentence.split(/(?:,|(?<=damage)) or \d/)
    const rolls = findDamageRolls(failure)
    if (rolls.length > 0) return rolls.map(damagePart)
  }
  return []
}

/** In the order of the text, but for the one that the action is named after: a gorgon's breath restrains on the way. */
function readConditions(name: string, prose: string): string[] {
  const sentences = prose.split(sentenceEnd).filter((sentence) => !rareOutcome.test(sentence))
  const text = sentences.join('. ').replace(notImposed, '').toLowerCase()
  const isNamed = (condition: string) => name.toLowerCase().includes(condition.slice(0, 6))
  const place = (condition: string) => (isNamed(condition) ? -1 : text.indexOf(condition))
  return conditionNames.filter((condition) => text.includes(condition)).sort((one, other) => place(one) - place(other))
}

function some<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined
}
