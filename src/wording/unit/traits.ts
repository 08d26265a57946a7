import type {Attack} from '../../model/action.js'
import type {Entry} from '../../model/creature.js'
import type {HouseRules} from '../../model/house-rules.js'
import {formatNumber, signed, spellNumber} from '../../model/numbers.js'
import {bloodiedAt, conditionDamage, type Formation, moraleLoss} from '../../model/unit.js'
import type {Muster} from '../../rules/draft.js'
import {creatureSides} from '../../rules/member.js'

export function mobTraits(muster: Muster): Entry[] {
  const least = spellNumber(muster.houseRules.massResistance)
  const traits = [
    unitTrait(muster),
    {
      name: 'Mass Resistance',
      desc: `Unless an effect can take in ${least} or more creatures or ${least} or more squares, the unit is immune to being charmed, frightened, grappled, paralyzed, petrified, prone, restrained, or stunned by it.`
    }
  ]
  if (muster.area === 'save') return traits
  const desc = `An area effect allows the unit no saving throw. ${areaRuleInBrief(muster.houseRules)} At half its hit points or fewer, the unit has resistance to area damage.`
  return [...traits, {name: 'Area Attack Weakness', desc}]
}

export function platoonTraits(muster: Muster, hp: number, hasFormations: boolean): Entry[] {
  const {member, houseRules} = muster
  const each = formatNumber(member.hp)
  const condition = formatNumber(conditionDamage({memberHp: member.hp}))
  const traits = [
    unitTrait(muster),
    {
      name: 'Unit Resistance',
      desc: `One attack deals at most ${each} damage to the unit. A condition deals ${condition} damage for each target affected, in place of its effect.`
    },
    {
      name: 'Multi-bodied',
      desc: `The unit is immune to conditions, which deal ${condition} damage a target instead. Every ${each} damage it takes, after resistances, counts as one creature dropping to 0 hit points.`
    },
    {
      name: 'Area Attack Weakness',
      desc: `An area effect ignores Unit Resistance and allows no saving throw. ${areaRuleInBrief(houseRules)}`
    },
    {
      name: 'Unit Destroyer',
      desc: "The unit's attacks ignore Unit Resistance, and its Multiattack can choose the same unit more than once."
    },
    {
      name: 'Bloodied',
      desc: `At ${formatNumber(bloodiedAt({hp}))} hit points or fewer, the unit deals half damage with its attacks and has resistance to area damage. When it starts its turn in combat bloodied, it must succeed on a DC ${houseRules.moraleDc} Wisdom saving throw or lose ${formatNumber(moraleLoss({hp, houseRules}))} hit points.`
    }
  ]
  const desc =
    "A formation sets the unit's space and lasts until it takes another. A creature that has the unit within reach before or after the change can make an opportunity attack."
  return hasFormations ? [...traits, {name: 'Formation', desc}] : traits
}

/** The area rule in a few lines, with the book's own constants. */
export function areaRuleInBrief({dicePerFoot: dice, maximizedFrom: from, lineTarget}: HouseRules): string {
  return [
    `It deals ${dice.sphere}d6 damage per foot of radius (maximized from ${from.sphere} ft.),`,
    `${dice.cone}d6 per foot of a cone (from ${from.cone} ft.),`,
    `${dice.cube}d6 per foot of a cube's side (from ${from.cube} ft.),`,
    `or ${dice.line}d6 per foot of a line's width.`,
    `For a line, roll a d20 + 1 per 10 feet of length: ${lineTarget} or more doubles the damage, and less halves it.`,
    'An effect that only imposes conditions deals half.'
  ].join(' ')
}

export function platoonMultiattack(targets: number, attacks: Attack[]): Entry {
  const reaches = new Set(attacks.filter(({kind}) => kind !== 'ranged').map(({reach}) => reach || 5))
  const [reach] = reaches
  const hasRange = attacks.some(({kind}) => kind !== 'melee')
  const near =
    reach === undefined ? 'within range' : reaches.size > 1 ? 'within its reach' : `within ${reach} feet of it`
  const where = `${near}${hasRange && reach ? ' (or within range, for a ranged attack)' : ''} or inside its space`
  const who = targets === 1 ? 'one creature' : `up to ${spellNumber(targets)} different creatures`
  return {
    name: 'Multiattack',
    desc: `The unit chooses ${who} ${where}, and makes three attacks against ${targets === 1 ? 'it' : 'each'}.`
  }
}

export function formationAction({name, side, acBonus, area, disadvantage}: Formation, ac: number | undefined): Entry {
  const total = ac === undefined ? '' : ` (AC ${ac + acBonus})`
  const changes = [
    ...(acBonus === 0 ? [] : [`a ${signed(acBonus)} ${acBonus > 0 ? 'bonus' : 'penalty'} to AC${total}`]),
    ...(area === 'normal' ? [] : [`${area === 'resistant' ? 'resistance' : 'vulnerability'} to area damage`]),
    ...(disadvantage ? ['disadvantage on its attack rolls'] : [])
  ]
  const list = changes.length > 2 ? `${changes.slice(0, -1).join(', ')}, and ${changes.at(-1)}` : changes.join(' and ')
  return {
    name: `${name} (Formation)`,
    desc: `The unit's space is ${formatSpace(side)}${list && ` It has ${list}.`}`
  }
}

export function formatSpace(side: number): string {
  return `${formatNumber(side)} × ${formatNumber(side)} ft.`
}

function unitTrait({member}: Muster): Entry {
  return {
    name: 'Unit',
    desc: `The unit can occupy another creature's space and vice versa, and can move through any opening large enough for one ${member.size} creature (${creatureSides[member.size]} feet). It can't regain hit points or gain temporary hit points.`
  }
}
