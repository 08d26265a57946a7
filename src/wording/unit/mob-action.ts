import {formatRoll, halveDice} from '../../model/dice.js'
import {splitUsage} from '../../model/entries.js'
import type {Scale} from '../../model/sheet.js'
import {hitLabel, hitRolls} from '../action/attack.js'
import {changeDamageRolls, type DamageRoll, findDamageRolls, isDrain} from '../action/damage-rolls.js'
import {addSentence, writeScaledDamage} from './damage.js'

const atHalf = 'the unit has half its hit points or fewer'
// ` if used with two hands to make a melee attack`
const twoHanded =
  /^[*_]{0,3},?\s(?:(?:if|when|while)\s(?:it\sis\s)?(?:used|wielded|held)\s)?(?:(?:with|in)\s(?:two|2|both)\shands|(?:if\s|when\s)?two[-\s]handed)(?:\sto\smake\sa\smelee\sattack|\sin\smelee)?/i

/** An action's prose with its damage scaled, and the damage at half hit points beside it. */
export function writeMobDamage(desc: string, scale: Scale): string {
  const scaled = writeScaledDamage(dropTwoHanded(desc), scale)
  // A metallic dragon's breaths share an action, and each needs its own figure.
  return scaled.split('\n\n').map(stateHalfDamage).join('\n\n')
}

/** `Longbow Volley` */
export function volleyName(name: string): string {
  const {title, usage} = splitUsage(name)
  return title === '' || /\bvolley\b/i.test(title) ? name : `${title} Volley${usage}`
}

function dropTwoHanded(desc: string): string {
  let result = ''
  let done = 0
  for (const {start, end} of findDamageRolls(desc)) {
    const condition = twoHanded.exec(desc.slice(end, end + 100))
    const lead = /(?:,?\s\(?or|,|\s\()\s?[*_]{0,3}$/i.exec(desc.slice(Math.max(done, start - 10), start))
    if (!condition || !lead) continue
    result += desc.slice(done, start - lead[0].length)
    done = end + condition[0].length
    if (lead[0].includes('(') ? desc[done] === ')' : desc.startsWith(', plus', done)) done++
  }
  return (result + desc.slice(done)).replace(/ or if (?:used|wielded) with two hands/g, '')
}

// The SRD's swarm form where a hit has one outcome. Other damage is restated at the end, which leaves riders whole.
function stateHalfDamage(text: string): string {
  const rolls = findDamageRolls(text)
  if (rolls.length === 0) return text
  const hit = hitClause(text)
  const others = rolls.filter(({start}) => !hit || start < hit.start || start >= hit.end)
  const restated = [...new Set(others.map((roll) => restate(roll, rolls, text, hit !== undefined)))]
  let result = text.trimEnd()
  if (hit) {
    // With its label, since that is what marks a flat amount as damage.
    const halved = changeDamageRolls(`Hit: ${text.slice(hit.start, hit.end)}`, halveDice).slice('Hit: '.length)
    if (hit.isPlain)
      result = `${result.slice(0, hit.end)}, or ${halved} if ${atHalf}${result.slice(hit.end).replace(/^ and /, ', and ')}`
    else restated.unshift(`a hit deals ${halved}`)
  }
  if (restated.length === 0) return result
  return addSentence(result, `If ${atHalf}, ${restated.join(', and ')}.`)
}

/** The damage that follows `Hit:`, with any alternatives ("or 9 (2d8) while enlarged") but no rider. */
function hitClause(text: string): {start: number; end: number; isPlain: boolean} | undefined {
  const label = hitLabel.exec(text)
  const rolls = hitRolls(text)
  const [first] = rolls
  const last = rolls.at(-1)
  if (!label || !first || !last) return undefined
  const start = label.index + label[0].length
  if (!/^[*_\s]{0,6}$/.test(text.slice(start, first.start))) return undefined
  const rest = text.slice(last.end)
  const end = last.end + (/(?<!\bft)\.(?:\s|$)|[,;]? and\b|;|\n/.exec(rest)?.index ?? rest.trimEnd().length)
  const hasAlternative = findDamageRolls(text.slice(label.index, end)).length > rolls.length
  const tail = text.slice(last.end, end)
  return {start, end, isPlain: !hasAlternative && /^[*_]{0,3}(?: \([^()]{1,40}\))?$/.test(tail)}
}

function restate(roll: DamageRoll, rolls: DamageRoll[], text: string, followsHit: boolean): string {
  const before = ({start}: DamageRoll) => text.slice(Math.max(0, start - 20), start)
  const half = formatRoll(halveDice(roll.dice))
  if (isDrain(before(roll), text.slice(roll.end))) return `the loss is ${half} hit points`
  const damage = roll.type ? `${roll.type} damage` : 'damage'
  // A boar's charge adds to its hit as much again, and of the same type.
  const extras = followsHit ? rolls.filter((each) => /\b(?:extra|additional) $/.test(before(each))) : []
  if (extras.length === 1 && extras[0] === roll) return `the extra ${damage} is ${half}`
  const full = formatRoll(roll.dice)
  const isOnlyOne =
    rolls.length < 20 && rolls.every(({type, dice}) => (roll.type && type !== roll.type) || formatRoll(dice) === full)
  return `the ${isOnlyOne ? `${damage} is` : `${full} ${damage} becomes`} ${half}`
}
