import {capitalize} from '../../diagnostics/words.js'
import type {Ability} from '../../model/creature.js'
import {formatNumber, signed} from '../../model/numbers.js'
import {moraleLoss} from '../../model/unit.js'
import {savingThrow} from '../../rules/area/saving-throw.js'
import {type Combatant, defensesOf, hasFallen, isBloodied, type Report, type Table, wound} from './state.js'
import {recharge} from './uses.js'

/** Passes over the fallen, rolls recharges, and calls for morale. */
export function nextTurn(table: Table): Report | undefined {
  const {game, profiles} = table
  const place = game.combatants.findIndex(({id}) => id === game.turn)
  const later = game.combatants.slice(place + 1).find((each) => !hasFallen(each))
  const next = later ?? game.combatants.find((each) => !hasFallen(each))
  if (!next) return undefined
  if (!later || game.round === 0) game.round++
  game.turn = next.id
  const sentences = [`Round ${game.round}: ${next.name}.`, ...recharge(next, table)]
  if (profiles.of(next).unit?.traits.bloodied && isBloodied(next)) {
    next.isMoraleDue = true
    sentences.push('Morale is due.')
  }
  return {text: sentences.join(' ')}
}

export function rollMorale(table: Table, combatant: Combatant): Report {
  const total = table.roller.die(20) + saveBonus(table, combatant, 'wis')
  const {text} = settleMorale(table, combatant, total >= table.data.houseRules.moraleDc)
  return {text: `Rolled ${formatNumber(total)}. ${text}`}
}

export function settleMorale({data}: Table, combatant: Combatant, hasPassed: boolean): Report {
  combatant.isMoraleDue = undefined
  if (hasPassed) return {text: `Morale holds: ${combatant.name}.`}
  return {text: `Morale fails: ${wound(combatant, moraleLoss({hp: combatant.maxHp, houseRules: data.houseRules}))}.`}
}

export function rollSave(table: Table, combatant: Combatant, ability: Ability): Report {
  const [face, bonus] = [table.roller.die(20), saveBonus(table, combatant, ability)]
  const roll = `${formatNumber(face + bonus)} (${face}, ${signed(bonus)})`
  return {text: `${capitalize(ability)} save of ${combatant.name}: ${roll}.`}
}

export function saveBonus(table: Table, combatant: Combatant, save: Ability): number {
  const effect = {name: '', damage: [], conditions: [], save}
  return savingThrow(table.profiles.of(combatant).block, defensesOf(combatant, table), effect, 0)?.bonus ?? 0
}

/** The one side that still stands, once the others have fallen. */
export function victor(combatants: Combatant[]): string | undefined {
  const standing = new Set(combatants.filter((each) => !hasFallen(each)).map(({side}) => side))
  const hasLoser = combatants.some(({side}) => !standing.has(side))
  return standing.size === 1 && hasLoser ? [...standing][0] : undefined
}
