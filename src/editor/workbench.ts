import type {Desk} from './desk.js'
import type {SourcePane} from './source/pane.js'

/** What the parts of the interface work with. */
export interface Workbench {
  desk: Desk
  source: SourcePane
}
