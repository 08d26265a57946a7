import type {RuleId} from './rule-ids.js'

/** Something wrong with an author's input, before it has a place in a file. */
export interface Problem {
  rule: RuleId
  /** What was found, what was expected, and the likely fix. */
  message: string
  /** Counted from 1, within the text that was being read. */
  line?: number
  fix?: Fix
}

/** A likely slip, for an editor to mend: `found` stands in the problem's line, and `meant` belongs in its place. */
export interface Fix {
  found: string
  meant: string
}

/** Thrown where there is no result to give. Callers report it at the line that they were reading. */
export class ProblemError extends Error implements Problem {
  constructor(
    readonly rule: RuleId,
    message: string,
    readonly line?: number,
    readonly fix?: Fix
  ) {
    super(message)
    // An error's message would be lost when a problem is copied with `...`.
    Object.defineProperty(this, 'message', {enumerable: true})
  }
}

export function refuse(message: string): never {
  throw new ProblemError('invalid-value', message)
}
