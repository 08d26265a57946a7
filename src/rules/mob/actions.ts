import {type Action, averageDamage} from '../../model/action.js'
import {proficiencyBonus} from '../../model/challenge.js'
import {halveDice} from '../../model/dice.js'
import {formatNumber, roundRatio} from '../../model/numbers.js'
import {type Figures, type Scale, type Sheet, type SheetEntry, scaledDamage} from '../../model/sheet.js'
import type {Step} from '../../model/unit.js'
import {followRenames, isMultiattack} from '../../wording/action/mentions.js'
import {listActions} from '../../wording/action/read.js'
import {isSpellcasting} from '../../wording/unit/inherit.js'
import {reachIntoSpace, volleyName, writeMobDamage} from '../../wording/unit/mob-action.js'
import {mobMultiattack} from '../../wording/unit/traits.js'
import {type Muster, multiattackEntry} from '../rule-set.js'
import {bestTurn, type Turn, turnOf} from '../turn.js'
import {challengeForTen} from './challenge.js'

/** The sheet with a mob's actions, and the new name of each that has one. */
export function mobActions(
  sheet: Sheet,
  muster: Muster,
  working: Step[]
): {block: Sheet; renamed: Map<string, string>} {
  const {multiattack} = muster
  const turn = turnOf(listActions(sheet))
  const multiplier = damageMultiplier(muster, turn, working)
  const renamed = new Map<string, string>()
  const actions = sheet.actions
    .filter((entry) => !isMultiattack(entry))
    .map((entry) => {
      const kind = entry.figures[0]?.attack?.kind
      if (!kind) return isSpellcasting(entry) ? entry : scaleEntry(entry, mobScale(multiplier, 1))
      if (kind !== 'ranged') return scaleEntry(intoSpace(entry), mobScale(multiplier, multiattack))
      const name = volleyName(entry.name)
      if (name !== entry.name) renamed.set(entry.name, name)
      return scaleEntry({...entry, name}, mobScale(multiplier, multiattack))
    })
  if (multiattack > 1 && turn.attacks.length > 0)
    actions.unshift(multiattackEntry(mobMultiattack(multiattack), multiattack))
  return {block: followRenames({...sheet, actions}, renamed), renamed}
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

function intoSpace({name, desc, figures}: SheetEntry): SheetEntry {
  return {
    name,
    desc: reachIntoSpace(desc, figures[0]?.attack?.kind !== 'melee'),
    figures: figures.map((each) => ({...each, attack: each.attack && {...each.attack, reach: 0}}))
  }
}

function damageMultiplier(muster: Muster, turn: Turn, working: Step[]): number {
  const {count, multiattack} = muster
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
  if (multiattack > 1) {
    const text = `${multiattack} attacks, each with dice × ${formatNumber(multiplier)}/${multiattack}, rounded`
    working.push({field: 'Multiattack', text, source: 'original'})
  }
  return multiplier
}
