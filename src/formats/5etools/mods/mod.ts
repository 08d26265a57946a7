import {ProblemError} from '../../../diagnostics/problem.js'
import type {Data} from '../../records.js'

/** One `mode` of `_mod`. It gives the new value of the key that it stands under. */
export type KeyMod = (value: unknown, options: Data, monster: Data) => unknown

/** A `mode` that knows its own keys, and changes the monster itself. */
export type MonsterMod = (monster: Data, options: Data) => void

export function refuse(reason: string): never {
  throw new ProblemError('unusable-creature', reason)
}
