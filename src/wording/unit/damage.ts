import {listed} from '../../diagnostics/words.js'
import type {Action} from '../../model/action.js'
import type {Entry} from '../../model/creature.js'
import {average, type Dice, formatDice, formatRoll, parseDice} from '../../model/dice.js'
import {splitUsage} from '../../model/entries.js'
import {formatNumber, spellNumber} from '../../model/numbers.js'
import type {Figures, Scale} from '../../model/sheet.js'
import {isSpellAttack} from '../action/attack.js'
import {changeDamageRolls, findDamageRolls, isDrain} from '../action/damage-rolls.js'
import {mentions} from '../action/mentions.js'

// A stirge lets go `after it drains 10 hit points`, or `once it has drained 10 hp`.
const drainLimit = /(?<=\bdrain(?:s|ed) )\d{1,4}(?= (?:hit points|hp)\b)/gi
// `damage for every 10 feet it falls, to a maximum of 20d6`, `splits the damage among them, totaling 8d8`
const damageLimit = /(?<=\bdamage\b[^.]{0,100}\b(?:maximum of|totall?ing) )\d{1,4}d\d{1,3}(?=[.,)])/g
// `deals an extra`, `the damage increases by`, `(included in the attack)`
const adds = /\b(?:extra|additional|adds?|increases?|included)\b/i

/** What leaves an action no choice of targets. */
const fixedTargets = [
  // `each creature whose space the unit enters`
  /\b(?:each|every|any) creature (?:whose space (?:the unit|it) |that (?:the unit|it) (?:passes|moves) through)/i,
  // `moves up to 20 feet in a straight line and can move through the space of any Medium creature`
  /\bmoves? through (?:the )?spaces? of (?:any|other|each)\b/i,
  // `Each creature in the unit's space`, `Each creature grappled by the unit`
  /\b(?:each|every|all) creatures? (?:in the unit['’]s space|grappled by (?:the unit|it))\b/i,
  // `a 10-foot-radius cloud of gas around itself`, `a sphere centered on the unit`
  /\b(?:radius|sphere|cloud|ring)\b[^.]{0,40}\b(?:around|centered on) (?:itself|the unit)\b/i,
  // A swallower has room for so many and no more.
  /\bswallow(?:s|ed)\b/i
]

/** Prose with each roll of damage scaled, and any limit on it too. */
export function writeScaledDamage(desc: string, scale: Scale): string {
  const scaleLimit = (limit: string) => {
    const dice = parseDice(limit)
    if (!dice) return limit
    return dice.count > 0 ? formatDice(scale(dice)) : formatNumber(average(scale(dice)))
  }
  const scaled = changeDamageRolls(desc, scale).replace(damageLimit, scaleLimit)
  return scaled.replace(drainLimit, (limit) => (drains(desc) ? scaleLimit(limit) : limit))
}

function drains(desc: string): boolean {
  return findDamageRolls(desc).some(({start, end}) => isDrain(desc.slice(0, start), desc.slice(end)))
}

/** The attacks that a trait such as Charge adds its damage to: those that it names, or else all of its kind. */
export function attacksAddedTo({desc}: Entry, attacks: Action[]): Action[] {
  const named = attacks.filter(({name}) => mentions(desc, name))
  if (named.length > 0) return named
  const kind = /\b(melee|ranged)\b(?! or)/i.exec(desc.replace(/\bmelee or ranged\b/gi, ''))?.[1]?.toLowerCase()
  const ofKind = attacks.filter(({attack}) => attack?.damage.length && attack.kind.includes(kind ?? ''))
  const needsWeapon = /\bweapons?\b/i.test(desc) && !/\bspell\b/i.test(desc)
  return needsWeapon ? ofKind.filter((attack) => !isSpellAttack(attack)) : ofKind
}

/** A trait that adds to a hit, in stretches. Damage that it deals in another way stands in one that is not added. */
export function splitAddedDamage(desc: string): {text: string; isAdded: boolean}[] {
  const sentences = desc.split(/(?<=\.)(?=\s+[A-Z*_])/)
  const withRolls = sentences.filter((sentence) => findDamageRolls(sentence).length > 0)
  const added = withRolls.filter((sentence) => adds.test(sentence))
  if (added.length === 0 || added.length === withRolls.length) return [{text: desc, isAdded: true}]
  return sentences.map((text) => ({text, isAdded: added.includes(text)}))
}

/** ` With its Longbow, the extra damage is 21 (6d6).` */
export function otherExtraDamage(attacks: Entry[], dice: Dice): string {
  const names = attacks.map(({name}) => splitUsage(name).title)
  return ` With its ${listed(names, 'or')}, the extra damage is ${formatRoll(dice)}.`
}

/** Whether an action catches whoever is in its way or in its grip, and so cannot be aimed. */
export function fixesItsTargets({desc}: Entry): boolean {
  return fixedTargets.some((pattern) => pattern.test(desc))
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
