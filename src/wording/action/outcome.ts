import type {Action} from '../../model/action.js'
import type {DamagePart} from '../../model/effect.js'
import {sentenceEnd} from '../patterns.js'
import {findAbility} from '../vocabulary.js'
import {hitRolls, readLargerHit, splitHit} from './attack.js'
import {isRare, readConditions} from './conditions.js'
import {damagePart, findDamageRolls, formatDamage} from './damage-rolls.js'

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
const eachTurn =
  /\bat (?:the )?(?:start|end|beginning) of (?:each\b|(?:its|their|the [\w'’ -]{1,30}) turns?\b)|\) ongoing\b/i
// What stands before a DC that comes last: `frightened (`, `is blinded; a successful `
const followsOutcome = /(?:\(|(?:;|\bwith) a successful )$/
// `half as much damage`, `halves this`, but not `half its hit points` or `its speed is halved`
const halvesDamage = /(?<!\bspeed (?:is )?)\bhal(?:f(?! its| of its)|ves|ved)\b/i
// `If both attacks hit one creature`, `If two claws hit`, `If 2+ bites hit`
const allHit = /\bif [^.]{0,30}\b(?:both|two|three|all|[23](?=\+))\b/i
// `the target takes an extra 7 (2d6) damage`, `it also takes 7 (2d6) damage`
const addsMore = /\b(?:extra|additional|also takes|and the target takes|is a creature, it takes) \(?\d/i
// `takes 3 (1d6) acid damage every 10 minutes`
const afterTheFight = /\bdamage (?:for )?(?:every|each) (?:\d+ )?(?:minute|hour|hr|day)s?\b/i
// `Every 24 hours, the target takes`, `After 1d4 days,`, `At the end of each long rest,`
const opensLater =
  /^ ?(?:(?:Every|Each|For every|After) (?:\d[\dd]{0,4} )?(?:hour|hr|day|week)s?\b|(?:At the end of|After) (?:each|every|a) long rest)/
// `If it would arrive in an occupied space, it takes 14 (4d6) force damage`
const mishap = /\ban occupied space\b/i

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
  // A save that only a critical hit calls for is no part of every hit.
  if (isAttack && isRare(rest.slice(sentenceStart, match.index))) return {conditions: some(readConditions(name, rest))}
  const earlier = isAttack ? [] : firstDamage(rest.slice(0, sentenceStart))
  // A hit's rider follows its DC, unless it is `7 (2d6) poison damage, or half with a successful DC 12 save`.
  const rider = isAttack ? firstDamage(after) : []
  const mayPrecede = rider.length === 0 && (halves || !isAttack)
  const damage = mayPrecede ? firstDamage(rest.slice(sentenceStart)) : rider
  const outcome = followsOutcome.test(rest.slice(sentenceStart, match.index)) ? rest.slice(sentenceStart) : after
  const save = {ability, dc: Number(dc ?? labelDc), damage, conditions: readConditions(name, outcome)}
  // "It deals 7 (2d6) fire damage. A successful DC 12 Dexterity save halves this."
  if (halves && damage.length === 0) return {save: {...save, damage: earlier, onSave: 'half'}}
  return {save: {...save, onSave: halves ? 'half' : 'none'}, damage: some(earlier)}
}

/** Whether the words before a DC make it a save that the creature itself rolls. */
export function isOwnSave(before: string): boolean {
  return ownSave.test(before) || keepsItDown.test(before)
}

/** What an action goes on doing each turn, unless its outcome has taken that for its own damage. */
export function readLingering(
  text: string,
  {attack, save, damage}: Pick<Action, 'attack' | 'save' | 'damage'>
): DamagePart[] | undefined {
  if (!eachTurn.test(text)) return undefined
  const taken = [save?.damage, damage].map((parts = []) => formatDamage(parts))
  const rest = attack ? text.slice(hitRolls(text).at(-1)?.end) : text
  const clauses = rest.split(/\. (?=[A-Z])|; /).filter((clause) => eachTurn.test(clause))
  return clauses.map(firstDamage).find((parts) => parts.length > 0 && !taken.includes(formatDamage(parts)))
}

/** What a hit adds only at times, or what follows when all of a Multiattack hits. */
export function readOccasional(text: string, hit?: Pick<Action, 'save'>): Pick<Action, 'occasional'> {
  const occasional = hit && some([...splitHit(text).atTimes, ...readLargerHit(text)])
  if (occasional) return {occasional}
  const sign = hit ? addsMore : allHit
  if (hit?.save?.damage.length || !sign.test(text)) return {}
  const sentences = text.slice(hit ? hitRolls(text).at(-1)?.end : 0).split(sentenceEnd)
  const place = sentences.findIndex((each) => sign.test(each) && !eachTurn.test(each))
  if (place < 0) return {}
  // A Multiattack may tell of the save, and of its damage, in the next sentence.
  const later = some(firstDamage(sentences.slice(place, place + (hit ? 1 : 2)).join('. ')))
  return later ? {occasional: later} : {}
}

/** Only the first sentence that has damage counts: later ones tell of burning on, or of a second failure. */
function firstDamage(text: string): DamagePart[] {
  for (const sentence of text.split(sentenceEnd)) {
    if ([afterTheFight, opensLater, mishap].some((pattern) => pattern.test(sentence))) continue
    const [failure = ''] = sentence.split(/(?:,|(?<=damage)) or \d/)
    const rolls = findDamageRolls(failure)
    if (rolls.length > 0) return rolls.map(damagePart)
  }
  return []
}

function some<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined
}
