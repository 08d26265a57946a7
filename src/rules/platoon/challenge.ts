import {experience, formatChallenge, nearestChallenge} from '../../model/challenge.js'
import {formatNumber} from '../../model/numbers.js'
import type {Step} from '../../model/unit.js'
import type {Muster} from '../rule-set.js'

export function platoonChallenge({member, count}: Muster, working: Step[]): number {
  const each = member.xp || experience(member.cr)
  const factor = count <= 6 ? 2 : count <= 10 ? 2.5 : count <= 14 ? 3 : 4
  const xp = count * each * factor
  const cr = nearestChallenge(xp)
  const text = `${formatNumber(count)} × ${formatNumber(each)} XP × ${factor} = ${formatNumber(xp)} XP, nearest to CR ${formatChallenge(cr)}`
  working.push({field: 'Challenge', text, source: 'ours'})
  return cr
}
