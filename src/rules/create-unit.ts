import {capitalize} from '../diagnostics/words.js'
import type {Action} from '../model/action.js'
import {type Creature, type CreatureChanges, passivePerception} from '../model/creature.js'
import {mapEntryLists, proseOf} from '../model/entries.js'
import {type Defenses, leaderBonus, type Step, type Unit, type UnitOptions, type UnitTrait} from '../model/unit.js'
import {listActions, readSheet} from '../wording/action/read.js'
import {readDefenses} from '../wording/unit/defenses.js'
import {unitLines} from '../wording/unit/lines.js'
import {writeTraits} from '../wording/unit/traits.js'
import {addSpells, chooseSpells} from './army/casters.js'
import {musterOf} from './muster.js'
import {applyOverrides, explainOverrides, nameTraits, renameFormations} from './overrides.js'
import {plainEntry} from './rule-set.js'
import {ruleSets} from './rule-sets.js'
import {turnOf} from './turn.js'

/** So many of one creature, played as one. Throws a `ProblemError` where the member or an option will not do. */
export function createUnit(creature: Creature, options: UnitOptions = {}): Unit {
  const {rules = 'mob', leader, findSpell} = options
  const working: Step[] = []
  const muster = musterOf(creature, rules, options, working)
  const {member, count, area, overrides, houseRules} = muster
  const name = options.name ?? overrides.name ?? `${member.name} ${capitalize(rules)}`.trim()
  const spells = chooseSpells(muster, findSpell, working)
  const draft = ruleSets[rules].draft(addSpells(muster, spells), muster)
  working.push(...draft.working)
  if (leader) working.push(explainLeader(leader))

  const {memberHp, side} = draft
  const hp = muster.typedHp ?? draft.block.hp
  const given: UnitTrait[] = leader ? [...draft.traits, 'leader'] : draft.traits
  const ruleTraits = writeTraits({hp, memberHp, memberSize: member.size, leader, traits: given, houseRules})
  const computed = {
    ...draft.block,
    name,
    passivePerception: passivePerception(draft.block),
    extraLines: [...unitLines(count, side, options), ...(member.extraLines ?? [])],
    traits: [...draft.block.traits, ...ruleTraits.map(plainEntry)]
  }
  const sheet = readSheet(applyOverrides(computed, draft, muster))
  const block = mapEntryLists(sheet, (entries) => entries.map(proseOf))
  const traits = nameTraits(given, overrides)
  const defenses = unitDefenses(block, traits, muster)
  if (leader && traits.leader) defenses.leaderBonus = leaderBonus(leader)
  if (given.includes('bloodied') && !traits.bloodied) defenses.neverBloodied = true
  return {
    name,
    rules,
    count,
    area,
    member,
    leader,
    block,
    actions: completeActions(listActions(sheet), traits),
    traits,
    hp,
    memberHp,
    side,
    formations: renameFormations(draft.formations, overrides),
    defenses,
    houseRules,
    working: explainOverrides(working, overrides)
  }
}

export function unitDefenses(
  block: Creature,
  traits: Unit['traits'],
  {member, overrides}: {member: Creature; overrides: CreatureChanges}
): Defenses {
  // A platoon's line says "all", but the area rule asks what its members are immune to.
  const conditionImmunities = overrides.conditionImmunities ?? member.conditionImmunities ?? ''
  return {
    ...readDefenses({...block, conditionImmunities}),
    massResistance: traits.massResistance !== undefined,
    creatureType: (overrides.type ?? member.type)?.toLowerCase()
  }
}

function explainLeader(leader: Creature): Step {
  const text = `The Charisma modifier of ${leader.name}, at least 1, adds ${leaderBonus(leader)} to Wisdom saves`
  return {field: 'Leader', text, source: 'ours'}
}

/** Adds what holds for the author's own attacks too: a Multiattack may use them, and Bloodied halves them. */
export function completeActions(actions: Action[], traits: Unit['traits']): Action[] {
  const names = turnOf(actions).attacks.map(({name}) => name)
  for (const action of actions) {
    if (traits.bloodied && action.attack) action.bloodied = {halved: true}
    for (const slot of action.routines?.flat() ?? []) {
      if (slot.choices.length === 0) slot.choices = names
    }
  }
  return actions
}
