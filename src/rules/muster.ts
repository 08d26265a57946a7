import {ProblemError, refuse} from '../diagnostics/problem.js'
import {type Creature, hitPointsOf} from '../model/creature.js'
import {defaultHouseRules} from '../model/house-rules.js'
import {Memo} from '../model/memo.js'
import {formatNumber} from '../model/numbers.js'
import {type RuleSet, ruleSetNames, type Step, type UnitOptions} from '../model/unit.js'
import {listActions, readActions, readSheet} from '../wording/action/read.js'
import {inherit} from '../wording/unit/inherit.js'
import {mountRider} from './army/mount.js'
import {checkLeader, checkMember, checkMount, type Member} from './member.js'
import type {Muster} from './rule-set.js'
import {ruleSets} from './rule-sets.js'
import {turnOf} from './turn.js'

type Reading = Pick<Muster, 'inherited' | 'turn'>

// Many units of a book share a member, and reading its prose is the slowest step.
const readings = new Memo<Reading>(1000)
const mostMembers = 100_000
const mostAttacks = 100

/** Checks a member and its options, and fills in their defaults. */
export function musterOf(creature: Creature, rules: RuleSet, options: UnitOptions, working: Step[]): Muster {
  if (!ruleSetNames.includes(rules)) {
    refuse(`Unexpected rules \`${rules}\`, expected \`${ruleSetNames.join('` or `')}\`.`)
  }
  const ruleSet = ruleSets[rules]
  const {count = ruleSet.usual, area = ruleSet.area, crew = 1} = options
  const {multiattack, mount, leader, overrides = {}, houseRules = defaultHouseRules} = options
  const own = checkMember(creature, overrides)
  const member = mount ? mountRider(own, checkMount(mount), working) : own
  if (leader) checkLeader(leader)
  checkCount(count, rules)
  checkWhole('multiattack', multiattack ?? 1, 'attacks', mostAttacks)
  checkWhole('crew', crew, 'members', mostMembers)
  const objection = ruleSet.objection?.(options)
  if (objection) refuse(objection)
  const typedHp = hitPointsOf(overrides)
  if (typedHp !== undefined && !(typedHp >= 1)) refuse(`Unexpected ${typedHp} hit points, expected at least 1.`)
  const {inherited, turn} = readMember(member)
  // A rider's "two melee attacks" are its own, and never its mount's.
  const {routines} = mount ? turnOf(readActions(own)) : turn
  return {
    member,
    rider: mount && own,
    count,
    weapons: countWeapons(count, crew, working),
    inherited,
    turn: {...turn, routines},
    multiattack,
    area,
    overrides,
    typedHp,
    scale: checkScale(options, working),
    houseRules
  }
}

function readMember(member: Member): Reading {
  return readings.get(JSON.stringify(member), () => {
    const inherited = readSheet(inherit(member))
    return {inherited, turn: turnOf(listActions(inherited))}
  })
}

function countWeapons(count: number, crew: number, working: Step[]): number {
  const weapons = Math.max(1, Math.floor(count / crew))
  const text = `${formatNumber(count)} / ${formatNumber(crew)}, rounded down, at least 1: damage and targets are as for ${formatNumber(weapons)}`
  if (crew > 1) working.push({field: 'Crew', text, source: 'ours'})
  return weapons
}

function checkScale({scale: {hp = 1, damage = 1} = {}}: UnitOptions, working: Step[]): Muster['scale'] {
  for (const [title, factor] of [
    ['hit points', hp],
    ['damage', damage]
  ] as const) {
    if (!(factor > 0 && factor < Number.POSITIVE_INFINITY))
      refuse(`Unexpected scale of ${factor}, expected more than 0.`)
    const text = `The rules' ${title} × ${Number(factor.toPrecision(3))}`
    if (factor !== 1) working.push({field: 'Scale', text, source: 'override'})
  }
  return {hp, damage}
}

function checkWhole(key: string, value: number, noun: string, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return
  refuse(`Unexpected \`${key}=${value}\`, expected a whole number of ${noun} from 1 to ${formatNumber(most)}.`)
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
