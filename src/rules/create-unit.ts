import {ProblemError} from '../diagnostics/problem.js'
import type {Creature} from '../model/creature.js'
import {passivePerception} from '../model/creature.js'
import {average} from '../model/dice.js'
import {defaultHouseRules} from '../model/house-rules.js'
import {formatNumber} from '../model/numbers.js'
import type {RuleSet, Unit, UnitOptions} from '../model/unit.js'
import {formatSpace} from '../wording/unit/traits.js'
import {readDefenses} from './area/defenses.js'
import type {Muster} from './draft.js'
import {checkMember} from './member.js'
import {draftMob} from './mob.js'
import {applyOverrides, explainOverrides, renameFormations} from './overrides.js'
import {draftPlatoon} from './platoon.js'

const ruleSets = {
  mob: {title: 'Mob', usual: 10, fewest: 2, draft: draftMob},
  platoon: {title: 'Platoon', usual: 50, fewest: 5, draft: draftPlatoon}
}
const mostMembers = 100_000
const mostAttacks = 100

/** So many of one creature, played as one. Throws a `ProblemError` where the member or an option will not do. */
export function createUnit(creature: Creature, options: UnitOptions = {}): Unit {
  const {rules = 'mob'} = options
  const muster = checkOptions(creature, rules, options)
  const {member, count, area, overrides, houseRules} = muster
  const name = options.name ?? overrides.name ?? `${member.name} ${ruleSets[rules].title}`.trim()
  const draft = ruleSets[rules].draft(muster)
  const members = {label: 'Members', text: `${formatNumber(count)} (space ${formatSpace(draft.side)})`}
  const extraLines = [members, ...(member.extraLines ?? [])]
  const block = applyOverrides(
    {...draft.block, name, passivePerception: passivePerception(draft.block), extraLines},
    draft,
    muster
  )
  // A platoon's line says "all", but the area rule asks what its members are immune to.
  const conditionImmunities = overrides.conditionImmunities ?? member.conditionImmunities ?? ''
  return {
    name,
    rules,
    count,
    area,
    member,
    block,
    hp: muster.typedHp ?? draft.block.hp,
    memberHp: member.hp,
    side: draft.side,
    formations: renameFormations(draft.formations, overrides),
    defenses: readDefenses({...block, conditionImmunities}),
    houseRules,
    working: explainOverrides(draft.working, overrides)
  }
}

function checkOptions(creature: Creature, rules: RuleSet, options: UnitOptions): Muster {
  if (!Object.hasOwn(ruleSets, rules)) refuse(`Unexpected rules \`${rules}\`, expected \`mob\` or \`platoon\`.`)
  const {usual, fewest} = ruleSets[rules]
  const {count = usual, multiattack = 1, overrides = {}, houseRules = defaultHouseRules} = options
  const {area = rules === 'mob' ? 'save' : 'platoon'} = options
  const member = checkMember(creature)
  if (!Number.isInteger(count) || count < fewest || count > mostMembers) {
    const hint =
      count === 1
        ? ' For one creature, use `creature`.'
        : count > 1 && count < fewest
          ? ' For so few, use `rules=mob`.'
          : ''
    throw new ProblemError(
      'count-out-of-range',
      `Unexpected count of ${Number.isFinite(count) ? formatNumber(count) : count}: a ${rules} has a whole number of members from ${fewest} to ${formatNumber(mostMembers)}.${hint}`
    )
  }
  if (!Number.isInteger(multiattack) || multiattack < 1 || multiattack > mostAttacks) {
    refuse(`Unexpected \`multiattack=${multiattack}\`, expected a whole number of attacks from 1 to ${mostAttacks}.`)
  }
  if (rules === 'platoon' && multiattack > 1) {
    refuse("`multiattack` is for mobs: a platoon's Multiattack follows from its count. Remove it, or use `rules=mob`.")
  }
  if (rules === 'platoon' && area === 'save') {
    refuse(
      '`area=save` is for mobs: a platoon always takes area damage by the area rule. Remove it, or use `rules=mob`.'
    )
  }
  const typedHp = overrides.hp ?? (overrides.hitDice && average(overrides.hitDice))
  if (typedHp !== undefined && !(typedHp >= 1)) refuse(`Unexpected ${typedHp} hit points, expected at least 1.`)
  return {member, count, multiattack, area, overrides, typedHp, houseRules}
}

function refuse(message: string): never {
  throw new ProblemError('invalid-value', message)
}
