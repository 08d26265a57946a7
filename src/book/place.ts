import type {Report} from '../diagnostics/diagnostic.js'

/** A file of the book, as the steps that work on it need it. */
export interface Place {
  /** Its real path. What it names is found from its folder. */
  file: string
  report: Report
  assets: AssetSource
  /** Set while an SVG file that it names is being cleaned. */
  inDrawing?: boolean
}

/** The images, fonts and stylesheets that a file may name. */
export interface AssetSource {
  /** An address that needs nothing outside the book. For what is missing or refused, it reports why and gives nothing. */
  embed(address: string, place: Place, line?: number, width?: number): Promise<string | undefined>
  /** The real path of a stylesheet that the file `from` names. Throws if it is missing or refused. */
  findSheet(name: string, from: string): string
  readText(file: string): string
}
