import {listed} from '../../diagnostics/words.js'
import type {Action} from '../../model/action.js'
import {type Creature, creatureSides, type Entry, type Size} from '../../model/creature.js'
import type {FormationRule, HouseRules} from '../../model/house-rules.js'
import {formatNumber, signed, spellNumber} from '../../model/numbers.js'
import {
  bloodiedAt,
  conditionDamage,
  type Formation,
  leaderBonus,
  moraleLoss,
  type Unit,
  type UnitTrait
} from '../../model/unit.js'
import {formatSpace} from './lines.js'

/** The figures that a unit's traits state. */
export interface TraitFacts extends Pick<Unit, 'hp' | 'memberHp' | 'houseRules' | 'leader'> {
  memberSize: Size
  traits: UnitTrait[]
}

export const traitNames: Record<UnitTrait, string> = {
  unit: 'Unit',
  massResistance: 'Mass Resistance',
  unitResistance: 'Unit Resistance',
  multiBodied: 'Multi-bodied',
  areaWeakness: 'Area Attack Weakness',
  unitDestroyer: 'Unit Destroyer',
  bloodied: 'Bloodied',
  formation: 'Formation',
  leader: 'Leader'
}

const traitTexts: Record<UnitTrait, (facts: TraitFacts) => string> = {
  unit: ({memberSize}) =>
    `The unit can occupy another creature's space and vice versa, and can move through any opening large enough for one ${memberSize} creature (${creatureSides[memberSize]} feet). It can't regain hit points or gain temporary hit points.`,
  massResistance: ({houseRules}) => massResistanceText(houseRules),
  unitResistance: (facts) =>
    `One attack deals at most ${formatNumber(facts.memberHp)} damage to the unit. A condition deals ${formatNumber(conditionDamage(facts))} damage for each target affected, in place of its effect.`,
  multiBodied: (facts) =>
    `The unit is immune to conditions, which deal damage instead (see Unit Resistance). Every ${formatNumber(facts.memberHp)} damage it takes, after resistances, counts as one creature dropping to 0 hit points.`,
  areaWeakness: ({houseRules, traits}) =>
    traits.includes('unitResistance')
      ? `An area effect ignores Unit Resistance and allows no saving throw. ${areaRuleInBrief(houseRules)}`
      : `An area effect allows the unit no saving throw. ${areaRuleInBrief(houseRules)} At half its hit points or fewer, the unit has resistance to area damage.`,
  unitDestroyer: () =>
    "The unit's attacks ignore Unit Resistance, and its Multiattack can choose the same unit more than once.",
  bloodied: (facts) =>
    `At ${formatNumber(bloodiedAt(facts))} hit points or fewer, the unit deals half damage with its attacks and has resistance to area damage. If the unit starts its turn in combat with so few, it must succeed on a DC ${facts.houseRules.moraleDc} Wisdom saving throw or lose ${formatNumber(moraleLoss(facts))} hit points.`,
  formation: () =>
    "A formation sets the unit's space and lasts until it takes another. A creature that has the unit within reach before or after the change can make an opportunity attack.",
  leader: ({leader}) => leaderText(String(leader && leaderBonus(leader)))
}

export function massResistanceText({massResistance}: HouseRules): string {
  const least = spellNumber(massResistance)
  return `Unless an effect can take in ${least} or more creatures or ${least} or more squares, the unit is immune to being charmed, frightened, grappled, paralyzed, petrified, prone, restrained, or stunned by it.`
}

export function leaderText(bonus: string): string {
  return `While its leader is conscious and in its space, the unit adds ${bonus} to its Wisdom saving throws, and the leader can't be chosen as a target until the unit has half its hit points or fewer.`
}

export function writeTraits(facts: TraitFacts): Entry[] {
  return facts.traits.map((trait) => ({name: traitNames[trait], desc: traitTexts[trait](facts)}))
}

/** Those of the rules' traits that a block prints. */
export function readUnitTraits({traits}: Creature): Unit['traits'] {
  return Object.fromEntries(Object.entries(traitNames).filter(([, title]) => traits.some(({name}) => name === title)))
}

/** The area rule in a few lines, with the book's own constants. */
export function areaRuleInBrief({dicePerFoot: dice, maximizedFrom: from, lineTarget}: HouseRules): string {
  return [
    `It deals ${dice.sphere}d6 damage per foot of radius (maximized from ${from.sphere} ft.),`,
    `${dice.cone}d6 per foot of a cone (from ${from.cone} ft.),`,
    `${dice.cube}d6 per foot of a cube's side (from ${from.cube} ft.),`,
    `or ${dice.line}d6 per foot of a line's width.`,
    `For a line, roll a d20 + 1 per 10 feet of length: ${lineTarget} or more doubles the damage, and less halves it.`,
    'An effect that only imposes conditions deals half, and one that harms nobody deals none.'
  ].join(' ')
}

export function mobMultiattack(count: number, attacks: Action[]): Entry {
  return {name: 'Multiattack', desc: `The unit makes ${spellNumber(count)} attacks.${limitedUses(attacks)}`}
}

export function platoonMultiattack(targets: number, each: number, attacks: Action[]): Entry {
  const who = targets === 1 ? 'one creature' : `up to ${spellNumber(targets)} different creatures`
  const whom = targets === 1 ? 'it' : 'each'
  return {
    name: 'Multiattack',
    desc: `The unit chooses ${who} ${withinReach(attacks)} or inside its space, and makes ${spellNumber(each)} attacks against ${whom}.${limitedUses(attacks)}`
  }
}

export function formationAction(formation: Formation, ac: number | undefined): Entry {
  const changes = listed(formationChanges(formation, ac))
  const desc = `The unit's space is ${formatSpace(formation.side)}${changes && ` It has ${changes}.`}`
  return {name: `${formation.name} (Formation)`, desc}
}

export function formationChanges({acBonus, area, disadvantage}: FormationRule, ac?: number): string[] {
  const total = ac === undefined ? '' : ` (AC ${ac + acBonus})`
  const changes = []
  if (acBonus !== 0) changes.push(`a ${signed(acBonus)} ${acBonus > 0 ? 'bonus' : 'penalty'} to AC${total}`)
  if (area !== 'normal') changes.push(`${area === 'resistant' ? 'resistance' : 'vulnerability'} to area damage`)
  if (disadvantage) changes.push('disadvantage on its attack rolls')
  return changes
}

function withinReach(actions: Action[]): string {
  const attacks = actions.flatMap(({attack}) => attack ?? [])
  const [reach, ...others] = new Set(attacks.filter(({kind}) => kind !== 'ranged').map(({reach}) => reach || 5))
  if (reach === undefined) return 'within range'
  const near = others.length > 0 ? 'within its reach' : `within ${reach} feet of it`
  return attacks.some(({kind}) => kind !== 'melee') ? `${near} (or within range, for a ranged attack)` : near
}

// Each member uses it once, however many rolls the unit makes of it.
function limitedUses(attacks: Action[]): string {
  return attacks.some(({uses}) => uses) ? ' An attack with limited uses spends one for the whole turn.' : ''
}
