import {ProblemError} from '../diagnostics/problem.js'
import {experience, formatChallenge, nearestChallenge} from '../model/challenge.js'
import type {Creature} from '../model/creature.js'
import type {FindSpell} from '../model/spell.js'
import type {Unit, UnitOptions} from '../model/unit.js'
import {createUnit} from '../rules/create-unit.js'
import {fighterOf} from './fighter.js'
import {measure} from './rating/measure.js'

interface Trial {
  unit: Unit
  exactXp: number
}

/** The factor is sought between one over this and this. */
const widestFactor = 10_000
const mostTrials = 14
/** Nearer than this to a rating's own XP, a further trial would change little but the last digit of the hit points. */
const nearEnough = 0.02

/**
 * The unit with its hit points and damage scaled by one factor, so that it measures this rating. What the author typed
 * is laid over the scaled figures, and so stays.
 */
export function fitUnit(member: Creature, options: UnitOptions & {findSpell: FindSpell}, cr: number): Unit {
  const missOf = ({exactXp}: Trial) => Math.abs(Math.log(exactXp / experience(cr)))
  const scaledBy = (factor: number): Trial => {
    const unit = createUnit(member, {...options, scale: {hp: factor, damage: factor}})
    return {unit, exactXp: measure(fighterOf(unit, options.findSpell)).exactXp}
  }

  // Dice come in whole numbers, so strength rises in jumps, and only halving the range is sure to close in.
  let [low, high] = [1 / widestFactor, widestFactor]
  let best = scaledBy(1)
  for (let trials = 0; trials < mostTrials && missOf(best) > nearEnough; trials++) {
    const factor = Number(Math.sqrt(low * high).toPrecision(3))
    const trial = scaledBy(factor)
    if (missOf(trial) < missOf(best)) best = trial
    if (trial.exactXp < experience(cr)) low = factor
    else high = factor
  }
  const nearest = nearestChallenge(best.exactXp)
  if (nearest === cr) return best.unit
  const message = `No scaling makes this unit measure CR ${formatChallenge(cr)}: the nearest is CR ${formatChallenge(nearest)}.`
  throw new ProblemError('invalid-value', `${message} ${adviceFor(best, options)}`)
}

function adviceFor({exactXp}: Trial, {overrides = {}}: UnitOptions): string {
  if (exactXp === 0) return 'It has no damage to scale. Give it an attack.'
  const isTyped = overrides.hp !== undefined || overrides.hitDice !== undefined || overrides.actions?.length
  return isTyped
    ? 'Typed hit points and damage stay as they are, so remove one of them.'
    : 'Change its `count` or its member.'
}
