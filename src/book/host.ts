import type {Remember} from '../battle/simulate/simulate.js'

/** All that a book needs from the machine that builds it. Node has one host, and the editor another. */
export interface Host {
  files: Files
  /** A file that Musterbook's build generates, such as `themes/classic.css` or `fonts/faces.json`. */
  bundled(name: string): Uint8Array
  /** Art at no more than this width in pixels: a PNG if it has transparency, or else a JPEG. Without it, art stays as it is. */
  scaleImage?(bytes: Uint8Array, width: number): Promise<Uint8Array>
  /** Throws a `ProblemError` if it fails. Without it, images on the web are left out. */
  download?(address: string): Promise<Uint8Array>
  /** Keeps the results of battles between builds. Without it, each build plays them. */
  remember?: Remember
  /** Where a page of the host's own will find a picture. */
  pictureAddress?(picture: Asset & {hash: string}): string
}

/** The height at which `scaleImage` stops, in pixels: a foot at 300 dots an inch. */
export const tallestArt = 3600

/** An image or a font. */
export interface Asset {
  /** Such as `image/png`. */
  type: string
  bytes: Uint8Array
  /** In pixels, or 0 for a font. */
  width: number
  height: number
}

/** An image that the book holds once, and that its HTML names by address. */
export interface Picture extends Asset {
  hash: string
  address: string
  uses: number
}

/** Files on a disk or in memory. Paths have forward slashes. What a book may read is for `BookFolder` to say. */
export interface Files {
  /** The absolute path with its links followed, or nothing if it leads nowhere. */
  realPath(path: string): string | undefined
  stat(path: string): {kind: 'file' | 'folder' | 'other'; size: number} | undefined
  /** A link is no folder here, so that a search cannot leave the book or go round for ever. */
  list(folder: string): {name: string; isFolder: boolean}[]
  read(file: string): Uint8Array
}

export function bundledText(host: Host, name: string): string {
  return new TextDecoder().decode(host.bundled(name))
}
