import {experience, formatChallenge, nearestChallenge} from '../model/challenge.js'
import type {Creature, Entry} from '../model/creature.js'
import {multiplyDice} from '../model/dice.js'
import {entryKey, splitUsage} from '../model/entries.js'
import {defaultHouseRules} from '../model/house-rules.js'
import {clamp, formatNumber, roundRatio, roundToFive} from '../model/numbers.js'
import {bloodiedAt, conditionDamage, type Formation, moraleLoss, type Step} from '../model/unit.js'
import {changeDamageRolls} from '../wording/action/damage-rolls.js'
import {isMultiattack} from '../wording/action/mentions.js'
import {readActions} from '../wording/action/read.js'
import {formationAction, platoonMultiattack, platoonTraits} from '../wording/unit/traits.js'
import {type Draft, isSpellcasting, type Muster} from './draft.js'
import {creatureSides, inherit, sizeOfSide} from './member.js'
import {timesUsed, turnOf} from './turn.js'

/** A unit with pooled hit points, formations and morale. */
export function draftPlatoon(muster: Muster): Draft {
  const {member, count, overrides} = muster
  const hp = muster.typedHp ?? member.hp * count
  const pooled = `${formatNumber(member.hp)} × ${formatNumber(count)} = ${formatNumber(member.hp * count)}`
  const working: Step[] = [{field: 'Hit points', text: pooled, source: 'original'}]
  const block = inherit(member)
  const formations = platoonFormations(muster, working)
  const side = formations[0]?.side ?? formationSide(muster, 1)
  const speed = member.speed && slow(member.speed)
  if (speed)
    working.push({field: 'Speed', text: `${member.speed} less 10 ft., to no less than 5, is ${speed}`, source: 'ours'})
  const cr = platoonChallenge(muster, working)
  const actions = platoonActions(block, count, working)
  working.push(...thresholds(muster, hp))
  return {
    block: {
      ...block,
      size: sizeOfSide(side),
      type: member.type ?? 'creature',
      subtype: 'unit',
      hp,
      ...(speed && {speed}),
      conditionImmunities: 'all (see Multi-bodied)',
      cr,
      traits: [...block.traits, ...platoonTraits(muster, hp, formations.length > 0)],
      actions: [...actions, ...formations.map((formation) => formationAction(formation, overrides.ac ?? member.ac))]
    },
    side,
    formations,
    renamed: new Map(),
    working
  }
}

function platoonFormations(muster: Muster, working: Step[]): Formation[] {
  const {member, count, overrides, houseRules} = muster
  const removed = new Set(overrides.remove?.map(entryKey))
  return houseRules.formations
    .filter(({name}) => !removed.has(entryKey(name)))
    .map((rule) => {
      const side = formationSide(muster, rule.k)
      const k = rule.k < 1 && Number.isInteger(1 / rule.k) ? `1/${1 / rule.k}` : rule.k
      working.push({
        field: 'Space',
        text: `${rule.name}: ${creatureSides[member.size]} ft. × √(${formatNumber(count)} × ${k}), to the nearest 5, is ${formatNumber(side)} ft.`,
        source: defaultHouseRules.formations.some(({id, k}) => id === rule.id && k === rule.k) ? 'ours' : 'house'
      })
      return {...rule, side}
    })
}

function formationSide({member, count}: Muster, k: number): number {
  return Math.max(5, roundToFive(creatureSides[member.size] * Math.sqrt(count * k)))
}

function slow(speed: string): string {
  return speed.replace(/(?<![\d.,])\d{1,4}(?=\s?(?:ft\b|feet\b|foot\b|['’]|,\s|$))/gi, (digits) => {
    const feet = Number(digits)
    return String(Math.max(Math.min(5, feet), feet - 10))
  })
}

function platoonChallenge({member, count}: Muster, working: Step[]): number {
  const each = member.xp || experience(member.cr)
  const factor = count <= 6 ? 2 : count <= 10 ? 2.5 : count <= 14 ? 3 : 4
  const xp = count * each * factor
  const cr = nearestChallenge(xp)
  const text = `${formatNumber(count)} × ${formatNumber(each)} XP × ${factor} = ${formatNumber(xp)} XP, nearest to CR ${formatChallenge(cr)}`
  working.push({field: 'Challenge', text, source: 'ours'})
  return cr
}

function platoonActions(block: Creature, count: number, working: Step[]): Entry[] {
  const pool = Math.max(1, roundRatio(6 * count, 100))
  const targets = clamp(roundRatio(24 * count, 100 * pool), 1, 4)
  const turn = turnOf(readActions(block))
  const uses = new Map(turn.attacks.map((attack) => [attack.desc, timesUsed(turn, attack)]))
  const text = `Dice and bonus × ${formatNumber(pool)}, the members that one attack pools: 0.06 × ${formatNumber(count)}, rounded, at least 1`
  working.push({field: 'Damage', text, source: 'ours'})
  const actions = block.actions
    .filter((entry) => !isMultiattack(entry))
    .map((entry) => {
      const times = uses.get(entry.desc) ?? 1
      if (times > 1) {
        const text = `${splitUsage(entry.name).title}: × ${times} again, for its uses in the member's Multiattack`
        working.push({field: 'Damage', text, source: 'ours'})
      }
      if (isSpellcasting(entry)) return entry
      return {...entry, desc: changeDamageRolls(entry.desc, (dice) => multiplyDice(dice, pool * times))}
    })
  if (turn.attacks.length === 0) return actions
  working.push({
    field: 'Multiattack',
    text: `Targets: 0.24 × ${formatNumber(count)} / ${formatNumber(pool)}, rounded, from 1 to 4, is ${targets}`,
    source: 'ours'
  })
  return [
    platoonMultiattack(
      targets,
      turn.attacks.flatMap(({attack}) => attack ?? [])
    ),
    ...actions
  ]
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
