import {experience, formatChallenge, nearestChallenge, nextChallenge, proficiencyBonus} from '../../model/challenge.js'
import {defaultHouseRules} from '../../model/house-rules.js'
import {clamp, formatNumber, signed} from '../../model/numbers.js'
import type {Step} from '../../model/unit.js'
import type {Muster} from '../rule-set.js'

export function challengeForTen({member, houseRules}: Muster): number {
  return clamp(Math.floor(member.cr) + Math.round(houseRules.mobChallengeStep), 0, 30)
}

export function mobChallenge(muster: Muster, working: Step[]): number {
  const {member, count, houseRules} = muster
  const crForTen = challengeForTen(muster)
  const step = houseRules.mobChallengeStep
  const counted = Number.isInteger(member.cr) ? '' : ' counts as 0, and 0'
  const source = counted ? 'ours' : 'original'
  working.push({
    field: 'Challenge',
    text: `For ten: CR ${formatChallenge(member.cr)}${counted} + ${step} gives CR ${crForTen}`,
    source: step === defaultHouseRules.mobChallengeStep ? source : 'house'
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

export function proficiencyGain({member}: Muster, cr: number, bonus: number, working: Step[]): number {
  const own = member.proficiencyBonus ?? proficiencyBonus(member.cr)
  const gain = Math.max(0, bonus - own)
  const outcome = gain > 0 ? `${signed(gain)} to attack bonuses and listed saves` : 'no bonus changes'
  const text = `${signed(bonus)} at CR ${formatChallenge(cr)}, against the member's ${signed(own)}: ${outcome}`
  working.push({field: 'Proficiency', text, source: 'original'})
  if (gain > 0)
    working.push({field: 'Proficiency', text: `${signed(gain)} to listed skills and DCs too`, source: 'ours'})
  return gain
}
