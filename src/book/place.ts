import type {Report} from '../diagnostics/diagnostic.js'
import type {Picture} from './host.js'

/** A file of the book, as the steps that work on it need it. */
export interface Place {
  /** Its real path. What it names is found from its folder. */
  file: string
  report: Report
  assets: AssetSource
  /** Set while an SVG file that it names is being cleaned. */
  inDrawing?: boolean
}

/** The images, fonts and stylesheets that a file may name. An image or a font that cannot be had is reported. */
export interface AssetSource {
  /** Stores an image, scaled to at most `width` pixels, to be passed by reference. */
  picture(address: string, place: Place, line?: number, width?: number): Promise<Picture | undefined>
  /** An image as a `data:` address. */
  embed(address: string, place: Place, line?: number, width?: number): Promise<string | undefined>
  /** What stands for a `url()` of an image or a font. */
  cssValue(address: string, place: Place, line?: number): Promise<string | undefined>
  /** A CSS value for the shape of a cut-out. Nothing for a picture that has no transparency. */
  outline(picture: Picture, place: Place, line?: number): Promise<string | undefined>
  /** The real path of a stylesheet that the file `from` names. Throws if it is missing or refused. */
  findSheet(name: string, from: string): string
  readText(file: string): string
}
