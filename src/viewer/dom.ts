// For the pages around a viewer: the preview's and the editor's.
import {make} from '../tracker/dom.js'

export {make, refill} from '../tracker/dom.js'

/** A file for the author to keep. */
export interface Download {
  name: string
  blob: Blob
}

/** A part of the page's `index.html`. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

/** A message, with what stands in backticks set as code. */
export function sentence(message: string, tag: 'p' | 'small' | 'span' = 'p'): HTMLElement {
  return make(tag, {}, ...message.split('`').map((part, index) => (index % 2 ? make('code', {}, part) : part)))
}

export function download({name, blob}: Download): void {
  const href = URL.createObjectURL(blob)
  make('a', {href, download: name}).click()
  setTimeout(URL.revokeObjectURL, 60_000, href)
}
