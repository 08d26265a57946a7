import type {Creature, Entry} from '../../model/creature.js'
import {formatNumber, signed, spellNumber} from '../../model/numbers.js'
import {bloodiedAt, conditionDamage, moraleLoss, type Unit, type UnitTrait} from '../../model/unit.js'
import {isMultiattack} from '../action/mentions.js'
import type {Line} from '../block/describe.js'
import {leaderLabel} from './lines.js'
import {formationAction, traitNames, writeTraits} from './traits.js'

export const rulesLabel = 'Rules'

/**
 * A unit's block with its figures in place of the rules that the book prints once. Nothing where the author has
 * renamed, retyped or removed one of those rules, as the unit then no longer shares them.
 */
export function briefBlock(unit: Unit, common: UnitTrait[]): Creature | undefined {
  const {block, member, leader, formations, houseRules} = unit
  const traits: UnitTrait[] = leader ? [...common, 'leader'] : common
  const shared = [
    ...writeTraits({...unit, memberSize: member.size ?? 'Medium', traits}),
    ...formations.map((formation) => formationAction(formation, block.ac))
  ]
  const isSame = (one: Entry) => (other: Entry) => one.name === other.name && one.desc === other.desc
  const isIntact = shared.every((entry) => [...block.traits, ...block.actions].some(isSame(entry)))
  const keepsNames = formations.every(({name}) => houseRules.formations.some((rule) => rule.name === name))
  if (!isIntact || !keepsNames) return undefined
  const isOwn = (entry: Entry) => !shared.some(isSame(entry))
  const lines = (block.extraLines ?? []).map((line) => (line.label === leaderLabel ? withBonus(line, unit) : line))
  return {
    ...block,
    traits: block.traits.filter(isOwn),
    actions: block.actions.filter(isOwn).map((entry) => briefMultiattack(entry, unit)),
    conditionImmunities: block.conditionImmunities?.replace(` (see ${traitNames.multiBodied})`, ''),
    extraLines: [...lines, ...figureLines(unit)]
  }
}

/** The shared rules say where the targets may be. */
function briefMultiattack(entry: Entry, {actions}: Unit): Entry {
  const {targets, routines} = actions.find(({name, desc}) => name === entry.name && desc === entry.desc) ?? {}
  const count = routines?.[0]?.[0]?.count
  if (!targets || !count || !isMultiattack(entry)) return entry
  const whom = targets === 1 ? 'one creature' : `each of up to ${spellNumber(targets)} creatures`
  return {name: entry.name, desc: `The unit makes ${spellNumber(count)} attacks against ${whom}.`}
}

function withBonus({label, text}: Line, {defenses: {leaderBonus}}: Unit): Line {
  return {label, text: leaderBonus ? `${text}, ${signed(leaderBonus)} to Wisdom saves` : text}
}

function figureLines(unit: Unit): Line[] {
  const {traits, formations, block, houseRules} = unit
  const lines: Line[] = []
  // The Members line has the space of the first formation.
  const others = formations.filter(({acBonus}, place) => place > 0 || acBonus !== 0)
  if (others.length > 0) {
    const stances = others.map(({name, side, acBonus}) => {
      const ac = acBonus !== 0 && block.ac !== undefined ? ` (AC ${block.ac + acBonus})` : ''
      return `${name} ${formatNumber(side)} ft.${ac}`
    })
    lines.push({label: 'Formations', text: stances.join(', ')})
  }
  if (traits.unitResistance) {
    const text = `${formatNumber(unit.memberHp)} an attack, ${formatNumber(conditionDamage(unit))} a condition`
    lines.push({label: traits.unitResistance, text})
  }
  if (traits.bloodied) {
    const text = `at ${formatNumber(bloodiedAt(unit))}; DC ${houseRules.moraleDc} Wisdom or lose ${formatNumber(moraleLoss(unit))}`
    lines.push({label: traits.bloodied, text})
  }
  return [...lines, {label: rulesLabel, text: `${unit.rules}, with ${unit.member.size} members`}]
}
