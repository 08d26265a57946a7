import {signed} from '../../model/numbers.js'
import {attackBonus, readBonus} from '../action/attack.js'
import {isOwnSave} from '../action/outcome.js'
import {replaceMatches, surroundings} from '../patterns.js'

const attackBonuses = new RegExp(attackBonus, 'gi')
// `DC 13` or `the DC is 13`, but not the formulas `DC 5 + the damage taken` and `the DC is 10 or half the damage`
const dcPattern =
  /\b(?<label>DC[*_]{0,3}(?::?\s?|\s(?:is|of)\s)[*_]{0,3})(?<dc>\d{1,2})(?!\d|\s?\+|\splus\b|\sor\shalf\sthe\b)/g

/** Prose with its attack bonuses and DCs raised. */
export function raiseBonusesAndDcs(desc: string, gain: number): string {
  const raised = desc.replace(attackBonuses, (bonus) => raiseBonus(bonus, gain))
  return replaceMatches(raised, dcPattern, (match) => {
    const {label, dc} = match.groups ?? {}
    return isOwnSave(surroundings(match, 150).before) ? match[0] : `${label}${Number(dc) + gain}`
  })
}

/** A line of saves or skills with each bonus raised. */
export function raiseListedBonuses(line: string, gain: number): string {
  return line.replace(/[+−–-]\d{1,2}(?![\dd])/g, (bonus) => raiseBonus(bonus, gain))
}

function raiseBonus(bonus: string, gain: number): string {
  return `${/^\s/.test(bonus) ? ' ' : ''}${signed(readBonus(bonus) + gain)}`
}
