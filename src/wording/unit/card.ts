import {listed} from '../../diagnostics/words.js'
import type {Creature} from '../../model/creature.js'
import {formatNumber} from '../../model/numbers.js'
import {bloodiedAt, conditionDamage, type Formation, moraleLoss, type Unit, type UnitTrait} from '../../model/unit.js'
import type {Line} from '../block/describe.js'
import {briefBlock} from './brief.js'
import {formationChanges, massResistanceText, traitNames} from './traits.js'

/** The shared rules in as few words as still let a card be played without the book. */
const shortTexts: Record<UnitTrait, (unit: Unit) => string> = {
  unit: () => 'Shares its space, and never regains hit points.',
  massResistance: ({houseRules}) => massResistanceText(houseRules),
  unitResistance: (unit) =>
    `An attack deals it at most ${formatNumber(unit.memberHp)}, and a condition ${formatNumber(conditionDamage(unit))} a target instead of its effect.`,
  multiBodied: () => '',
  areaWeakness: ({houseRules: {dicePerFoot: dice, maximizedFrom: from, lineTarget}}) =>
    `No save. Per foot: radius ${dice.sphere}d6 (maximized from ${from.sphere} ft.), cone ${dice.cone}d6 (${from.cone} ft.), cube ${dice.cube}d6 (${from.cube} ft.), line’s width ${dice.line}d6 (double if d20 + 1 per 10 ft. of length reaches ${lineTarget}, else half). Half for conditions alone.`,
  unitDestroyer: () => 'Ignores Unit Resistance, and can pick one unit again.',
  bloodied: (unit) =>
    `At ${formatNumber(bloodiedAt(unit))}: deals half, resists areas, and starts each turn with a DC ${unit.houseRules.moraleDc} Wisdom save or loses ${formatNumber(moraleLoss(unit))}.`,
  formation: ({formations}) => `An action, which provokes. ${formations.map(describeFormation).join(' ')}`,
  leader: () => 'Counts while conscious and in its space, and can’t be targeted until the unit is bloodied.'
}

/** What a unit's card prints. One whose author has changed the shared rules keeps them in its block, in full. */
export function cardBlock(unit: Unit, common: UnitTrait[]): {block: Creature; rules: Line[]} {
  const brief = briefBlock(unit, common)
  if (!brief) return {block: unit.block, rules: []}
  const traits: UnitTrait[] = unit.leader ? [...common, 'leader'] : common
  const rules = traits.map((trait) => ({label: `${traitNames[trait]}.`, text: shortTexts[trait](unit)}))
  // The brief block's own further lines say less than these rules do.
  const extraLines = brief.extraLines?.slice(0, unit.block.extraLines?.length ?? 0)
  return {block: {...brief, extraLines}, rules: rules.filter(({text}) => text)}
}

function describeFormation(formation: Formation): string {
  const changes = listed(formationChanges(formation))
  return `*${formation.name}:* ${formatNumber(formation.side)} ft.${changes && `, ${changes}.`}`
}
