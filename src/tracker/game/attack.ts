import {blowOf} from '../../battle/simulate/blow.js'
import type {Edge} from '../../battle/simulate/dice.js'
import {rollGroups} from '../../battle/simulate/strike.js'
import {conditionsOf} from '../../battle/simulate/weapon.js'
import {capitalize, joined} from '../../diagnostics/words.js'
import type {Save} from '../../model/action.js'
import {splitUsage} from '../../model/entries.js'
import {clamp, formatNumber, half, sum} from '../../model/numbers.js'
import type {BoardMove} from './profiles.js'
import {type Combatant, defensesOf, isBloodied, type Report, type Table, wound} from './state.js'
import {spend} from './uses.js'

/** One use of a move that has no area. */
interface Attempt {
  move: BoardMove
  times: number
  edge: Edge
  /** Without one, the target is a character, whose player rolls its saves and keeps its hit points. */
  target?: Combatant
  /** The character's, if it is known. */
  ac?: number
}

interface Outcome {
  isHit: boolean
  damage: number
  words: string
}

export function attack(table: Table, attacker: Combatant, attempt: Attempt): Report {
  const {move, times, target, ac} = attempt
  const outcomes = Array.from({length: times}, () => strike(table, attacker, attempt))
  spend(attacker, move)
  const details = outcomes.map(({words}) => words)
  const opening = `${attacker.name}, ${splitUsage(move.name).title}`
  const damage = sum(outcomes.map((outcome) => outcome.damage))
  const hits = move.attack ? `${outcomes.filter(({isHit}) => isHit).length} of ${times} hit. ` : ''
  if (target) return {text: `${opening}: ${hits}${wound(target, damage)}.`, details}
  if (move.attack && ac !== undefined) return {text: `${opening}: ${hits}${formatNumber(damage)} damage.`, details}
  return {text: `${opening}: ${times === 1 ? details[0] : `${times} rolls.`}`, details}
}

/** Its own, with the disadvantage of its formation. */
export function edgeOf({profiles}: Table, attacker: Combatant, chosen: Edge): Edge {
  const isHampered = profiles.formationOf(attacker)?.disadvantage
  return clamp(chosen - (isHampered ? 1 : 0), -1, 1) as Edge
}

function strike(table: Table, attacker: Combatant, attempt: Attempt): Outcome {
  const {profiles, roller} = table
  const {move, target} = attempt
  const blow = blowOf(move, profiles.of(attacker), standOf(table, attempt))
  const {direct, afterSave, isHalved} = isBloodied(attacker) ? blow.weakened : blow.fresh
  const weaken = (damage: number) => (isHalved ? half(damage) : damage)

  const face = move.attack ? roller.d20(edgeOf(table, attacker, attempt.edge)) : 0
  const words: string[] = []
  if (move.attack) words.push(`${formatNumber(face + move.attack.toHit)} to hit${face === 20 ? ', critical' : ''}:`)
  if (face < blow.hitsOn) return {isHit: false, damage: 0, words: `${words[0]} miss.`}
  let rolled = rollGroups(direct, face === 20 ? 2 : 1, 1, roller)

  if (!target) {
    if (direct.length > 0) words.push(`${formatNumber(weaken(rolled))} damage.`)
    if (move.save) words.push(saveToMake(move.save, weaken(rollGroups(afterSave, 1, 1, roller))))
    else if (direct.length === 0) words.push('hit.')
    return {isHit: true, damage: weaken(rolled), words: words.join(' ')}
  }

  const isLed = defensesOf(target, table).leaderBonus !== undefined
  const hasFailed = roller.fraction() < (isLed ? blow.chanceToFailLed : blow.chanceToFail)
  rolled += rollGroups(afterSave, 1, hasFailed ? blow.failedShare : blow.savedShare, roller)
  const damage = Math.min(weaken(rolled), blow.cap) + (hasFailed ? blow.conditionDamage : 0)
  words.push(`${formatNumber(damage)} damage${weaken(rolled) > blow.cap ? ', capped' : ''}.`)
  if (move.save) words.push(hasFailed ? 'It fails its save.' : 'It saves.')
  // A rider often has terms that only its prose gives, so it is named and left to the game master.
  const conditions = hasFailed && !profiles.of(target).unit ? conditionsOf(move) : []
  if (conditions.length > 0) words.push(`It may be ${conditions.join(' and ')}.`)
  return {isHit: true, damage, words: words.join(' ')}
}

// Against an unknown Armor Class, only a 1 misses.
function standOf({profiles}: Table, {target, ac = Number.NEGATIVE_INFINITY}: Attempt) {
  if (!target) return {fighter: {...profiles.of({}), ac}, formation: undefined}
  return {fighter: profiles.of(target), formation: profiles.formationOf(target)}
}

function saveToMake(save: Save, damage: number): string {
  return describeSave(save, save.damage.length > 0 ? `${formatNumber(damage)} damage` : '')
}

/** `DC 15 Con: 24 damage and poisoned on a failure, half on a success.` */
export function describeSave({dc, ability, conditions, onSave}: Save, damage: string): string {
  const failure = joined([damage, ...conditions], ' and ')
  const success = damage && onSave === 'half' ? ', half on a success' : ''
  return `DC ${dc} ${capitalize(ability)}${failure ? `: ${failure} on a failure` : ' save'}${success}.`
}
