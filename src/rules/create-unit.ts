import {ProblemError} from '../diagnostics/problem.js'
import {capitalize} from '../diagnostics/words.js'
import type {Action} from '../model/action.js'
import {type Creature, passivePerception} from '../model/creature.js'
import {average} from '../model/dice.js'
import {mapEntryLists, proseOf} from '../model/entries.js'
import {defaultHouseRules} from '../model/house-rules.js'
import {formatNumber} from '../model/numbers.js'
import {type RuleSet, ruleSetNames, type Unit, type UnitOptions} from '../model/unit.js'
import {listActions, readSheet} from '../wording/action/read.js'
import {readDefenses} from '../wording/unit/defenses.js'
import {inherit} from '../wording/unit/inherit.js'
import {membersLine} from '../wording/unit/lines.js'
import {writeTraits} from '../wording/unit/traits.js'
import {checkMember} from './member.js'
import {mob} from './mob/mob.js'
import {applyOverrides, explainOverrides, nameTraits, renameFormations} from './overrides.js'
import {platoon} from './platoon/platoon.js'
import {type Muster, plainEntry, type Rules} from './rule-set.js'
import {turnOf} from './turn.js'

const ruleSets: Record<RuleSet, Rules> = {mob, platoon}
const mostMembers = 100_000
const mostAttacks = 100

/** So many of one creature, played as one. Throws a `ProblemError` where the member or an option will not do. */
export function createUnit(creature: Creature, options: UnitOptions = {}): Unit {
  const {rules = 'mob'} = options
  const muster = checkOptions(creature, rules, options)
  const {member, count, area, overrides, houseRules} = muster
  const name = options.name ?? overrides.name ?? `${member.name} ${capitalize(rules)}`.trim()
  const draft = ruleSets[rules].draft(readSheet(inherit(member)), muster)
  const hp = muster.typedHp ?? draft.block.hp
  const ruleTraits = writeTraits({hp, memberHp: member.hp, memberSize: member.size, traits: draft.traits, houseRules})
  const computed = {
    ...draft.block,
    name,
    passivePerception: passivePerception(draft.block),
    extraLines: [membersLine(count, draft.side), ...(member.extraLines ?? [])],
    traits: [...draft.block.traits, ...ruleTraits.map(plainEntry)]
  }
  const sheet = readSheet(applyOverrides(computed, draft, muster))
  const block = mapEntryLists(sheet, (entries) => entries.map(proseOf))
  const traits = nameTraits(draft.traits, overrides)
  // A platoon's line says "all", but the area rule asks what its members are immune to.
  const conditionImmunities = overrides.conditionImmunities ?? member.conditionImmunities ?? ''
  return {
    name,
    rules,
    count,
    area,
    member,
    block,
    actions: completeActions(listActions(sheet), traits),
    traits,
    hp,
    memberHp: member.hp,
    side: draft.side,
    formations: renameFormations(draft.formations, overrides),
    defenses: readDefenses({...block, conditionImmunities}),
    houseRules,
    working: explainOverrides(draft.working, overrides)
  }
}

/** Adds what holds for the author's own attacks too: a Multiattack may use them, and Bloodied halves them. */
function completeActions(actions: Action[], traits: Unit['traits']): Action[] {
  const names = turnOf(actions).attacks.map(({name}) => name)
  for (const action of actions) {
    if (traits.bloodied && action.attack) action.bloodied = {halved: true}
    for (const slot of action.routines?.flat() ?? []) {
      if (slot.choices.length === 0) slot.choices = names
    }
  }
  return actions
}

function checkOptions(creature: Creature, rules: RuleSet, options: UnitOptions): Muster {
  if (!ruleSetNames.includes(rules)) {
    refuse(`Unexpected rules \`${rules}\`, expected \`${ruleSetNames.join('` or `')}\`.`)
  }
  const ruleSet = ruleSets[rules]
  const {count = ruleSet.usual, area = ruleSet.area} = options
  const {multiattack = 1, overrides = {}, houseRules = defaultHouseRules} = options
  const member = checkMember(creature)
  checkCount(count, rules)
  if (!Number.isInteger(multiattack) || multiattack < 1 || multiattack > mostAttacks) {
    refuse(`Unexpected \`multiattack=${multiattack}\`, expected a whole number of attacks from 1 to ${mostAttacks}.`)
  }
  const objection = ruleSet.objection?.(options)
  if (objection) refuse(objection)
  const typedHp = overrides.hp ?? (overrides.hitDice && average(overrides.hitDice))
  if (typedHp !== undefined && !(typedHp >= 1)) refuse(`Unexpected ${typedHp} hit points, expected at least 1.`)
  return {member, count, multiattack, area, overrides, typedHp, houseRules}
}

function checkCount(count: number, rules: RuleSet): void {
  const {fewest} = ruleSets[rules]
  if (Number.isInteger(count) && count >= fewest && count <= mostMembers) return
  const smaller = ruleSetNames.find((other) => count < fewest && count >= ruleSets[other].fewest)
  let hint = smaller ? ` For so few, use \`rules=${smaller}\`.` : ''
  if (count === 1) hint = ' For one creature, use `creature`.'
  throw new ProblemError(
    'count-out-of-range',
    `Unexpected count of ${Number.isFinite(count) ? formatNumber(count) : count}: a ${rules} has a whole number of members from ${fewest} to ${formatNumber(mostMembers)}.${hint}`
  )
}

function refuse(message: string): never {
  throw new ProblemError('invalid-value', message)
}
