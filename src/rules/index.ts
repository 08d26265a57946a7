export type {Action, Attack, AttackRange, Routine, Save, Slot, Uses} from '../model/action.js'
export {experience, formatChallenge, nearestChallenge, parseChallenge, proficiencyBonus} from '../model/challenge.js'
export type {Ability, Creature, CreatureChanges, Entry, Size} from '../model/creature.js'
export {emptyCreature, passivePerception} from '../model/creature.js'
export {average, type Dice, formatDice, formatRoll, parseDice} from '../model/dice.js'
export type {Area, DamagePart, Effect} from '../model/effect.js'
export {defaultHouseRules, type FormationRule, type HouseRules} from '../model/house-rules.js'
export {
  bloodiedAt,
  type Defenses,
  type Formation,
  membersLost,
  moraleLoss,
  type RuleSet,
  type Step,
  type Unit,
  type UnitTrait
} from '../model/unit.js'
export {readAttack, type TypedAttack, writeAttack} from '../wording/action/attack.js'
export {readActions} from '../wording/action/read.js'
export {type AreaDamage, type AreaTarget, areaDamage, areaTarget, type UnitState} from './area/area-damage.js'
export {type Footprint, footprint} from './area/footprint.js'
export type {Outline, Point} from './area/outline.js'
export {type SaveDamage, saveDamage} from './area/save-damage.js'
export {describeArea, effectTitle} from './area/shapes.js'
export {type TrackedDamage, trackedDamage} from './area/tracked-damage.js'
export {applyChanges} from './changes.js'
