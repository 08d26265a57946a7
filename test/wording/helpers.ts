import {parseDice} from '../../src/index.js'

export const hit = (damage, target = 'one target') =>
  `Melee Weapon Attack: +5 to hit, reach 5 ft., ${target}. Hit: ${damage}`
export const part = (dice, type) => ({dice: parseDice(dice), type})
