import {capitalize, counted} from '../diagnostics/words.js'
import {formatNumber, spellNumber} from '../model/numbers.js'
import type {Difficulty} from './difficulty.js'
import {mostRounds} from './simulate/fight.js'
import type {BattleResult, ForceResult} from './simulate/simulation.js'

// A battle's figures in words, for the box in a book and for the command alike.

/** `62%`. Only what happened every time, or never, is 100% or 0%. */
export function formatChance(count: number, total: number): string {
  const percent = Math.round((100 * count) / total)
  if (percent === 0 && count > 0) return '<1%'
  return percent === 100 && count < total ? '>99%' : `${percent}%`
}

export function describeRounds({rounds, fewestRounds, mostRounds: longest}: BattleResult): string {
  const usual = counted(rounds, 'round')
  if (fewestRounds === longest) return `${usual}, in at least four fights out of five.`
  return `About ${usual}. Four fights in five last from ${fewestRounds} to ${longest}.`
}

export function describeDraws({draws, fights}: BattleResult): string {
  return `${formatChance(draws, fights)} of fights are still undecided after ${mostRounds} rounds.`
}

/** `18 of 30` */
export function describeLosses({members, membersLost}: ForceResult): string {
  const lost = members < 10 ? Math.round(membersLost * 10) / 10 : Math.round(membersLost)
  return `${formatNumber(lost)} of ${formatNumber(members)}`
}

export function describeMethod({fights, distance}: BattleResult): string {
  return `From ${formatNumber(fights)} simulated ${fights === 1 ? 'fight' : 'fights'} on open ground, starting ${formatNumber(distance)} feet apart`
}

/** `Wolf: Keen Smell, Bite (prone). Knight: Parry.` Empty where everything was counted. */
export function describeNotCounted({sides}: BattleResult): string {
  const forces = sides.flatMap((side) => side.forces).filter(({notCounted}) => notCounted.length > 0)
  return [...new Set(forces.map(({name, notCounted}) => `${name}: ${notCounted.join(', ')}.`))].join(' ')
}

/** `five characters of level 7`, `four characters of levels 6 to 8` */
function describeParty(levels: number[]): string {
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)]
  const who = `${spellNumber(levels.length)} ${levels.length === 1 ? 'character' : 'characters'}`
  return lowest === highest ? `${who} of level ${lowest}` : `${who} of levels ${lowest} to ${highest}`
}

export function describeDifficulty({band, xp, foes, allies, budget}: Difficulty, levels: number[]): string {
  const [low, moderate, high] = [budget.low, budget.moderate, budget.high].map(formatNumber)
  const balance = allies > 0 ? ` less ${formatNumber(allies)} for the allies, which leaves ${formatNumber(xp)}` : ''
  return [
    `${capitalize(band)} for ${describeParty(levels)}.`,
    `The foes are worth ${formatNumber(foes)} XP${balance}.`,
    `The party’s budget is ${low} (low), ${moderate} (moderate) or ${high} (high).`
  ].join(' ')
}
