import type {Element} from 'hast'
import {type Diagnostic, hasErrors, locate, type Report} from '../../diagnostics/diagnostic.js'
import {papers} from '../../layout/paper.js'
import {resolveLinks} from '../assemble/links.js'
import {findTargets} from '../assemble/targets.js'
import {Assets} from '../assets/assets.js'
import type {Book} from '../book.js'
import {ChapterFile, runPlugins} from '../chapter-file.js'
import type {Place} from '../place.js'
import {type Manuscript, readChapters} from '../read.js'
import {textReader} from '../source/text.js'
import {hasClass} from '../tree.js'
import {isNote, type Passage} from './passage.js'

export interface Excerpt {
  blocks: Element[]
  pictures: Book['pictures']
  place: Place
  hasWarnings: boolean
}

/** Takes a few blocks of a chapter through every step. Gives nothing if they have an error, or need the whole book. */
export async function readExcerpt(
  manuscript: Manuscript,
  book: Book,
  file: string,
  passage: Passage
): Promise<Excerpt | undefined> {
  const {host, folder, pipeline, library} = manuscript
  const source = passage.source.text
  const problems: Diagnostic[] = []
  const report: Report = (problem) => problems.push(locate(problem, file))
  const notes = noteIds(passage.blocks)

  const [chapter] = await readChapters([{file, source, report}], pipeline, library.scratch())
  if (!chapter) return undefined
  const assets = new Assets(host, folder, textReader(host.files))
  const place = {file, report, assets}
  const shared = {
    language: book.language,
    paper: papers[book.paper],
    footnotes: {count: Number(notes[0]?.replace('footnote-', '') ?? 1) - 1},
    edges: {count: 0},
    play: {reveal: () => undefined}
  }
  const chapterFile = new ChapterFile(source, place, shared)
  const html = await runPlugins(chapterFile, report, () => pipeline.html.run(chapter.tree, chapterFile))
  const blocks = ((html?.children ?? []) as Element[]).map((block) => moved(block, 0, passage.source.first - 1))

  const part = {kind: 'chapter' as const, blocks, place}
  findTargets([part])
  resolveLinks([part], book.targets, new Set())
  const hasList = blocks.some((block) => hasClass(block, 'mb-toc') || hasClass(block, 'mb-index'))
  // Footnotes are numbered through the book.
  const keepsNotes =
    noteIds(blocks).join() === notes.join() && !problems.some(({rule}) => rule === 'unmatched-footnote')
  if (hasErrors(problems) || hasList || !keepsNotes || chapterFile.css) return undefined
  return {blocks, pictures: assets.store.pictures, place, hasWarnings: problems.length > 0}
}

/** The block further down by some lines, if it stands below the line `above`. */
export function moved(block: Element, above: number, lines: number): Element {
  const {start, end} = block.position ?? {}
  if (!start || !end || start.line <= above) return block
  return {...block, position: {start: {...start, line: start.line + lines}, end: {...end, line: end.line + lines}}}
}

function noteIds(blocks: Element[]): string[] {
  return blocks.filter(isNote).map(({properties}) => String(properties.id))
}
