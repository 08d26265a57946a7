import {applyChanges, createUnit, emptyCreature, parseDice, simulateBattle, srdCreatures} from '../../src/index.js'

export const srd = (name) => srdCreatures().find((creature) => creature.name === name)

/** A Medium creature with no ability modifiers. Each action is `[name, prose]`. */
export function creature(fields = {}, ...actions) {
  const scores = {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  const entries = actions.map(([name, desc]) => ({name, desc}))
  const usual = {size: 'Medium', type: 'humanoid', ac: 10, hp: 10, speed: '30 ft.', cr: 0.25, scores, actions: entries}
  return {...emptyCreature('Soldier'), ...usual, ...fields}
}

export const melee = (toHit, damage, rider = '') => [
  'Sword',
  `Melee Weapon Attack: +${toHit} to hit, reach 5 ft., one target. Hit: ${damage} slashing damage${rider}.`
]

/** It cannot move or strike, and so shows what the other side deals in 50 rounds. */
export const post = (fields = {}) => creature({name: 'Post', hp: 1_000_000, speed: '0 ft.', ...fields})

/** Each side is a creature, a unit, a force, or a list of those. */
export function fight(first, second, options = {}) {
  const sideOf = (side, name) => ({name, forces: [side].flat().map((each) => (each.subject ? each : {subject: each}))})
  const result = simulateBattle([sideOf(first, 'First'), sideOf(second, 'Second')], options)
  const [own, other] = result.sides
  return {...result, chance: own.wins / result.fights, own: own.forces, other: other.forces}
}

/** What the first side deals to the second in a round, over fights that last all 50. */
export function damageARound(first, second = post(), options = {}) {
  const {other, draws, fights} = fight(first, second, {fights: 200, distance: 5, ...options})
  if (draws !== fights) throw new Error('A fight ended early')
  return other.reduce((total, {hpLost}) => total + hpLost, 0) / 50
}

export const soldier = creature({ac: 16, saves: {str: 3, con: 2}}, melee(3, '1d8 + 1'))
export const infantry = (options = {}) => createUnit(soldier, {rules: 'platoon', ...options})

const longbow = 'Ranged Weapon Attack: +6 to hit, range 150/600 ft., one target. Hit: 8 (1d8 + 4) piercing damage.'
const scores = {str: 11, dex: 18, con: 16, int: 11, wis: 13, cha: 10}
export const archer = applyChanges(creature({ac: 16, cr: 3, scores}, melee(6, '1d6 + 4'), ['Longbow', longbow]), {
  hitDice: parseDice('10d8 + 30')
})
