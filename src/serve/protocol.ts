import type {Diagnostic} from '../diagnostics/diagnostic.js'
import type {Fault} from '../layout/types.js'
import type {ViewChanges} from '../viewer/changes.js'

/** A diagnostic with the lines around it. */
export interface Notice extends Diagnostic {
  source: {line: number; text: string}[]
}

/** What the server sends a tab after each change. */
export interface Update {
  /** Absent while the book has errors, so that the last good view stays. */
  book?: {version: number; name: string; changes: ViewChanges}
  notices: Notice[]
}

/** What a tab answers once it has laid a version out. */
export interface LayoutReport {
  version: number
  faults: Fault[]
}
