import type {Report} from '../diagnostics/diagnostic.js'
import type {Assets} from './assets/assets.js'

/** A file of the book, as the steps that work on it need it. */
export interface Place {
  /** Its real path. What it names is found from its folder. */
  file: string
  report: Report
  assets: Assets
  /** Set while an SVG file that it names is being cleaned. */
  inDrawing?: boolean
}
