import type {Diagnostic} from '../diagnostics/diagnostic.js'
import type {Section} from '../layout/types.js'

export type Edition = 'pages' | 'web'

/** A diagnostic with the lines around it. */
export interface Notice extends Diagnostic {
  source: {line: number; text: string}[]
}

/** What the server sends a preview after each change. */
export interface Update {
  /** Absent while the book has errors, so that the last good view stays. */
  view?: View
  notices: Notice[]
}

export interface View {
  /** Names this view when the preview reports faults in its layout. */
  id: string
  name: string
  title: string
  /** The empty document with all the CSS. Absent if it is the same as before. */
  shell?: string
  /** A number stands for the section at that place in the view before. */
  sections: (Section | number)[]
}
