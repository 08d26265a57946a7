import {parseInteger} from '../model/numbers.js'
import {UsageError} from './failure.js'

/** The value of an option such as `--count 1,000`. */
export function readWholeNumber(option: string, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined
  const number = parseInteger(typed.trim())
  if (number !== undefined) return number
  throw new UsageError(`Unexpected \`--${option} ${typed}\`, expected a whole number such as 20 or 1,000.`)
}
