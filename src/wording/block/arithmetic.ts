import type {Problem} from '../../diagnostics/problem.js'
import {experience, formatChallenge} from '../../model/challenge.js'
import type {Creature} from '../../model/creature.js'
import {average, formatDice, formatRoll, parseDice} from '../../model/dice.js'
import {formatNumber} from '../../model/numbers.js'

// The search starts from the bracket, which is rare, and only then looks back for the number.
const bracketedDice = /\( ?(?<roll>\d[\d,]{0,10} ?d ?\d{1,4}(?:\s{0,3}[+−–—-]\s{0,3}-?\d[\d,]{0,12})?) ?\)/gi
// The `**8** ` of `**8** (2d6 + 3)`
const numberBefore = /(?<![\w.,/+−–—-])(?<digits>\d{1,3}(?:,\d{3}){1,3}|\d{1,10})[*_]{0,3}\s{0,3}$/
// A stat block's hit points have a rule of their own.
const hitPointsBefore = /(?:Hit Points|HIT POINTS|\bHP|\bhp)(?:<\/\w{1,6}>|[\s*_:|]){0,30}$/
// `level 5 (2d6)` and `1 or 2 (1d4)` are no averages.
const countBefore = /(?:\b(?:level|dc|cr|page|round|tier|rank|step|table)|\d (?:or|to|and))\s$/i

/** Warns of each printed average that its dice do not give: `8 (2d6 + 3)`. Lines count from the start of `text`. */
export function checkAverages(text: string): Problem[] {
  const problems: Problem[] = []
  let line = 1
  let nextBreak = text.indexOf('\n')
  for (const {groups: {roll = ''} = {}, index} of text.matchAll(bracketedDice)) {
    const before = text.slice(Math.max(0, index - 60), index)
    const number = numberBefore.exec(before)
    const dice = parseDice(roll)
    if (!number?.groups?.digits || !dice) continue
    const printed = Number(number.groups.digits.replaceAll(',', ''))
    const lead = before.slice(0, number.index)
    // The SRD gives at least 1 where a penalty would leave nothing: `1 (1d4 − 2)`.
    if (printed === average(dice) || printed === Math.max(1, average(dice)) || countBefore.test(lead)) continue
    if (hitPointsBefore.test(lead)) continue
    for (; nextBreak >= 0 && nextBreak < index; nextBreak = text.indexOf('\n', nextBreak + 1)) line++
    problems.push({
      rule: 'wrong-average',
      message: `Unexpected \`${number.groups.digits} (${formatDice(dice)})\`, expected the average of the dice: \`${formatRoll(dice)}\`.`,
      line
    })
  }
  return problems
}

/** Warns where typed figures disagree: hit points with hit dice, and XP with the rating. */
export function checkCreature({hp, hitDice, cr, xp}: Partial<Creature>): Problem[] {
  const problems: Problem[] = []
  if (hp !== undefined && hitDice?.count && hp !== Math.max(1, average(hitDice))) {
    const message = `Unexpected ${formatNumber(hp)} hit points, expected the average of the hit dice: \`${formatRoll(hitDice)}\`.`
    problems.push({rule: 'wrong-hit-points', message})
  }
  // A creature of rating 0 with no attack is worth nothing.
  if (cr !== undefined && xp !== undefined && xp !== experience(cr) && !(cr === 0 && xp === 0)) {
    const message = `Unexpected ${formatNumber(xp)} XP for challenge ${formatChallenge(cr)}, expected ${formatNumber(experience(cr))} XP.`
    problems.push({rule: 'wrong-xp', message})
  }
  return problems
}
