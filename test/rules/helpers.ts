import {srdCreatures, srdEffects} from '../../src/catalogue/srd.js'
import {type Creature, createUnit, effectTitle, emptyCreature, type UnitOptions} from '../../src/index.js'

export const members = srdCreatures().filter(({type}) => !type.startsWith('swarm'))
export const srd = (name: string) => members.find((creature) => creature.name === name)
export const spell = (title: string) => srdEffects().find((effect) => effectTitle(effect) === title)
export const mob = (name: string, options: UnitOptions = {}) => createUnit(srd(name), options)
export const platoon = (name: string, options: UnitOptions = {}) => mob(name, {rules: 'platoon', ...options})
export const text = ({block}, name: string) =>
  [...block.traits, ...block.actions].find((entry) => entry.name === name)?.desc
export const atHalf = 'the unit has half its hit points or fewer'

export function homebrew(fields: Partial<Creature>): Creature {
  const scores = {str: 12, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  return {...emptyCreature('Soldier'), size: 'Medium', type: 'humanoid', ac: 16, hp: 10, cr: 0.25, scores, ...fields}
}
