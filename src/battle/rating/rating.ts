import {experience, formatChallenge, highestChallenge, nearestChallenge} from '../../model/challenge.js'
import type {Creature} from '../../model/creature.js'
import {splitUsage} from '../../model/entries.js'
import {formatNumber, signed} from '../../model/numbers.js'
import type {FindSpell} from '../../model/spell.js'
import type {Step, Unit} from '../../model/unit.js'
import {type Fighter, fighterOf} from '../fighter.js'
import {type Measurement, measure} from './measure.js'
import {roundsRated} from './offense.js'

export interface Rating {
  /** The challenge rating of the published creatures that it is as dangerous as. It stops at 30. */
  measured: number
  /** That rating's XP. Beyond the table's last row it goes on rising. */
  xp: number
  working: Step[]
}

/** The measured rating of a creature or a unit, from its stat block alone. */
export function ratingOf(subject: Creature | Unit, findSpell: FindSpell): Rating {
  const fighter = fighterOf(subject, findSpell)
  const measurement = measure(fighter)
  const measured = nearestChallenge(measurement.exactXp)
  const beyond = measured === highestChallenge ? 100 * Math.round(measurement.exactXp / 100) : 0
  return {measured, xp: Math.max(experience(measured), beyond), working: explain(fighter, measurement, measured)}
}

function explain({hp, ac}: Fighter, measurement: Measurement, measured: number): Step[] {
  const {offense, armor, accuracy, allowances, strength, exactXp} = measurement
  const regained = measurement.hp > hp ? ` + ${figure(measurement.hp - hp)} regained in ${roundsRated} rounds` : ''
  const parts = [...offense.parts].map(([{name}, damage]) => `${splitUsage(name).title} ${figure(damage)}`)
  const telling = allowances.filter(([, factor]) => factor.toFixed(2) !== '1.00')
  const factors = telling.map(([reason, factor]) => `× ${factor.toFixed(2)} for ${reason}`)
  const lines = {
    'Staying power': `${figure(hp)} hit points${regained}, × ${armor.toFixed(2)} for AC ${ac}`,
    'Damage a round': `${figure(offense.damage)} over its best first ${roundsRated} rounds (${parts.join(', ') || 'it has no damage that can be read'}), × ${accuracy.toFixed(2)} for ${signed(Math.round(offense.accuracy))} to hit`,
    Allowances: factors.join(', ') || 'None',
    'Measured rating': `Together, a strength of ${figure(strength)} is worth ${figure(exactXp)} XP, nearest to CR ${formatChallenge(measured)}`
  }
  return Object.entries(lines).map(([field, text]) => ({field, text, source: 'ours'}))
}

function figure(value: number): string {
  return formatNumber(value < 100 ? Math.round(value * 10) / 10 : Math.round(value))
}
