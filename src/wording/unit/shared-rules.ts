import {listed} from '../../diagnostics/words.js'
import type {Entry} from '../../model/creature.js'
import type {FormationRule, HouseRules} from '../../model/house-rules.js'
import type {UnitTrait} from '../../model/unit.js'
import {formationChanges, leaderText, massResistanceText, traitNames} from './traits.js'

/** Each trait as it holds for every unit. A stat block gives the figures. */
const sharedTexts: Record<UnitTrait, (houseRules: HouseRules) => string> = {
  unit: () =>
    "A unit can occupy another creature's space and vice versa, and can move through any opening large enough for one of its members. It can't regain hit points or gain temporary hit points.",
  massResistance: massResistanceText,
  unitResistance: () =>
    "One attack deals at most one member's hit points in damage to the unit. A condition deals half of that for each target affected, in place of its effect. The stat block gives both figures.",
  multiBodied: () =>
    "The unit is immune to conditions, which deal damage instead. Each time it takes one member's hit points in damage, after resistances, that counts as one creature dropping to 0 hit points.",
  areaWeakness: ({lineTarget}) =>
    [
      'An area effect ignores Unit Resistance and allows no saving throw. Its damage follows from its shape, as The Area Rule table shows.',
      `For a line, roll a d20 + 1 per 10 feet of length: ${lineTarget} or more doubles the damage, and less halves it.`,
      'Then halve the damage if the effect only imposes conditions, halve it once for any resistance, and double it once for any vulnerability.',
      '\n\nAn effect that harms nobody works as written, and one with a cap on its targets counts as a condition.'
    ].join(' '),
  unitDestroyer: () =>
    "The unit's attacks ignore Unit Resistance, and its Multiattack can choose the same unit more than once.",
  bloodied: ({moraleDc}) =>
    `At half its hit points or fewer, the unit deals half damage with its attacks and has resistance to area damage. If the unit starts its turn in combat bloodied, it must succeed on a DC ${moraleDc} Wisdom saving throw or lose the hit points that its stat block gives.`,
  formation: () =>
    'As an action, the unit takes another formation. Its stat block gives the space that it starts with, and the side of its space in each other formation. A creature that has the unit within reach before or after the change can make an opportunity attack.',
  leader: () => leaderText('the bonus in its stat block')
}

const sharedMultiattack = {
  name: 'Multiattack',
  desc: 'The unit chooses different creatures that are inside its space, or within the reach or range of the attacks that it uses. An attack with limited uses spends one for the whole turn.'
}

export function writeSharedTraits(traits: UnitTrait[], houseRules: HouseRules): Entry[] {
  return traits.flatMap((trait) => {
    const entry = {name: traitNames[trait], desc: sharedTexts[trait](houseRules)}
    if (trait === 'unitDestroyer') return [sharedMultiattack, entry]
    return trait === 'formation' ? [entry, ...houseRules.formations.map(sharedFormation)] : entry
  })
}

function sharedFormation(formation: FormationRule): Entry {
  const changes = listed(formationChanges(formation))
  return {name: formation.name, desc: changes ? `The unit has ${changes}.` : 'The unit has no bonus or penalty.'}
}

/** The rows of the area rule, under their header. */
export function areaRuleRows({dicePerFoot: dice, maximizedFrom: from}: HouseRules): string[][] {
  return [
    ['Shape', 'Damage', 'Maximized From'],
    ['Sphere, cylinder', `${dice.sphere}d6 per foot of radius`, `${from.sphere} ft.`],
    ['Cone', `${dice.cone}d6 per foot of length`, `${from.cone} ft.`],
    ['Cube', `${dice.cube}d6 per foot of side`, `${from.cube} ft.`],
    ['Line', `${dice.line}d6 per foot of width`, '—']
  ]
}
