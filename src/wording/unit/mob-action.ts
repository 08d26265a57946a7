import {type Dice, formatRoll} from '../../model/dice.js'
import {half, roundRatio} from '../../model/numbers.js'
import {hitLabel, hitRolls} from '../action/attack.js'
import {changeDamageRolls, type DamageRoll, findDamageRolls} from '../action/damage-rolls.js'

export const atHalf = 'the unit has half its hit points or fewer'
const inItsSpace = "in the unit's space"

/** An action's prose with its damage × `multiplier` / `attacks`, and the damage at half hit points beside it. */
export function scaleMobDamage(desc: string, multiplier: number, attacks = 1): string {
  const scale = (amount: number) => Math.max(1, roundRatio(amount * multiplier, attacks))
  const scaled = changeDamageRolls(dropTwoHanded(desc), ({count, sides, bonus}) =>
    count > 0 ? {count: scale(count), sides, bonus: 0} : {count, sides, bonus: bonus && scale(bonus)}
  )
  // A metallic dragon's breaths share an action, and each needs its own figure.
  return scaled.split('\n\n').map(stateHalfDamage).join('\n\n')
}

/** A swarm attacks what stands inside it. An attack that can also be thrown keeps its targets. */
export function reachIntoSpace(desc: string, isAlsoRanged: boolean): string {
  const end = hitLabel.exec(desc)?.index ?? desc.length
  const reach = /\b(reach:?\s)\d{1,4}(?:\s?(?:ft\b\.?|feet\b|foot\b|['’]))?/i
  const head = desc.slice(0, end)
  const found = reach.exec(head)
  if (found && isAlsoRanged) return head.replace(reach, `${found[1]}0 ft.`) + desc.slice(end)
  const anchor = found ?? /\bto\shit\b[*_]{0,3}|\bRoll[*_]{0,3}:[*_\s]{1,6}[+−–-]\d{1,2}/i.exec(head)
  if (!anchor || isAlsoRanged) return desc
  const lead = found
    ? head.slice(0, found.index) + found[1]
    : `${head.slice(0, anchor.index + anchor[0].length)}, reach `
  const rest = head.slice(anchor.index + anchor[0].length)
  const target = /^[.,\s]{0,4}((?:one|two|three|an?|up to|each|all|\d)\b[^.]{0,60}?\b(?:target|creature)s?\b)/i.exec(
    rest
  )
  const who = (target?.[1] ?? 'one target').replace(/^one creature$/i, 'one target')
  const tail = target
    ? rest.slice(target[0].length)
    : /^[,;]\s[a-z]/.test(rest)
      ? rest
      : `.${rest.replace(/^[.,]/, '')}`
  return `${lead}0 ft., ${who} ${inItsSpace}${tail}${desc.slice(end)}`
}

function dropTwoHanded(desc: string): string {
  const twoHanded =
    /^[*_]{0,3},?\s(?:(?:if|when|while)\s(?:it\sis\s)?(?:used|wielded|held)\s)?(?:(?:with|in)\s(?:two|both)\shands|(?:if\s|when\s)?two[-\s]handed)(?:\sto\smake\sa\smelee\sattack|\sin\smelee)?/i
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
  const restated = [...new Set(others.map((roll) => restate(roll, rolls)))]
  let result = text.trimEnd()
  if (hit) {
    // With its label, since that is what marks a flat amount as damage.
    const halved = changeDamageRolls(`Hit: ${text.slice(hit.start, hit.end)}`, halve).slice('Hit: '.length)
    if (hit.isPlain)
      result = `${result.slice(0, hit.end)}, or ${halved} if ${atHalf}${result.slice(hit.end).replace(/^ and /, ', and ')}`
    else restated.unshift(`a hit deals ${halved}`)
  }
  if (restated.length === 0) return result
  return `${result}${/[.!?][*_)"”]{0,3}$/.test(result.slice(-4)) ? '' : '.'} If ${atHalf}, ${restated.join(', and ')}.`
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

function restate(roll: DamageRoll, rolls: DamageRoll[]): string {
  const damage = roll.type ? `${roll.type} damage` : 'damage'
  const full = formatRoll(roll.dice)
  const isOnlyOne =
    rolls.length < 20 && rolls.every(({type, dice}) => (roll.type && type !== roll.type) || formatRoll(dice) === full)
  return `the ${isOnlyOne ? `${damage} is` : `${full} ${damage} becomes`} ${formatRoll(halve(roll.dice))}`
}

export function halve({count, sides, bonus}: Dice): Dice {
  const halved = (amount: number) => amount && Math.max(1, half(amount))
  return {count: halved(count), sides, bonus: halved(bonus)}
}
