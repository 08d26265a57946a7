import {multiplyDice, resizeDice} from '../../model/dice.js'
import {splitUsage} from '../../model/entries.js'
import {formatNumber, roundRatio} from '../../model/numbers.js'
import {type Figures, type Scale, type Sheet, type SheetEntry, scaledDamage} from '../../model/sheet.js'
import type {Step} from '../../model/unit.js'
import {isMultiattack} from '../../wording/action/mentions.js'
import {fixesItsTargets, writeAim, writeScaledDamage} from '../../wording/unit/damage.js'
import {isSpellcasting} from '../../wording/unit/inherit.js'
import {platoonMultiattack} from '../../wording/unit/traits.js'
import {addsToHit, scaleExtraDamage} from '../extra-damage.js'
import {finalAttacks} from '../overrides.js'
import {type Muster, multiattackEntry} from '../rule-set.js'
import {timesUsed} from '../turn.js'

const attacksOnEach = 3
/** Of every hundred members, how many one attack on each target takes. */
const inAction = 24

/** The sheet with a platoon's actions. */
export function platoonActions(sheet: Sheet, muster: Muster, working: Step[]): Sheet {
  const {weapons, turn} = muster
  const note = (text: string) => working.push({field: 'Damage', text, source: 'ours'})
  const {targets, pool} = targetsAndPool(weapons)
  const share = `${inAction / 100} × ${formatNumber(weapons)} = ${formatNumber((inAction * weapons) / 100)}`
  const text = `Targets × members pooled in an attack is ${targets} × ${formatNumber(pool)}, the nearest to ${share}`
  working.push({field: 'Multiattack', text, source: 'ours'})
  note(`Dice and bonus × ${formatNumber(pool)}, the members that one attack pools`)
  const scaleOf =
    (entry: {name: string}): Scale =>
    (dice) =>
      resizeDice(multiplyDice(dice, pool * timesUsed(turn, entry)), muster.scale.damage)
  const convert = (entry: SheetEntry) => {
    const times = timesUsed(turn, entry)
    if (times > 1) note(`${splitUsage(entry.name).title}: × ${times} again, for its uses in the member's Multiattack`)
    return isSpellcasting(entry) ? entry : aim(scaleEntry(entry, scaleOf(entry)), targets)
  }
  const actions = sheet.actions.filter((entry) => !isMultiattack(entry)).map(convert)
  const bonusActions = sheet.bonusActions.map((entry) => (addsToHit(entry) ? entry : convert(entry)))
  const attacks = finalAttacks(sheet, muster.overrides)
  if (attacks.length > 0) {
    actions.unshift(multiattackEntry(platoonMultiattack(targets, attacksOnEach, attacks), attacksOnEach, targets))
  }
  return scaleExtraDamage({...sheet, actions, bonusActions}, {attacks: turn.attacks, scaleOf, scaleEntry})
}

/** The pair whose product is nearest to the members in action. Only three or four targets pool more than one. */
function targetsAndPool(count: number): {targets: number; pool: number} {
  const pairs = [4, 3, 2, 1].map((targets) => {
    const pool = targets >= 3 ? Math.max(1, roundRatio(inAction * count, 100 * targets)) : 1
    return {targets, pool, miss: Math.abs(100 * targets * pool - inAction * count)}
  })
  // A tie stays with the earlier pair, which has more targets.
  return pairs.reduce((best, pair) => (pair.miss < best.miss ? pair : best))
}

function scaleEntry({name, desc, figures}: SheetEntry, scale: Scale): SheetEntry {
  const scaled = figures.map((each) => ({...each, ...scaledDamage(each, scale)}))
  return {name, desc: writeScaledDamage(desc, scale), figures: scaled}
}

/** An action that is no attack reaches as many places or targets as the Multiattack does. */
function aim(entry: SheetEntry, aims: number): SheetEntry {
  const aimed = entry.figures.find(canBeAimed)
  if (!aimed || aims === 1 || fixesItsTargets(entry)) return entry
  const figures = entry.figures.map((each) => (each === aimed ? {...each, targets: aims * (each.targets ?? 1)} : each))
  return {name: entry.name, desc: writeAim(entry.desc, aims, aimed), figures}
}

// What spreads from the unit itself has one place to go, and a swallower's acid has none.
function canBeAimed({attack, save, damage = [], area, range}: Figures): boolean {
  if (attack || area?.shape === 'emanation') return false
  return Boolean(save?.damage.length) || (damage.length > 0 && (area ?? range) !== undefined)
}
