import {defaultHouseRules, type FormationRule} from '../../model/house-rules.js'
import {formatNumber, roundRatio} from '../../model/numbers.js'
import type {Sheet} from '../../model/sheet.js'
import {bloodiedAt, conditionDamage, moraleLoss, type Step, type UnitOptions, type UnitTrait} from '../../model/unit.js'
import {changeSpeeds, platoonLines} from '../../wording/unit/lines.js'
import {formationAction} from '../../wording/unit/traits.js'
import {sizeOfSide} from '../member.js'
import {type Draft, type Muster, plainEntry, type Rules} from '../rule-set.js'
import {platoonActions} from './actions.js'
import {formationSide, platoonFormations} from './formations.js'

/** A unit with pooled hit points, formations and morale. */
export const platoon: Rules = {usual: 50, fewest: 5, area: 'platoon', traits, objection, draft}

const common: UnitTrait[] = ['unit', 'unitResistance', 'multiBodied', 'areaWeakness', 'unitDestroyer', 'bloodied']

function traits({formations}: {formations: FormationRule[]}): UnitTrait[] {
  return formations.length > 0 ? [...common, 'formation'] : common
}

function draft(sheet: Sheet, muster: Muster): Draft {
  const {member, overrides} = muster
  const working: Step[] = []
  const {hp, memberHp} = hitPoints(muster, working)
  const formations = platoonFormations(muster, working)
  const side = formations[0]?.side ?? formationSide(muster, 1)
  const speed = member.speed && slow(member.speed, working)
  const block = platoonActions(sheet, muster, working)
  const changes = formations.map((formation) => plainEntry(formationAction(formation, overrides.ac ?? member.ac)))
  const actions = [...block.actions, ...changes]
  working.push(...thresholds(muster, hp, memberHp))
  return {
    // The original gives no rule for its rating, which is left to be measured.
    block: {...block, ...platoonLines(member), size: sizeOfSide(side), hp, speed, cr: undefined, actions},
    traits: traits({formations}),
    memberHp,
    side,
    formations,
    renamed: new Map(),
    working
  }
}

function hitPoints({member, count, typedHp, scale}: Muster, working: Step[]): {hp: number; memberHp: number} {
  const pooled = member.hp * count
  const text = `${formatNumber(member.hp)} × ${formatNumber(count)} = ${formatNumber(pooled)}`
  working.push({field: 'Hit points', text, source: 'original'})
  const hp = typedHp ?? Math.max(1, Math.round(pooled * scale.hp))
  const memberHp = Math.max(1, roundRatio(hp, count))
  if (hp !== pooled) {
    const text = `${formatNumber(hp)} / ${formatNumber(count)}, rounded, at least 1, is ${formatNumber(memberHp)} hit points`
    working.push({field: 'One member', text, source: 'ours'})
  }
  return {hp, memberHp}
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

function thresholds({houseRules}: Muster, hp: number, memberHp: number): Step[] {
  const isChanged =
    houseRules.moraleLoss !== defaultHouseRules.moraleLoss || houseRules.moraleDc !== defaultHouseRules.moraleDc
  return [
    {
      field: 'Unit Resistance',
      text: `One attack does at most a member's ${formatNumber(memberHp)} hit points, and a condition half of that: ${formatNumber(conditionDamage({memberHp}))}`,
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
