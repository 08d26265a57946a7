import type {Role} from '../../model/action.js'
import {splitUsage} from '../../model/entries.js'
import type {FindSpell, Move} from '../../model/spell.js'
import {spellActions, uncountedSpells} from '../../wording/spell/actions.js'
import {mayCastSpells} from '../../wording/spell/read.js'
import {isDefense} from '../../wording/unit/defenses.js'
import type {Fighter} from '../fighter.js'
import type {Troop} from './combatant.js'
import {conditionsOf, dealsDamage} from './weapon.js'

const countedRoles: (Role | undefined)[] = [
  'pack tactics',
  'magic weapons',
  'included',
  'regeneration',
  'legendary resistance'
]

/** The traits, actions and spells of a troop that a battle against these enemies leaves out, whole or in part. */
export function notCounted(troop: Troop, enemies: Troop[], findSpell: FindSpell): string[] {
  const {fighter, arsenal} = troop
  // A condition does nothing here but cost a platoon hit points.
  const conditionsCount = enemies.every(({fighter}) => fighter.unit?.traits.unitResistance)
  const weapons = arsenal.weapons.map(({move}) => move).filter((move) => conditionsCount || dealsDamage(move))
  const options = [...arsenal.actions, ...arsenal.bonusActions, ...arsenal.legendaryActions]
  const callers = options.map(({entry}) => entry).filter(({routines}) => routines)

  const names = fighter.moves.flatMap((move) => {
    if (weapons.includes(move)) return ridersOf(move, conditionsCount)
    if (callers.includes(move)) return ridersOf(move, true)
    return isCountedOtherwise(move, troop) ? [] : titleOf(move)
  })
  const extras = (fighter.block.extraSections ?? []).map(({title}) => title)
  return [...new Set([...names, ...spellsLeftOut(fighter, findSpell), ...extras])].filter(Boolean)
}

/** Those that harm nobody, and of a unit's all but the few that became its actions. */
function spellsLeftOut({block, unit, moves}: Fighter, findSpell: FindSpell): string[] {
  if (!moves.some(mayCastSpells)) return []
  const caster = unit?.member ?? block
  const known = moves.map(titleOf)
  const others = spellActions(caster, findSpell).map(titleOf)
  return [...others.filter((name) => !known.includes(name)), ...uncountedSpells(caster, findSpell)]
}

function isCountedOtherwise(move: Move, {fighter: {unit, moves}}: Troop): boolean {
  if (countedRoles.includes(move.role) || (move.list === 'traits' && isDefense(move))) return true
  // What gives spells or lists breaths is counted through them.
  if (moves.some(({source, castFrom, group}) => [source, castFrom, group].includes(move.name))) return true
  const ruleNames = [...Object.values(unit?.traits ?? {}), ...(unit?.formations ?? []).map(({name}) => name)]
  return ruleNames.includes(titleOf(move))
}

/** `Bite (prone)` */
function ridersOf(move: Move, conditionsCount: boolean): string[] {
  const riders = conditionsCount ? [] : conditionsOf(move).slice(0, 1)
  if (move.lingering || move.spell?.lasting) riders.push('later damage')
  if (move.occasional) riders.push('extra damage')
  return riders.length > 0 ? [`${titleOf(move)} (${riders.join(', ')})`] : []
}

function titleOf({name}: Move): string {
  return splitUsage(name).title
}
