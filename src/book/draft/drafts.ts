import type {Element} from 'hast'
import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import {splitFrontMatter} from '../../settings/read.js'
import {markParagraphs, paragraphMarks} from '../assemble/blocks.js'
import {addDropCaps, splitIntoParts} from '../assemble/sections.js'
import type {Book, BookPart} from '../book.js'
import {sectionOf} from '../editions.js'
import type {Files} from '../host.js'
import type {Manuscript} from '../read.js'
import {tryQuietly} from '../source/reporter.js'
import {textReader} from '../source/text.js'
import {isTag} from '../tree.js'
import {carryEdit, editBetween} from './edit.js'
import {type Excerpt, readExcerpt} from './excerpt.js'
import {type Passage, passageOf} from './passage.js'

/** A book to show and for nothing else. Its contents, its diagnostics and what depends on the edit are as they were. */
export interface Draft {
  book: Book
  /** How long typing should pause before the whole book is read again, in milliseconds. */
  patience: number
}

/** A chapter's text, in lines. */
interface ChapterLines {
  frontMatter?: string
  typed: string[]
  /** Where it was typed in a dialect. */
  translated?: string[]
}

/** Plain prose seldom changes anything but itself, so reading the book again would mostly get in the typist's way. */
const patience = {afterProse: 4000, otherwise: 250}

/**
 * Shows an edit at once, however long the book is, by reading only the blocks that it touched. Nothing is cached, so
 * nothing can go stale: the next whole reading replaces every draft.
 */
export class Drafts {
  private readonly chapters = new Map<string, ChapterLines>()
  private isAllProse = true

  /** The manuscript's files must still be as they were when it was read. */
  constructor(
    private readonly manuscript: Manuscript,
    private book: Book
  ) {}

  /** The book with one of its files as it is now. Nothing if that takes a whole reading, as any fault does. */
  async revise(files: Files, path: string): Promise<Draft | undefined> {
    const file = files.realPath(path)
    const chapter = this.manuscript.chapters.find((each) => each.file === file)
    if (!chapter) return undefined
    const earlier = this.chapters.get(chapter.file) ?? linesIn(this.manuscript.host.files, chapter.file, chapter.source)
    const later = linesIn(files, chapter.file)
    if (!earlier || !later || earlier.frontMatter !== later.frontMatter) return undefined
    later.translated = earlier.translated && carryEdit(earlier.typed, later.typed, earlier.translated)
    if (earlier.translated && !later.translated) return undefined

    const [before, after] = [earlier.translated ?? earlier.typed, later.translated ?? later.typed]
    const edit = editBetween(before, after)
    const name = this.manuscript.reporter.nameOf(chapter.file)
    const passage = passageOf(edit, before, after, this.book.parts, name)
    if (!passage) return undefined
    const oldText = before.slice(passage.first - 1, passage.last).join('\n')
    const newText = after.slice(passage.first - 1, passage.last + edit.growth).join('\n')
    // Blank lines stand for all that is above, so that the blocks get their true positions.
    const excerpt = await readExcerpt(
      this.manuscript,
      this.book,
      chapter.file,
      '\n'.repeat(passage.first - 1) + newText
    )
    const book = excerpt && this.splice(passage, excerpt, edit.growth)
    if (!book) return undefined

    // A diagnostic may have been mended or moved, and a translation's lines lead back to the typed ones by a table.
    const reach = edit.growth === 0 ? passage.last : Number.POSITIVE_INFINITY
    const isOutdated = ({file, line}: Diagnostic) => file === name && line >= passage.first && line <= reach
    const outdates = book.diagnostics.some(isOutdated) || (later.translated && edit.growth !== 0)
    // A directive that prints nothing leaves no block to tell it by.
    const hasDirective = oldText.includes('::') || newText.includes('::')
    // An error is marked in the text only after a whole reading, and its author is waiting to see it.
    const hasError = book.diagnostics.some(({file, severity}) => file === name && severity === 'error')
    const cannotWait = outdates || hasDirective || hasError
    this.isAllProse &&= !cannotWait && [...passage.blocks, ...excerpt.blocks].every(isProse)
    this.chapters.set(chapter.file, later)
    this.book = book
    return {book, patience: this.isAllProse ? patience.afterProse : patience.otherwise}
  }

  private splice(passage: Passage, {blocks: fresh, pictures, place}: Excerpt, growth: number): Book | undefined {
    const {book} = this
    const part = book.parts[passage.part] as BookPart
    const below = part.blocks.slice(passage.start + passage.blocks.length).map((block) => moved(block, growth))
    const blocks = markParagraphs([...part.blocks.slice(0, passage.start), ...fresh, ...below].map(unmarked))
    const [whole, ...others] = splitIntoParts(blocks, place)
    const keepsTitle = passage.start > 0 || part.kind === 'cover'
    if (!whole || others.length > 0 || !keepsTitle) return undefined
    if (this.manuscript.settings.values.drop_caps !== false) addDropCaps([{...whole, kind: part.kind}])

    const parts = book.parts.map((each, index) => {
      if (each === part) return {...part, blocks}
      if (growth === 0 || index < passage.part || each.file !== part.file) return each
      return {...each, line: each.line + growth, blocks: each.blocks.map((block) => moved(block, growth))}
    })
    const sections = book.sections.map((section, index) => {
      const each = parts[index] as BookPart
      return index === passage.part ? sectionOf(each, book.stringify) : {...section, line: each.line}
    })
    return {...book, parts, sections, pictures: new Map([...book.pictures, ...pictures])}
  }
}

function linesIn(files: Files, file: string, source?: string): ChapterLines | undefined {
  const text = tryQuietly(() => textReader(files)(file))
  if (text === undefined) return undefined
  const {yaml, body} = splitFrontMatter(text)
  return {frontMatter: yaml, typed: body.split('\n'), translated: source === body ? undefined : source?.split('\n')}
}

function isProse(block: Element): boolean {
  const isMarked = ({properties, children}: Element): boolean =>
    properties.id !== undefined || children.some((child) => child.type === 'element' && isMarked(child))
  return isTag(block, 'p', 'ul', 'ol') && !isMarked(block)
}

function moved(block: Element, lines: number): Element {
  const {start, end} = block.position ?? {}
  if (!start || !end) return block
  return {...block, position: {start: {...start, line: start.line + lines}, end: {...end, line: end.line + lines}}}
}

// A paragraph's indent and its drop cap depend on its neighbours.
function unmarked(block: Element): Element {
  if (!isTag(block, 'p')) return block
  const kept = (block.properties.className as string[] | undefined)?.filter((name) => !paragraphMarks.includes(name))
  const {className: _, ...others} = block.properties
  return {...block, properties: kept?.length ? {...block.properties, className: kept} : others}
}
