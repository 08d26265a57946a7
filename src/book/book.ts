import type {Element, ElementContent} from 'hast'
import type {Library} from '../catalogue/library.js'
import type {Diagnostic} from '../diagnostics/diagnostic.js'
import type {Problem} from '../diagnostics/problem.js'
import type {PaperName} from '../layout/paper.js'
import type {Section} from '../layout/types.js'
import type {PlayData} from '../tracker/data.js'
import type {Target} from './assemble/targets.js'
import type {Host, Picture} from './host.js'

/** A book as trees, from which either edition is written. It is fit to publish only if it has no errors. */
export interface Book {
  name: string
  title: string
  author?: string
  description?: string
  language: string
  paper: PaperName
  /** In points. */
  bleed: number
  /** In points, where the author gives it. */
  spine?: number
  /** Fonts, theme and the author's CSS, with nothing left to load. */
  css: string
  /** By the address that its `<img>` elements give. */
  pictures: Map<string, Picture>
  parts: BookPart[]
  /** The parts as HTML for the paginator. They are written when they are first asked for. */
  readonly sections: (Section & Start)[]
  /** All that a link can lead to, in order. */
  targets: Target[]
  bookmarks: Bookmark[]
  library: Library
  /** For the web edition's battle board. Nothing where the book shows no stat block and no battle. */
  play(): PlayData | undefined
  /** Each chapter's file, as diagnostics name it. */
  chapters: string[]
  /** Every file that the book asked for. */
  files: string[]
  host: Host
  /** All that has been found so far. */
  readonly diagnostics: Diagnostic[]
  /** Adds a problem with a section, at the line that its HTML gives. */
  report(section: number, problem: Problem): void
  stringify(nodes: ElementContent[]): string
}

/** Blocks that start on a new page. */
export interface BookPart extends Omit<Section, 'html'>, Start {
  blocks: Element[]
}

/** Each block's `data-line` counts from here, so that a part's HTML stays the same when the lines above it move. */
interface Start {
  /** As diagnostics name it. */
  file: string
  line: number
}

export type Bookmark = Pick<Target, 'id' | 'title' | 'depth'>
