import type {Creature} from '../model/creature.js'
import {defaultHouseRules} from '../model/house-rules.js'
import {roundRatio} from '../model/numbers.js'
import type {Unit} from '../model/unit.js'
import {readTargets} from '../wording/action/area.js'
import {isMultiattack} from '../wording/action/mentions.js'
import {readActions} from '../wording/action/read.js'
import {readMembers} from '../wording/unit/lines.js'
import {readUnitTraits} from '../wording/unit/traits.js'
import {completeActions, unitDefenses} from './create-unit.js'

/**
 * The unit that a stat block is, where one was exported and read back. Its traits work as the usual rules have them,
 * and it has no formations.
 */
export function printedUnit(block: Creature): Unit | undefined {
  const members = readMembers(block)
  const {name, hp} = block
  if (!members || !hp) return undefined
  const traits = readUnitTraits(block)
  if (!traits.unit) return undefined
  const actions = readActions(block).map((action) => ({
    ...action,
    targets: isMultiattack(action) ? readTargets(action.desc).targets : action.targets
  }))
  return {
    ...members,
    name,
    rules: traits.unitResistance ? 'platoon' : 'mob',
    area: traits.areaWeakness ? 'platoon' : 'save',
    member: block,
    block,
    actions: completeActions(actions, traits),
    traits,
    hp,
    memberHp: Math.max(1, roundRatio(hp, members.count)),
    formations: [],
    defenses: unitDefenses(block, traits, {member: block, overrides: {}}),
    houseRules: defaultHouseRules,
    working: []
  }
}
