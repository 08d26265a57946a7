import {type Action, averageDamage} from '../model/action.js'
import {formatDice} from '../model/dice.js'
import {type Scale, type Sheet, type SheetEntry, scaledDamage} from '../model/sheet.js'
import {findDamageRolls} from '../wording/action/damage-rolls.js'
import {attacksAddedTo, otherExtraDamage, splitAddedDamage} from '../wording/unit/damage.js'

/** How a rule set scales a member's attacks. */
export interface Scaling {
  attacks: Action[]
  scaleOf(attack: Action): Scale
  scaleEntry(entry: SheetEntry, scale: Scale): SheetEntry
}

/** Damage that a trait or a bonus action adds to a hit grows as that attack does. */
export function scaleExtraDamage(sheet: Sheet, scaling: Scaling): Sheet {
  const scale = (entry: SheetEntry) => (addsToHit(entry) ? scaleAsItsAttack(entry, scaling) : entry)
  return {...sheet, traits: sheet.traits.map(scale), bonusActions: sheet.bonusActions.map(scale)}
}

/** Angelic Weapons are magical, and state the damage that their attacks include. */
export function addsToHit({figures}: SheetEntry): boolean {
  return figures.some(({role}) => role === 'extra damage' || role === 'included' || role === 'magic weapons')
}

function scaleAsItsAttack(entry: SheetEntry, {attacks, scaleOf, scaleEntry}: Scaling): SheetEntry {
  const hit = (attack: Action) => averageDamage(scaledDamage(attack, scaleOf(attack)).attack?.damage)
  const [main, ...others] = attacksAddedTo(entry, attacks).sort((one, other) => hit(other) - hit(one))
  const stretches = splitAddedDamage(entry.desc)
  const rolls = stretches.flatMap(({text, isAdded}) => (isAdded ? findDamageRolls(text) : []))
  const [roll] = rolls
  if (!main || !roll) return entry

  const scale = scaleOf(main)
  const ifAdded: Scale = (dice) =>
    rolls.some((each) => formatDice(each.dice) === formatDice(dice)) ? scale(dice) : dice
  const {figures} = scaleEntry(entry, ifAdded)
  const scaleText = (text: string) => scaleEntry({...entry, desc: text}, scale).desc
  let desc = stretches.map(({text, isAdded}) => (isAdded ? scaleText(text) : text)).join('')

  // The text has the figure for the strongest attack. One that a Multiattack uses less often has its own.
  const extra = (attack: Action) => formatDice(scaleOf(attack)(roll.dice))
  const told = new Set([extra(main)])
  for (const attack of others) {
    if (told.has(extra(attack))) continue
    told.add(extra(attack))
    const alike = others.filter((other) => extra(other) === extra(attack))
    desc += otherExtraDamage(alike, scaleOf(attack)(roll.dice))
  }
  return {name: entry.name, desc, figures}
}
