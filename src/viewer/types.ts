import type {Fault, Section} from '../layout/types.js'

export type Edition = 'pages' | 'web'

/** One edition of a book. */
export interface View {
  edition: Edition
  title: string
  /** The empty document, with all the CSS. */
  shell: string
  sections: ViewSection[]
  /** Of the pages, in CSS pixels. */
  pageWidth?: number
  /** The web edition's contents. */
  sidebar?: string
}

/** It starts at this position, from which the `data-line` of its blocks count. */
export interface ViewSection extends Section, SourcePosition {}

export interface SourcePosition {
  /** As diagnostics name it. */
  file: string
  line: number
}

/** Where a reader is: the first block in view, and how it stands in the window. */
export interface Place extends SourcePosition {
  section: number
  /** How much of the block has been passed, from 0 to 1. */
  passed: number
  /** Where the rest of it starts, in window heights from the top. */
  top: number
  /** Where its page starts, in the same measure. */
  pageTop?: number
}

/** What came of showing a view. The web edition has no pages. */
export interface Shown {
  pages?: number
  faults: Fault[]
}

/** How the pages stand in the window. */
export interface Arrangement {
  /** The screen's pixels in one of a page's. */
  magnification: number
  /** The screen's pixels in one of the surrounding window's. */
  pixelRatio: number
  isFacing: boolean
}

export type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey'>

/** What the script in the frame may ask of the page around it. */
export interface FrameHost {
  /** Gives one of the book's `pictures`. */
  picture(address: string): Promise<Blob>
  /** For a click on anything but a link or a control. */
  onClick(position: SourcePosition): void
  /** For the reader's own scrolling only. */
  onScroll(place: Place): void
  /** Keys pressed in the book do not reach the page around it. This gets F6, and Ctrl or Cmd with O, P or S. */
  onKey(key: Key): void
  followLink(address: string): void
}
