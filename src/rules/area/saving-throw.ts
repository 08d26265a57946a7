import {type Creature, saveModifier} from '../../model/creature.js'
import type {Dice} from '../../model/dice.js'
import type {Impact} from '../../model/effect.js'
import {clamp, half} from '../../model/numbers.js'
import type {Defenses} from '../../model/unit.js'
import {covers, isSpared, isSpell} from './defenses.js'

export const defaultSaveDc = 15

export interface SavingThrow {
  dc: number
  bonus: number
  advantage: boolean
  /** Of the 400 ways that two d20s can fall, how many fail. A whole number keeps the expected damage exact. */
  failures: number
}

/** The dice of an effect that a creature's defenses treat alike. They are rolled, and halved, as one. */
export interface DamageGroup {
  dice: Dice[]
  resistant: boolean
  vulnerable: boolean
}

/** Nothing for an effect that allows no save. */
export function savingThrow(
  creature: Pick<Creature, 'saves' | 'scores'>,
  defenses: Defenses,
  effect: Impact,
  saveDc: number
): SavingThrow | undefined {
  if (!effect.save) return undefined
  const dc = effect.dc ?? saveDc
  const own = saveModifier(creature, effect.save)
  const bonus = effect.save === 'wis' ? own + (defenses.leaderBonus ?? 0) : own
  const advantage = defenses.magicResistance && isSpell(effect)
  const faces = clamp(dc - bonus - 1, 0, 20)
  return {dc, bonus, advantage, failures: faces * (advantage ? faces : 20)}
}

/** Damage that the creature is immune to is left out. */
export function damageGroups(defenses: Defenses, effect: Impact): DamageGroup[] {
  const groups: DamageGroup[] = []
  for (const part of effect.damage) {
    if (isSpared(defenses, effect) || covers(defenses.immunities, part, effect)) continue
    const resistant = covers(defenses.resistances, part, effect)
    const vulnerable = covers(defenses.vulnerabilities, part, effect)
    const group = groups.find((group) => group.resistant === resistant && group.vulnerable === vulnerable)
    if (group) group.dice.push(part.dice)
    else groups.push({dice: [part.dice], resistant, vulnerable})
  }
  return groups
}

/** How much of the rolled damage a save's outcome leaves. */
export function shareTaken(defenses: Defenses, effect: Impact, hasSaved: boolean): 0 | 0.5 | 1 {
  if (!effect.save) return 1
  if (effect.onSave === 'none') return hasSaved ? 0 : 1
  if (evades(defenses, effect)) return hasSaved ? 0 : 0.5
  return hasSaved ? 0.5 : 1
}

export function evades(defenses: Defenses, effect: Impact): boolean {
  return defenses.evasion && effect.save === 'dex' && effect.onSave !== 'none'
}

/** In the SRD's order: the save, then resistance, then vulnerability. */
export function damageTaken(rolled: number, share: number, {resistant, vulnerable}: DamageGroup): number {
  const afterSave = Math.floor(Math.max(0, rolled) * share)
  return (resistant ? half(afterSave) : afterSave) * (vulnerable ? 2 : 1)
}
