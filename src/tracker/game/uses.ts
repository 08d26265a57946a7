import {usesKey} from '../../battle/fighter.js'
import {splitUsage} from '../../model/entries.js'
import type {BoardMove} from './profiles.js'
import type {Combatant, Table} from './state.js'

/** The key under which legendary actions are spent. */
export const legendary = 'legendary actions'

/** How many of its own uses a move has, if they are limited. */
export function usesOf({uses}: BoardMove): number | undefined {
  return uses && ('perDay' in uses ? uses.perDay : 1)
}

export function spentOf({spent}: Combatant, key: string): number {
  return spent.filter((each) => each === key).length
}

export function setSpent(combatant: Combatant, key: string, count: number): void {
  combatant.spent = [...combatant.spent.filter((each) => each !== key), ...Array<string>(count).fill(key)]
}

export function canUse(combatant: Combatant, move: BoardMove, {profiles}: Table): boolean {
  const {legendaryUses} = profiles.of(combatant)
  if (spentOf(combatant, usesKey(move)) >= (usesOf(move) ?? Number.POSITIVE_INFINITY)) return false
  return move.list !== 'legendaryActions' || spentOf(combatant, legendary) + (move.cost ?? 1) <= legendaryUses
}

export function spend(combatant: Combatant, move: BoardMove): void {
  if (move.uses) combatant.spent.push(usesKey(move))
  if (move.list === 'legendaryActions') setSpent(combatant, legendary, spentOf(combatant, legendary) + (move.cost ?? 1))
}

/** At the start of its turn. Gives a sentence for each roll. */
export function recharge(combatant: Combatant, {profiles, roller}: Table): string[] {
  setSpent(combatant, legendary, 0)
  const pools = new Map(profiles.of(combatant).moves.map((move) => [usesKey(move), move.uses]))
  const sentences: string[] = []
  for (const [key, uses] of pools) {
    if (!uses || !('recharge' in uses) || spentOf(combatant, key) === 0) continue
    const face = roller.die(6)
    if (face >= uses.recharge) setSpent(combatant, key, 0)
    sentences.push(`${splitUsage(key).title} ${face >= uses.recharge ? 'recharges' : 'stays spent'} on a ${face}.`)
  }
  return sentences
}
