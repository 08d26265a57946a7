import {defaultHouseRules} from '../../model/house-rules.js'
import {formatNumber} from '../../model/numbers.js'
import type {Sheet} from '../../model/sheet.js'
import {bloodiedAt, conditionDamage, moraleLoss, type Step, type UnitOptions, type UnitTrait} from '../../model/unit.js'
import {changeSpeeds, platoonLines} from '../../wording/unit/lines.js'
import {formationAction} from '../../wording/unit/traits.js'
import {sizeOfSide} from '../member.js'
import {type Draft, type Muster, plainEntry, type Rules} from '../rule-set.js'
import {platoonActions} from './actions.js'
import {platoonChallenge} from './challenge.js'
import {formationSide, platoonFormations} from './formations.js'

/** A unit with pooled hit points, formations and morale. */
export const platoon: Rules = {usual: 50, fewest: 5, area: 'platoon', objection, draft}

const traits: UnitTrait[] = ['unit', 'unitResistance', 'multiBodied', 'areaWeakness', 'unitDestroyer', 'bloodied']

function draft(sheet: Sheet, muster: Muster): Draft {
  const {member, count, overrides} = muster
  const hp = muster.typedHp ?? member.hp * count
  const pooled = `${formatNumber(member.hp)} × ${formatNumber(count)} = ${formatNumber(member.hp * count)}`
  const working: Step[] = [{field: 'Hit points', text: pooled, source: 'original'}]
  const formations = platoonFormations(muster, working)
  const side = formations[0]?.side ?? formationSide(muster, 1)
  const speed = member.speed && slow(member.speed, working)
  const cr = platoonChallenge(muster, working)
  const actions = platoonActions(sheet, count, working)
  for (const formation of formations) actions.push(plainEntry(formationAction(formation, overrides.ac ?? member.ac)))
  working.push(...thresholds(muster, hp))
  return {
    block: {...sheet, ...platoonLines(member), size: sizeOfSide(side), hp, speed, cr, actions},
    traits: formations.length > 0 ? [...traits, 'formation'] : traits,
    side,
    formations,
    renamed: new Map(),
    working
  }
}

function objection({multiattack = 1, area}: UnitOptions): string | undefined {
  if (multiattack > 1) {
    return "`multiattack` is for mobs: a platoon's Multiattack follows from its count. Remove it, or use `rules=mob`."
  }
  if (area !== 'save') return undefined
  return '`area=save` is for mobs: a platoon always takes area damage by the area rule. Remove it, or use `rules=mob`.'
}

function slow(speed: string, working: Step[]): string {
  const slowed = changeSpeeds(speed, (feet) => Math.max(Math.min(5, feet), feet - 10))
  working.push({field: 'Speed', text: `${speed} less 10 ft., to no less than 5, is ${slowed}`, source: 'ours'})
  return slowed
}

function thresholds({member, houseRules}: Muster, hp: number): Step[] {
  const isChanged =
    houseRules.moraleLoss !== defaultHouseRules.moraleLoss || houseRules.moraleDc !== defaultHouseRules.moraleDc
  return [
    {
      field: 'Unit Resistance',
      text: `One attack does at most a member's ${formatNumber(member.hp)} hit points, and a condition half of that: ${formatNumber(conditionDamage({memberHp: member.hp}))}`,
      source: 'original'
    },
    {field: 'Bloodied', text: `Half of ${formatNumber(hp)} is ${formatNumber(bloodiedAt({hp}))}`, source: 'original'},
    {
      field: 'Morale',
      text: `A failed DC ${houseRules.moraleDc} save costs ${formatNumber(hp)} × ${Number(houseRules.moraleLoss.toFixed(4))} = ${formatNumber(moraleLoss({hp, houseRules}))}`,
      source: isChanged ? 'house' : 'original'
    }
  ]
}
