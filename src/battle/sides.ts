import {ProblemError, refuse} from '../diagnostics/problem.js'
import type {Creature} from '../model/creature.js'
import {formatNumber, sum} from '../model/numbers.js'
import {findFormation, type Unit} from '../model/unit.js'
import {isUnit} from './fighter.js'

export interface Side {
  name: string
  forces: Force[]
}

/** So many of one creature or unit. */
export interface Force {
  subject: Creature | Unit
  /** 1 unless given. */
  count?: number
  /** By id or name. A platoon keeps it for the whole battle. */
  formation?: string
}

export const mostCombatants = 10_000

/** The side with its leaders. Each unit brings its own, unless the side lists that creature already. */
export function withLeaders({name, forces}: Side): Side {
  const brought = forces.flatMap(({subject, count}) => {
    const leader = isUnit(subject) ? subject.leader : undefined
    return leader && !forces.some((force) => isLeaderOf(force.subject, subject)) ? {subject: leader, count} : []
  })
  return {name, forces: [...forces, ...brought]}
}

export function isLeaderOf(leader: Creature | Unit, led: Creature | Unit): boolean {
  return isUnit(led) && !isUnit(leader) && led.leader?.name === leader.name
}

export function checkSides(sides: Side[]): void {
  for (const {name, forces} of sides) {
    if (forces.length === 0) refuse(`The side \`${name}\` is empty. Name at least one creature or unit.`)
    for (const force of forces) checkForce(force)
  }
  const combatants = countCombatants(sides)
  if (combatants <= mostCombatants) return
  throw new ProblemError(
    'limit-exceeded',
    `This battle has ${formatNumber(combatants)} combatants, and can have ${formatNumber(mostCombatants)}. Make units of them.`
  )
}

export function countCombatants(sides: Side[]): number {
  return sum(sides.flatMap(({forces}) => forces.map(({count = 1}) => count)))
}

function checkForce({subject, count = 1, formation}: Force): void {
  const {name} = subject
  if (!Number.isInteger(count) || count < 1) refuse(`Unexpected count of ${count} for \`${name}\`, expected 1 or more.`)
  if (formation && !(isUnit(subject) && subject.formations.length > 0)) {
    refuse(`\`${name}\` has no formations, so it cannot take \`${formation}\`. Only a platoon has them.`)
  }
  if (isUnit(subject)) findFormation(subject, formation)
  else checkFigures(subject)
}

function checkFigures(subject: Creature): void {
  const {name} = subject
  if (!subject.hp && !subject.hitDice)
    refuse(`\`${name}\` has no hit points, so it cannot fight. Give it some: \`hp: 11\`.`)
  if (subject.ac === undefined) refuse(`\`${name}\` has no Armor Class, so it cannot fight. Give it one: \`ac: 12\`.`)
}
