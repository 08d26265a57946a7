import {experience, formatChallenge, nearestChallenge, nextChallenge, proficiencyBonus} from '../model/challenge.js'
import type {Creature, Entry, Size} from '../model/creature.js'
import {average, type Dice, formatDice, formatRoll, multiplyDice} from '../model/dice.js'
import {splitUsage} from '../model/entries.js'
import {defaultHouseRules} from '../model/house-rules.js'
import {clamp, formatNumber, roundRatio, roundToFive, signed, spellNumber, sum} from '../model/numbers.js'
import type {Step} from '../model/unit.js'
import {followRenames, isMultiattack} from '../wording/action/mentions.js'
import {readActions} from '../wording/action/read.js'
import {reachIntoSpace, scaleMobDamage} from '../wording/unit/mob-action.js'
import {mobTraits} from '../wording/unit/traits.js'
import {type Draft, isSpellcasting, type Muster} from './draft.js'
import {creatureSides, inherit, sizeOfSide} from './member.js'
import {raiseProficiency} from './proficiency.js'
import {bestTurn, type Turn, turnOf} from './turn.js'

const sides: Record<Size, {forTen: number; least: number}> = {
  Tiny: {forTen: 5, least: 5},
  Small: {forTen: 10, least: 5},
  Medium: {forTen: 15, least: 10},
  Large: {forTen: 30, least: 15},
  Huge: {forTen: 45, least: 20},
  Gargantuan: {forTen: 60, least: 25}
}

/** A unit as a swarm of its members. */
export function draftMob(muster: Muster): Draft {
  const {member, overrides, houseRules} = muster
  const working: Step[] = []
  const side = mobSide(muster, working)
  const hitPoints = mobHitPoints(muster, working)
  const crForTen = clamp(Math.floor(member.cr) + Math.round(houseRules.mobChallengeStep), 0, 30)
  const computedCr = mobChallenge(muster, crForTen, working)
  const cr = overrides.cr ?? computedCr
  const bonus = overrides.proficiencyBonus ?? proficiencyBonus(cr)
  const block = raiseProficiency(inherit(member), proficiencyGain(muster, cr, bonus, working))
  const turn = turnOf(readActions(block))
  const multiplier = damageMultiplier(muster, crForTen, turn, working)
  const {actions, renamed} = mobActions(block, turn, multiplier, muster.multiattack)
  return {
    block: {
      ...followRenames({...block, actions, traits: [...block.traits, ...mobTraits(muster)]}, renamed),
      ...hitPoints,
      size: sizeOfSide(side),
      type: `swarm of ${member.size} ${plural(member.type ?? 'creature')}`,
      ...(/^any\b/i.test(member.alignment ?? '') && {alignment: 'unaligned'}),
      cr,
      proficiencyBonus: bonus
    },
    side,
    formations: [],
    renamed,
    working
  }
}

function mobSide({member, count, overrides}: Muster, working: Step[]): number {
  const {forTen, least} = sides[member.size]
  const side = Math.max(least, roundToFive(forTen * Math.sqrt(count / 10)))
  const scaling =
    count === 10
      ? ''
      : `; × √(${formatNumber(count)}/10), to the nearest 5 and at least ${least}, is ${formatNumber(side)} ft.`
  working.push({
    field: 'Space',
    text: `Ten ${member.size} members fill a side of ${forTen} ft.${scaling} (${sizeOfSide(side)})`,
    source: count === 10 ? 'original' : 'ours'
  })
  return overrides.size && overrides.size !== sizeOfSide(side) ? creatureSides[overrides.size] : side
}

function mobHitPoints({member, count}: Muster, working: Step[]): {hp: number; hitDice?: Dice} {
  const hitDice = member.hitDice && multiplyDice(member.hitDice, count)
  // A penalty such as 1d4 − 3 must not leave members with less than a hit point each.
  if (member.hitDice && hitDice?.count && average(hitDice) >= count) {
    const text = `(${formatDice(member.hitDice)}) × ${formatNumber(count)} = ${formatRoll(hitDice)}`
    working.push({field: 'Hit points', text, source: 'original'})
    return {hp: average(hitDice), hitDice}
  }
  const hp = member.hp * count
  const text = `${formatNumber(member.hp)} × ${formatNumber(count)} = ${formatNumber(hp)}`
  working.push({field: 'Hit points', text, source: 'original'})
  return {hp}
}

function mobChallenge({member, count, houseRules}: Muster, crForTen: number, working: Step[]): number {
  const step = houseRules.mobChallengeStep
  const counted = Number.isInteger(member.cr) ? '' : ' counts as 0, and 0'
  working.push({
    field: 'Challenge',
    text: `For ten: CR ${formatChallenge(member.cr)}${counted} + ${step} gives CR ${crForTen}`,
    source: step !== defaultHouseRules.mobChallengeStep ? 'house' : counted ? 'ours' : 'original'
  })
  const xp = (experience(crForTen) * count) / 10
  const nearest = nearestChallenge(xp)
  const cr = Math.max(nearest, nextChallenge(member.cr))
  if (count !== 10 || cr !== crForTen) {
    const raised = cr > nearest ? `, raised to CR ${formatChallenge(cr)} to stand above one member` : ''
    const text = `${formatNumber(experience(crForTen))} XP × ${formatNumber(count)}/10 = ${formatNumber(xp)} XP, nearest to CR ${formatChallenge(nearest)}${raised}`
    working.push({field: 'Challenge', text, source: 'ours'})
  }
  return cr
}

function proficiencyGain({member}: Muster, cr: number, bonus: number, working: Step[]): number {
  const own = member.proficiencyBonus ?? proficiencyBonus(member.cr)
  const gain = Math.max(0, bonus - own)
  const outcome = gain > 0 ? `${signed(gain)} to attack bonuses and listed saves` : 'no bonus changes'
  const text = `${signed(bonus)} at CR ${formatChallenge(cr)}, against the member's ${signed(own)}: ${outcome}`
  working.push({field: 'Proficiency', text, source: 'original'})
  if (gain > 0)
    working.push({field: 'Proficiency', text: `${signed(gain)} to listed skills and DCs too`, source: 'ours'})
  return gain
}

function damageMultiplier({count, multiattack}: Muster, crForTen: number, turn: Turn, working: Step[]): number {
  const bonus = proficiencyBonus(crForTen)
  const start = 2 * Math.max(1, roundRatio(bonus * count, 10))
  const text = `Dice × ${formatNumber(start)}, with no flat bonus: 2 × (PB ${bonus} at CR ${crForTen} × ${formatNumber(count)}/10, rounded, at least 1)`
  working.push({field: 'Damage', text, source: 'ours'})
  // An even number of dice has a whole average, so each rise of 2 adds exactly this much.
  const perRise = turn.attacks.reduce(
    (most, {attack}) =>
      Math.max(
        most,
        sum((attack?.damage ?? []).map(({dice}) => (dice.count ? dice.count * (dice.sides + 1) : 2 * dice.bonus)))
      ),
    0
  )
  const multiplier = perRise > 0 ? Math.max(start, 2 * (Math.floor(bestTurn(turn) / perRise) + 1)) : start
  if (multiplier > start) {
    const text = `Raised to × ${formatNumber(multiplier)}, so that its strongest attack (${formatNumber((perRise * multiplier) / 2)}) beats one member's best turn (${formatNumber(bestTurn(turn))})`
    working.push({field: 'Damage', text, source: 'ours'})
  }
  if (multiattack > 1) {
    const text = `${multiattack} attacks, each with dice × ${formatNumber(multiplier)}/${multiattack}, rounded`
    working.push({field: 'Multiattack', text, source: 'original'})
  }
  return multiplier
}

function mobActions(block: Creature, turn: Turn, multiplier: number, attacks: number) {
  const renamed = new Map<string, string>()
  const kinds = new Map(turn.attacks.map(({desc, attack}) => [desc, attack?.kind]))
  const actions = block.actions
    .filter((entry) => !isMultiattack(entry))
    .map((entry): Entry => {
      const kind = kinds.get(entry.desc)
      if (!kind) return isSpellcasting(entry) ? entry : {...entry, desc: scaleMobDamage(entry.desc, multiplier)}
      const desc = scaleMobDamage(entry.desc, multiplier, attacks)
      if (kind !== 'ranged') return {...entry, desc: reachIntoSpace(desc, kind !== 'melee')}
      const {title, usage} = splitUsage(entry.name)
      if (title === '' || /\bvolley\b/i.test(title)) return {...entry, desc}
      const name = `${title} Volley${usage}`
      renamed.set(entry.name, name)
      return {name, desc}
    })
  if (attacks > 1 && kinds.size > 0)
    actions.unshift({name: 'Multiattack', desc: `The unit makes ${spellNumber(attacks)} attacks.`})
  return {actions, renamed}
}

function plural(type: string): string {
  if (/(?:undead|fey|folk|kin|[^su]s)$/i.test(type)) return type
  if (/[^aeiou]y$/i.test(type)) return `${type.slice(0, -1)}ies`
  return /(?:s|x|z|ch|sh)$/i.test(type) ? `${type}es` : `${type}s`
}
