import {listed} from '../../diagnostics/words.js'
import type {Action} from '../../model/action.js'
import type {Entry} from '../../model/creature.js'
import {average, type Dice, formatRoll} from '../../model/dice.js'
import {splitUsage} from '../../model/entries.js'
import {formatNumber, spellNumber} from '../../model/numbers.js'
import type {Figures, Scale} from '../../model/sheet.js'
import {changeDamageRolls, findDamageRolls} from '../action/damage-rolls.js'
import {mentions} from '../action/mentions.js'

// A stirge lets go `after it drains 10 hit points`.
const drainLimit = /(?<=\bdrains )\d{1,4}(?= hit points)/gi
// `each creature whose space the unit enters`
const inTheWay =
  /\b(?:each|every|any) creature (?:whose space (?:the unit|it) |that (?:the unit|it) (?:passes|moves) through)/i

/** Prose with each roll of damage scaled, and any limit on a drain with it. */
export function writeScaledDamage(desc: string, scale: Scale): string {
  const scaleLimit = (digits: string) => formatNumber(average(scale({count: 0, sides: 0, bonus: Number(digits)})))
  return changeDamageRolls(desc, scale).replace(drainLimit, scaleLimit)
}

/** The attacks that a trait such as Charge adds its damage to: those that it names, or else all of its kind. */
export function attacksAddedTo({desc}: Entry, attacks: Action[]): Action[] {
  const named = attacks.filter(({name}) => mentions(desc, name))
  if (named.length > 0) return named
  const kind = /\b(melee|ranged)\b(?! or)/i.exec(desc.replace(/\bmelee or ranged\b/gi, ''))?.[1]?.toLowerCase()
  return attacks.filter(({attack}) => attack?.damage.length && attack.kind.includes(kind ?? ''))
}

/** ` With its Longbow, the extra damage is 21 (6d6).` */
export function otherExtraDamage(attacks: Entry[], dice: Dice): string {
  const names = attacks.map(({name}) => splitUsage(name).title)
  return ` With its ${listed(names, 'or')}, the extra damage is ${formatRoll(dice)}.`
}

/** A charge catches whoever is in its way, and a swallower has room for so many and no more. */
export function fixesItsTargets({desc}: Entry): boolean {
  return inTheWay.test(desc) || /\bswallow(?:s|ed)\b/i.test(desc)
}

/** Says, after its damage, that a platoon aims an action at several places or targets. */
export function writeAim(desc: string, aims: number, {area, targets}: Figures): string {
  const many = spellNumber(aims)
  let sentence = `The unit can aim this at up to ${many} different targets at once.`
  if (targets) sentence = `The unit can aim this up to ${many} times at once, and no creature is caught twice.`
  if (area) sentence = `The unit can aim this at up to ${many} places at once, and no creature is caught twice.`
  const paragraphs = desc.split('\n\n')
  const place = Math.max(
    0,
    paragraphs.findIndex((paragraph) => findDamageRolls(paragraph).length > 0)
  )
  return paragraphs.with(place, addSentence(paragraphs[place] ?? '', sentence)).join('\n\n')
}

export function addSentence(text: string, sentence: string): string {
  const ended = /[.!?][*_)"”]{0,3}$/.test(text.trimEnd().slice(-4))
  return `${text.trimEnd()}${ended ? '' : '.'} ${sentence}`
}
