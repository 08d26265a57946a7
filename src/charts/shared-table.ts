import {emptyCreature} from '../model/creature.js'
import type {Effect} from '../model/effect.js'
import type {HouseRules} from '../model/house-rules.js'
import type {Unit} from '../model/unit.js'
import {areaDamage} from '../rules/area/area-damage.js'
import {readDefenses} from '../wording/unit/defenses.js'
import {type DamageTable, damageTable, lastingNote, lineNote} from './damage-table.js'
import type {Target} from './outcome.js'

/** The area rule's damage to any unit whose members have no defenses of their own. */
export function sharedTable(houseRules: HouseRules, effects: Effect[], saveDc: number): DamageTable {
  const uncapped = effects.filter(({cap}) => !cap)
  const {header, rows} = damageTable(plainTarget(houseRules), uncapped, saveDc)
  const capped = effects.filter(({cap}) => cap).map(({name}) => name)
  const notes = ['No save.', lineNote(houseRules)]
  if (capped.length > 0) notes.push(`For each target, these deal the damage of a condition: ${capped.join(', ')}.`)
  if (effects.some(({lasting}) => lasting)) notes.push(lastingNote)
  notes.push('A unit that differs has a table of its own.')
  return {
    title: 'Area Damage',
    header,
    rows: rows.map((row) => ({...row, cells: row.cells.map(({figure}) => ({figure}))})),
    note: notes.join(' ')
  }
}

/** Whether the shared table is true of this unit, in each of its formations. */
export function sharesTable(unit: Unit, effects: Effect[]): boolean {
  const plain = {...plainTarget(unit.houseRules), count: unit.count, memberHp: unit.memberHp}
  const states = unit.formations.flatMap(({id}) => [{formation: id}, {formation: id, bloodied: true}])
  const isAlike = (effect: Effect) =>
    states.every((state) => areaDamage(unit, effect, state).average === areaDamage(plain, effect, state).average)
  return states.length > 0 && effects.every(isAlike)
}

function plainTarget(houseRules: HouseRules): Target {
  const block = emptyCreature('')
  const formations = houseRules.formations.map((formation) => ({...formation, side: 0}))
  const defenses = {...readDefenses(block), massResistance: false}
  return {name: '', traits: {}, area: 'platoon', count: 1, hp: 1, memberHp: 1, block, formations, defenses, houseRules}
}
