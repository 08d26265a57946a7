import {formatNumber, half} from './numbers.js'

/** `2d6 + 3`. A flat amount has a count of 0. */
export interface Dice {
  count: number
  sides: number
  bonus: number
}

/** Above what the largest unit rolls, and low enough that every total is an exact integer. */
export const diceLimits = {count: 100_000_000, sides: 1000, bonus: 1_000_000_000}

const amount = String.raw`\d{1,3}(?:,\d{3}){1,3}|\d{1,10}`
const roll = new RegExp(`^(${amount})? ?d ?(${amount}|%)(?: ?([+-]) ?([+-])? ?(${amount}))?$`)
const flat = new RegExp(String.raw`^\+?(${amount})$`)

/** Reads `2D6+3`, `2d6 + -2`, `d8`, `1,000d4` or a flat `5`. Nothing for other text, or beyond `diceLimits`. */
export function parseDice(text: string): Dice | undefined {
  const clean = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[−\u2010-\u2015]/g, '-')
    .trim()
  const flatAmount = flat.exec(clean)?.[1]
  if (flatAmount !== undefined) return withinLimits({count: 0, sides: 0, bonus: toNumber(flatAmount)})
  const match = roll.exec(clean)
  if (!match) return undefined
  const [, count = '1', sides = '', sign, secondSign, bonus = '0'] = match
  const negative = (sign === '-') !== (secondSign === '-')
  const dice = {
    count: toNumber(count),
    sides: sides === '%' ? 100 : toNumber(sides),
    bonus: negative ? 0 - toNumber(bonus) : toNumber(bonus)
  }
  return dice.count > 0 && dice.sides > 0 ? withinLimits(dice) : undefined
}

/** `20d6 − 20`. A count takes no comma (`1000d8`), so that it can be pasted into a dice roller. */
export function formatDice({count, sides, bonus}: Dice): string {
  if (count === 0) return formatNumber(bonus)
  const dice = `${count}d${sides}`
  return bonus === 0 ? dice : `${dice} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}`
}

/** `1,000 (400d4)`, or a flat amount alone. */
export function formatRoll(dice: Dice): string {
  return dice.count === 0 ? formatDice(dice) : `${formatNumber(average(dice))} (${formatDice(dice)})`
}

/** Taken once over the whole roll and rounded down. A penalty never takes it below 0. */
export function average({count, sides, bonus}: Dice): number {
  return Math.max(0, Math.floor((count * (sides + 1)) / 2) + bonus)
}

/** Not rounded, for what is weighed and not printed. */
export function mean({count, sides, bonus}: Dice): number {
  return (count * (sides + 1)) / 2 + bonus
}

export function multiplyDice({count, sides, bonus}: Dice, factor: number): Dice {
  return {count: count * factor, sides, bonus: bonus * factor}
}

/** A roll with `factor` times the average: as many whole dice as fit, and the rest as a bonus. */
export function resizeDice(dice: Dice, factor: number): Dice {
  if (factor === 1 || average(dice) === 0) return dice
  const wanted = Math.max(1, Math.round(average(dice) * factor))
  const count = dice.count && Math.max(1, Math.floor(dice.count * factor))
  return {count, sides: dice.sides, bonus: wanted - average({count, sides: dice.sides, bonus: 0})}
}

/** Half the dice and half the bonus, but at least one of each that it had. */
export function halveDice({count, sides, bonus}: Dice): Dice {
  const halved = (amount: number) => amount && Math.max(1, half(amount))
  return {count: halved(count), sides, bonus: halved(bonus)}
}

function toNumber(digits: string): number {
  return Number(digits.replaceAll(',', ''))
}

function withinLimits(dice: Dice): Dice | undefined {
  const {count, sides, bonus} = diceLimits
  return dice.count <= count && dice.sides <= sides && Math.abs(dice.bonus) <= bonus ? dice : undefined
}
