export {describeArea, effectTitle} from './area.js'
export {type AreaDamage, type AreaTarget, areaDamage, areaTarget, type UnitState} from './area-damage.js'
export {type Attack, type AttackRange, readAttack, type TypedAttack, writeAttack} from './attack.js'
export {experience, formatChallenge, nearestChallenge, parseChallenge, proficiencyBonus} from './challenge.js'
export {applyChanges, emptyCreature, passivePerception} from './changes.js'
export {createUnit} from './create-unit.js'
export type {Ability, Creature, CreatureChanges, Entry, Size} from './creature.js'
export type {Defenses} from './defenses.js'
export {average, type Dice, formatDice, formatRoll, parseDice} from './dice.js'
export type {Area, DamagePart, Effect} from './effect.js'
export {type Footprint, footprint} from './footprint.js'
export {defaultHouseRules, type FormationRule, type HouseRules} from './house-rules.js'
export type {Outline, Point} from './outline.js'
export {type SaveDamage, saveDamage} from './save-damage.js'
export {type TrackedDamage, trackedDamage} from './tracked-damage.js'
export {
  bloodiedAt,
  type Formation,
  membersLost,
  moraleLoss,
  type RuleSet,
  type Step,
  type Unit,
  type UnitOptions
} from './unit.js'
