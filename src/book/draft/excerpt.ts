import type {Element, Root} from 'hast'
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

export interface Excerpt {
  blocks: Element[]
  pictures: Book['pictures']
  place: Place
}

/** Takes a few blocks of a chapter through every step. Gives nothing if they have a fault, or need the whole book. */
export async function readExcerpt(
  manuscript: Manuscript,
  book: Book,
  file: string,
  source: string
): Promise<Excerpt | undefined> {
  const {host, folder, pipeline, library} = manuscript
  let hasProblems = false
  function report(): void {
    hasProblems = true
  }

  const [chapter] = await readChapters([{file, source, report}], pipeline, library.scratch())
  if (!chapter) return undefined
  const assets = new Assets(host, folder, textReader(host.files))
  const place = {file, report, assets}
  const shared = {
    language: book.language,
    paper: papers[book.paper],
    footnotes: {count: 0},
    edges: {count: 0},
    play: {reveal: () => undefined}
  }
  const chapterFile = new ChapterFile(source, place, shared)
  const html = await runPlugins(
    chapterFile,
    report,
    () => pipeline.html.run(chapter.tree, chapterFile) as Promise<Root>
  )
  const blocks = (html?.children ?? []) as Element[]

  const part = {kind: 'chapter' as const, blocks, place}
  findTargets([part])
  resolveLinks([part], book.targets, new Set())
  const needsBook = blocks.some((block) => ['mb-toc', 'mb-index', 'mb-footnote'].some((name) => hasClass(block, name)))
  return hasProblems || needsBook || chapterFile.css ? undefined : {blocks, pictures: assets.store.pictures, place}
}
