import {counted} from '../../diagnostics/words.js'
import {experience, formatChallenge, proficiencyBonus} from '../../model/challenge.js'
import {formatNumber, ordinal, parseInteger, signed} from '../../model/numbers.js'

// The words that other tools leave to their own renderers, and store only as figures.

/** `13 (10,000 XP)`. Only the 2024 layout has XP in a lair: `13 (XP 10,000, or 11,500 in lair; PB +5)`. */
export function challengeText(cr: number, xp = experience(cr), inLair?: number): string {
  if (!inLair) return `${formatChallenge(cr)} (${formatNumber(xp)} XP)`
  return `${formatChallenge(cr)} (XP ${formatNumber(xp)}, or ${formatNumber(inLair)} in lair; PB +${proficiencyBonus(cr)})`
}

/** The reverse, for the last figure. */
export function readLairXp(challenge = ''): number | undefined {
  return parseInteger(/\bor (?<xp>[\d,]{2,9}) in lair/i.exec(challenge)?.groups?.xp)
}

/** `+7 (22)`, where advantage adds 5 to the score. */
export function initiativeText(bonus: number, edge: number): string {
  return `${signed(bonus)} (${10 + bonus + edge})`
}

export function rechargeText(lowest: number): string {
  return lowest > 0 && lowest < 6 ? `Recharge ${lowest}–6` : 'Recharge 6'
}

/** `Cantrips (at will)`, `3rd level (2 slots)`, or a warlock's `1st–3rd level (2 3rd-level slots)` */
export function spellLevelLabel(level: number, slots?: number, lowest = level): string {
  if (level === 0) return 'Cantrips (at will)'
  const isRange = lowest !== level
  const levels = isRange ? `${ordinal(lowest)}–${ordinal(level)}` : ordinal(level)
  const slot = isRange ? `${ordinal(level)}-level slot` : 'slot'
  return slots === undefined ? `${levels} level` : `${levels} level (${counted(slots, slot)})`
}
