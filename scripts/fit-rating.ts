// Fits the weights of the measured rating to the SRD 5.1, and prints them with their accuracy.
import {fighterOf} from '../src/battle/fighter.js'
import {measure} from '../src/battle/rating/measure.js'
import type {Weights} from '../src/battle/rating/weights.js'
import {Catalogues} from '../src/catalogue/catalogues.js'
import {srdCreatures} from '../src/index.js'
import {challengeRatings, experience, nearestChallenge} from '../src/model/challenge.js'
import {sum} from '../src/model/numbers.js'

// What the game's own arithmetic suggests, and how far each weight may be expected to stray from that. A weight that
// few creatures bear on stays near its guess, and so cannot learn those creatures by heart.
const guesses: Record<keyof Weights, [value: number, spread: number]> = {
  scale: [0, 1],
  exponent: [0.8, 0.2],
  armor: [0.07, 0.02],
  accuracy: [0.07, 0.02],
  area: [0.15, 0.05],
  rider: [0.6, 0.15],
  situational: [0.4, 0.15],
  legendary: [0.8, 0.15],
  control: [0.2, 0.1],
  edge: [0.1, 0.05],
  saves: [0.03, 0.02],
  weaponResistance: [0.3, 0.1],
  weaponImmunity: [0.5, 0.1],
  otherResistance: [0.02, 0.01],
  legendaryResistance: [0.05, 0.02],
  slots: [0.05, 0.03]
}
// What the formula cannot see, such as a summons, only adds danger. So a rating that is too low says less about the weights.
const lowMissCost = 0.7
const names = Object.keys(guesses) as (keyof Weights)[]

const catalogues = Catalogues.of(2014)
const creatures = srdCreatures()
  .filter(({cr = 0}) => cr >= 0.25)
  .map((creature) => ({fighter: fighterOf(creature, (name) => catalogues.spell(name)), cr: creature.cr ?? 0}))

const exact = fit()
const weights = Object.fromEntries(names.map((name) => [name, Number(exact[name].toFixed(3))])) as Weights
console.log(weights)
report(weights)

/** Moves one weight at a time while that helps, in ever smaller steps. */
function fit(): Weights {
  let best = Object.fromEntries(names.map((name) => [name, guesses[name][0]])) as Weights
  let least = loss(best)
  for (let size = 0.5; size > 0.01; ) {
    const before = least
    for (const name of names) {
      for (const step of [size, -size]) {
        const moved = move(best, name, step * guesses[name][1])
        const error = loss(moved)
        if (error < least) [best, least] = [moved, error]
      }
    }
    if (before - least < 0.002) size /= 2
  }
  return best
}

/** Every other weight also moves the whole scale, which would hide its own effect. */
function move(from: Weights, name: keyof Weights, by: number): Weights {
  const moved = {...from, [name]: from[name] + by}
  if (name === 'scale') return moved
  const shifts = creatures.map(({fighter}) =>
    Math.log(measure(fighter, moved).exactXp / measure(fighter, from).exactXp)
  )
  return {...moved, scale: from.scale - sum(shifts.filter(Number.isFinite)) / shifts.length}
}

// A miss costs about its square up to a step, and little more beyond, so that a few odd creatures do not steer the fit.
function loss(trial: Weights): number {
  const misses = creatures.map(({fighter, cr}) => stepOf(measure(fighter, trial).exactXp) - stepOf(experience(cr)))
  const strays = names.map((name) => ((trial[name] - guesses[name][0]) / guesses[name][1]) ** 2)
  return sum(misses.map((miss) => Math.log(1 + miss ** 2) * (miss < 0 ? lowMissCost : 1))) + sum(strays) / 2
}

/** An XP total's place in the XP table, with the part of a step beyond its row. */
function stepOf(xp: number): number {
  const table = challengeRatings.map(experience)
  const row = Math.min(
    table.length - 2,
    Math.max(
      0,
      table.findLastIndex((each) => each <= xp)
    )
  )
  const [low = 0, high = 0] = table.slice(row)
  return row + (xp - low) / (high - low)
}

function report(fitted: Weights): void {
  const results = creatures.map(({fighter, cr}) => {
    const measured = nearestChallenge(measure(fighter, fitted).exactXp)
    return {
      name: fighter.name,
      cr,
      measured,
      steps: Math.abs(challengeRatings.indexOf(measured) - challengeRatings.indexOf(cr))
    }
  })
  const percentWithin = (most: number) =>
    ((100 * results.filter(({steps}) => steps <= most).length) / results.length).toFixed(1)
  console.log(
    `${results.length} creatures: ${percentWithin(0)}% exact, ${percentWithin(1)}% within a step. The misses:`
  )
  console.table(results.filter(({steps}) => steps > 1))
}
