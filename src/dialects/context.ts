import type {Report} from '../diagnostics/diagnostic.js'
import type {Dialect} from './signs.js'
import type {Line} from './text/lines.js'

/** What the translator is told about the book around a chapter. */
export interface Surroundings {
  dialect: Dialect
  reflow?: boolean
  /** Whether stat blocks in the 2024 wording keep its layout. */
  keepsEdition?: boolean
  /** Its file's name, without the ending. */
  name: string
  /** Whether that name is to be its title if it has no other. */
  needsTitle?: boolean
  /** Whether it is a note of a vault, with nothing of ours in it. */
  isNote?: boolean
  /** The `^ids` that some note links to, in lower case. */
  linkedBlocks?: Set<string>
  report: Report
  /** What the book has been told or given once, and needs no second time. */
  done: Set<string>
  hasCreature(name: string): boolean
  /** The character of an icon, by its name in Font Awesome. */
  findIcon(name: string): string | undefined
  /** The way from this chapter to a file of the book that Obsidian would find by this name. */
  findFile(name: string): string | undefined
}

export interface Context extends Surroundings {
  /** The author's classes that their CSS draws as boxes. */
  boxClasses: Set<string>
  /** Images that lie behind page after page. */
  backgrounds: Set<string>
  /** The entries of the contents that were typed by hand. */
  typedContents: Line[]
}

const losses = {
  css: 'CSS for the pages of another tool is left out: sizes, positions, fonts and backgrounds. The theme sets these.',
  position: 'What was placed at a fixed position, away from the edges of the page, now flows with the text.',
  decoration: 'Backgrounds, logos and other decoration are left out.',
  columns: 'Columns inside a block give way to the columns of the page.',
  icon: 'An icon that is not among ours prints as its name.',
  index: 'A typed index keeps its old page numbers. For live ones, mark words with `:term[…]` and use `::index`.',
  unclosed: 'A block is never closed, so it ends where the next of its kind opens, or with its page.',
  stray: 'A `}}` or `</div>` closes nothing, and is left out.',
  embed: 'A note that is embedded in another prints as its name.',
  query: 'A query for an Obsidian plugin cannot run here, and is left out.',
  base: 'A stat block builds on a creature that the book does not have, so only its own lines print. Add a `bestiary`.',
  yaml: 'A `statblock` or `metadata` block cannot be read as YAML.'
}

/** Warns of something that has no equivalent, once for each kind in a book. */
export function warn(context: Surroundings, kind: keyof typeof losses, line: number): void {
  if (isFirstTime(context, kind)) context.report({rule: 'no-equivalent', message: losses[kind], line})
}

export function isFirstTime({done}: Surroundings, key: string): boolean {
  const isFirst = !done.has(key)
  done.add(key)
  return isFirst
}
