import {limits} from '../diagnostics/limits.js'
import {ProblemError} from '../diagnostics/problem.js'

export function checkNesting(depth: number, line: number | undefined): void {
  if (depth <= limits.nesting) return
  const message = `Content is nested deeper than the nesting limit of ${limits.nesting}. Close some of what is open here.`
  throw new ProblemError('limit-exceeded', message, line)
}

/** What is never closed ends where the next of its kind opens, so this many of them count as one level. */
export const unclosedPerLevel = 50
