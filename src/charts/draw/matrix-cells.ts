import type {Effect} from '../../model/effect.js'
import {bloodiedAt, type Unit} from '../../model/unit.js'
import {saveDamage} from '../../rules/area/save-damage.js'
import {conditionTerms, conditionText} from '../damage-table.js'
import {either, outcomeOf, situationsOf} from '../outcome.js'
import {type Chart, chosenFormation} from './svg.js'

export type Mark = 'bloodies' | 'destroys'

export interface Cell {
  text: string
  /** What it takes for a condition to hold, on a second line. */
  terms?: string
  /** Of the unit's hit points. Absent where the text is no figure. */
  share?: number
  mark?: Mark
}

/** One unit's rows, with a cell for every effect. */
export interface Band {
  unit: Unit
  rows: {name: string; cells: Cell[]}[]
}

export function bandOf(unit: Unit, chart: Chart): Band {
  const {effects, formation, saveDc} = chart
  const chosen = chosenFormation(unit, chart)
  const situations = chosen ? [{label: chosen.name, state: {formation}, canBeFresh: true}] : situationsOf(unit)
  const rows = situations.map(({label: name, state, canBeFresh}) => ({
    name,
    cells: effects.map((effect): Cell => {
      if (unit.area === 'save' && effect.damage.length === 0) return conditionCell(unit, effect, saveDc)
      const {average, figures} = outcomeOf(unit, effect, state, saveDc)
      const left = unit.hp - Math.max(...figures)
      const cell = {text: either(figures), share: average / unit.hp}
      if (left <= 0) return {...cell, mark: 'destroys'}
      return canBeFresh && left <= bloodiedAt(unit) ? {...cell, mark: 'bloodies'} : cell
    })
  }))
  return {unit, rows}
}

function conditionCell(unit: Unit, effect: Effect, saveDc: number): Cell {
  const {condition = 'applies'} = saveDamage(unit, effect, saveDc)
  if (condition !== 'applies' && !effect.unreadDamage) return {text: condition === 'outlasted' ? 'No effect' : 'Immune'}
  const terms = conditionTerms(unit, effect, saveDc, 'on a high roll')
  return {text: conditionText(unit, effect, saveDc) ?? 'No damage', terms}
}
