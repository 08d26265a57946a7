import type {Element} from 'hast'
import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {markParagraphs, paragraphMarks} from '../assemble/blocks.js'
import {addDropCaps, splitIntoParts} from '../assemble/sections.js'
import type {Book, BookPart} from '../book.js'
import {sectionOf} from '../editions.js'
import type {Manuscript} from '../read.js'
import {isTag, lineOf, textOf} from '../tree.js'
import {type ChapterLines, linesAfter, linesOf} from './chapter-lines.js'
import {type Edit, editBetween} from './edit.js'
import {type Excerpt, moved, readExcerpt} from './excerpt.js'
import {type Passage, passageOf} from './passage.js'

/** A book to show and for nothing else. Its contents, its diagnostics and what depends on the edit are as they were. */
export interface Draft {
  book: Book
  /** How long typing should pause before the whole book is read again, in milliseconds. */
  patience: number
}

/** Plain prose seldom changes anything but itself, so reading the book again would mostly be wasted. */
const patience = {afterProse: 4000, least: 250}
/** Otherwise a longer book waits longer, as it takes longer to read: a millisecond for this many letters. */
const lettersForMillisecond = 400

/**
 * Shows an edit at once, however long the book is, by reading only the blocks that it touched. Nothing is cached, so
 * nothing can go stale: the next whole reading replaces every draft.
 */
export class Drafts {
  private readonly chapters: Map<string, ChapterLines>
  private isAllProse = true

  /** The manuscript's files must still be as they were when it was read. */
  constructor(
    private readonly manuscript: Manuscript,
    private book: Book
  ) {
    const {chapters, host} = manuscript
    this.chapters = new Map(chapters.map(({file, source}) => [file, linesOf(host.files, file, source)]))
  }

  /** The book after a change to the files at these real paths. Nothing if that takes a whole reading, as any error does. */
  async revise(changed: string[], readChapter: (file: string) => string | undefined): Promise<Draft | undefined> {
    const [file = '', ...others] = new Set(changed)
    const text = others.length === 0 && this.chapters.has(file) ? readChapter(file) : undefined
    const book = text === undefined ? undefined : await this.draft(file, text)
    // The whole reading may be given up, and this change must then not wait long behind the next.
    this.isAllProse &&= book !== undefined
    if (!book) return undefined
    this.book = book
    const letters = this.manuscript.chapters.reduce((sum, {source}) => sum + source.length, 0)
    const bySize = Math.min(patience.afterProse, Math.max(patience.least, letters / lettersForMillisecond))
    return {book, patience: this.isAllProse ? patience.afterProse : bySize}
  }

  private async draft(file: string, text: string): Promise<Book | undefined> {
    const earlier = this.chapters.get(file)
    const later = earlier && linesAfter(earlier, text)
    if (!later) return undefined

    const [before, after] = [earlier.translated ?? earlier.typed, later.translated ?? later.typed]
    const edit = editBetween(before, after)
    const name = this.manuscript.reporter.nameOf(file)
    const parts = this.book.parts.filter((part) => part.file === name)
    const passage = passageOf(edit, before, after, parts)
    const excerpt = passage && (await readExcerpt(this.manuscript, this.book, file, passage))
    const book = excerpt && this.splice(passage, excerpt, edit)
    if (!book) return undefined

    // A diagnostic may have been mended or moved, and a translation's lines lead back to the typed ones by a table.
    const reach = edit.growth === 0 ? passage.last : Number.POSITIVE_INFINITY
    const isOutdated = ({file, line}: Diagnostic) => file === name && line >= passage.first && line <= reach
    const outdates = book.diagnostics.some(isOutdated) || (later.translated && edit.growth !== 0)
    // A directive that prints nothing leaves no block to tell it by.
    const hasDirective = [passage.source.text, ...before.slice(passage.first - 1, passage.last)].join().includes('::')
    // An error is marked in the text only after a whole reading, and its author is waiting to see it.
    const hasError = book.diagnostics.some(({file, severity}) => file === name && severity === 'error')
    const cannotWait = outdates || hasDirective || hasError || excerpt.hasWarnings
    this.isAllProse &&= !cannotWait && [...passage.blocks, ...excerpt.blocks].every(isProse)
    this.chapters.set(file, later)
    return book
  }

  private splice(passage: Passage, {blocks: fresh, pictures, place}: Excerpt, {last, growth}: Edit): Book | undefined {
    const {book} = this
    const {part} = passage
    const move = (blocks: Element[]) => blocks.map((block) => moved(block, last, growth))
    const above = move(part.blocks.slice(0, passage.start))
    const below = move(part.blocks.slice(passage.start + passage.blocks.length))
    const blocks = markParagraphs([...above, ...fresh, ...below].map(unmarked))
    const [whole] = splitIntoParts(blocks, place)
    const [first] = blocks
    // Without its title, a chapter would join the one before it.
    const startsAlike = whole?.kind === part.kind && isTag(first, 'h1') === isTag(part.blocks[0], 'h1')
    if (!first || whole?.blocks.length !== blocks.length || (passage.start === 0 && !startsAlike)) return undefined
    if (this.manuscript.settings.values.drop_caps !== false) addDropCaps([{...whole, kind: part.kind}])
    const title = isTag(first, 'h1') ? textOf(first) : part.title
    const edited = {...part, blocks, title, line: lineOf(first) ?? part.line}

    const parts = book.parts.map((each) => {
      if (each === part) return edited
      if (growth === 0 || each.file !== part.file) return each
      return {...each, line: each.line > part.line ? each.line + growth : each.line, blocks: move(each.blocks)}
    })
    const sections = book.sections.map((section, index) => {
      const each = parts[index] as BookPart
      return each === edited ? sectionOf(each, book.stringify) : {...section, line: each.line}
    })
    return {...book, parts, sections, pictures: new Map([...book.pictures, ...pictures])}
  }
}

function isProse(block: Element): boolean {
  const isMarked = ({properties, children}: Element): boolean =>
    properties.id !== undefined || children.some((child) => child.type === 'element' && isMarked(child))
  return isTag(block, 'p', 'ul', 'ol') && !isMarked(block)
}

// A paragraph's indent and its drop cap depend on its neighbours.
function unmarked(block: Element): Element {
  if (!isTag(block, 'p')) return block
  const kept = (block.properties.className as string[] | undefined)?.filter((name) => !paragraphMarks.includes(name))
  const {className: _, ...others} = block.properties
  return {...block, properties: kept?.length ? {...block.properties, className: kept} : others}
}
