import {type Action, averageDamage} from '../../model/action.js'
import {proficiencyBonus} from '../../model/challenge.js'
import {halveDice, resizeDice} from '../../model/dice.js'
import {formatNumber, roundRatio} from '../../model/numbers.js'
import {type Figures, type Scale, type Sheet, type SheetEntry, scaledDamage} from '../../model/sheet.js'
import type {Step} from '../../model/unit.js'
import {followRenames, isMultiattack} from '../../wording/action/mentions.js'
import {isSpellcasting} from '../../wording/unit/inherit.js'
import {volleyName, writeMobDamage} from '../../wording/unit/mob-action.js'
import {reachIntoSpace} from '../../wording/unit/mob-reach.js'
import {mobMultiattack} from '../../wording/unit/traits.js'
import {addsToHit, scaleExtraDamage} from '../extra-damage.js'
import {finalAttacks, isRemoved} from '../overrides.js'
import {type Muster, multiattackEntry} from '../rule-set.js'
import {bestTurn} from '../turn.js'
import {challengeForTen} from './challenge.js'

const membersPerAttack = 20
const mostUnasked = 4
/** The range of a spell that is cast by touch, in feet. */
const touch = 5

/** The sheet with a mob's actions, and the new name of each that has one. */
export function mobActions(
  sheet: Sheet,
  muster: Muster,
  working: Step[]
): {block: Sheet; renamed: Map<string, string>} {
  const attacks = finalAttacks(sheet, muster.overrides)
  const multiplier = damageMultiplier(muster, working)
  const count = attacks.length > 0 ? attackCount(muster, multiplier, working) : 1
  const scaleFor =
    (split: number): Scale =>
    (dice) =>
      resizeDice(mobScale(multiplier, split)(dice), muster.scale.damage)
  const renamed = new Map<string, string>()
  const convert = (entry: SheetEntry) => {
    const kind = entry.figures[0]?.attack?.kind
    if (!kind) return isSpellcasting(entry) ? entry : scaleEntry(entry, scaleFor(1))
    if (kind !== 'ranged') return scaleEntry(intoSpace(entry), scaleFor(count))
    const name = volleyName(entry.name)
    if (name !== entry.name) renamed.set(entry.name, name)
    return scaleEntry({...entry, name}, scaleFor(count))
  }
  const actions = sheet.actions.filter((entry) => !isMultiattack(entry)).map(convert)
  const bonusActions = sheet.bonusActions.map((entry) => (addsToHit(entry) ? entry : convert(entry)))
  if (count > 1) actions.unshift(multiattackEntry(mobMultiattack(count, attacks), count))
  const block = scaleExtraDamage(
    {...sheet, actions, bonusActions},
    {attacks: muster.turn.attacks, scaleOf: () => scaleFor(count), scaleEntry}
  )
  return {block: followRenames(block, renamed), renamed}
}

/** A large mob splits its damage, unless its author has written or removed its Multiattack. */
function attackCount({multiattack, weapons, overrides}: Muster, multiplier: number, working: Step[]): number {
  const isAuthors = isRemoved('Multiattack', overrides) || overrides.actions?.some(isMultiattack)
  const count = multiattack ?? (isAuthors ? 1 : Math.min(mostUnasked, Math.ceil(weapons / membersPerAttack)))
  if (count === 1) return count
  const reason = multiattack ? '' : `${formatNumber(weapons)}/${membersPerAttack}, rounded up, at most ${mostUnasked}: `
  const text = `${reason}${count} attacks, each with dice × ${formatNumber(multiplier)}/${count}, rounded`
  working.push({field: 'Multiattack', text, source: multiattack ? 'original' : 'ours'})
  return count
}

/** Dice × `multiplier` / `attacks`, with no flat bonus. Damage with no dice is scaled itself. */
function mobScale(multiplier: number, attacks: number): Scale {
  const scale = (amount: number) => amount && Math.max(1, roundRatio(amount * multiplier, attacks))
  return ({count, sides, bonus}) => ({count: scale(count), sides, bonus: count > 0 ? 0 : scale(bonus)})
}

function scaleEntry({name, desc, figures}: SheetEntry, scale: Scale): SheetEntry {
  const scaleFigures = (each: Figures) => {
    const scaled = scaledDamage(each, scale)
    return {...each, ...scaled, bloodied: scaledDamage(scaled, halveDice)}
  }
  return {name, desc: writeMobDamage(desc, scale), figures: figures.map(scaleFigures)}
}

function intoSpace(entry: SheetEntry): SheetEntry {
  const {name, desc, figures} = entry
  // A spiritual weapon's reach is the spell's range, and no arm's.
  if (figures.some(({castFrom, attack}) => castFrom && (attack?.reach ?? 0) > touch)) return entry
  return {
    name,
    desc: reachIntoSpace(desc, figures[0]?.attack?.kind !== 'melee'),
    figures: figures.map((each) => ({...each, attack: each.attack && {...each.attack, reach: 0}}))
  }
}

function damageMultiplier(muster: Muster, working: Step[]): number {
  const {weapons: count, turn} = muster
  const crForTen = challengeForTen(muster)
  const bonus = proficiencyBonus(crForTen)
  const start = 2 * Math.max(1, roundRatio(bonus * count, 10))
  const text = `Dice × ${formatNumber(start)}, with no flat bonus: 2 × (PB ${bonus} at CR ${crForTen} × ${formatNumber(count)}/10, rounded, at least 1)`
  working.push({field: 'Damage', text, source: 'ours'})
  // An even number of dice has a whole average, so each rise of 2 adds exactly this much.
  const doubled = (action: Action) => averageDamage(scaledDamage(action, mobScale(2, 1)).attack?.damage)
  const perRise = turn.attacks.reduce((most, action) => Math.max(most, doubled(action)), 0)
  const multiplier = perRise > 0 ? Math.max(start, 2 * (Math.floor(bestTurn(turn) / perRise) + 1)) : start
  if (multiplier > start) {
    const text = `Raised to × ${formatNumber(multiplier)}, so that its strongest attack (${formatNumber((perRise * multiplier) / 2)}) beats one member's best turn (${formatNumber(bestTurn(turn))})`
    working.push({field: 'Damage', text, source: 'ours'})
  }
  return multiplier
}
