import * as path from 'pathe'
import {VFile} from 'vfile'
import {Library} from '../catalogue/library.js'
import {ProblemError} from '../diagnostics/problem.js'
import type {PaperName} from '../layout/paper.js'
import type {Document} from '../remark/directive.js'
import {defineDocuments} from '../remark/expand.js'
import {checkTables} from '../remark/tables/check-tables.js'
import {splitFrontMatter} from '../settings/read.js'
import {checkAverages} from '../wording/block/arithmetic.js'
import {runPlugins} from './chapter-file.js'
import type {Host} from './host.js'
import {bookPipeline, type Pipeline, type PluginOptions} from './pipeline.js'
import {findBestiaries, loadBestiaries} from './source/bestiaries.js'
import {findChapters, findSettingsFile} from './source/chapters.js'
import {type Translated, translateChapters, withDialects} from './source/dialects.js'
import {bookName} from './source/find-files.js'
import {BookFolder} from './source/folder.js'
import {checkForProse} from './source/front-matter.js'
import {settleLeftovers} from './source/leftovers.js'
import {Reporter, tryOrReport} from './source/reporter.js'
import {BookSettings} from './source/settings.js'
import {textReader} from './source/text.js'

export interface ReadOptions extends PluginOptions {
  /** A wider folder that the book may read from. */
  root?: string
  /** `classic`, `modern`, `ink` or a CSS file, in place of the book's own. */
  theme?: string
  /** Reads the stat blocks in plain blockquotes too, though nothing in the book builds on them. */
  everyCreature?: boolean
  /** Reads the one file as a bestiary, for a book with no chapters. */
  isBestiary?: boolean
  /** In place of the book's own. */
  paper?: PaperName
  /** Hears how far a battle or a duel chart has come. */
  onProgress?: (message: string) => void
}

export interface Chapter extends Document, Translated {
  /** Its real path. */
  file: string
}

/** A book with every number computed, before any of it is HTML. */
export interface Manuscript {
  name: string
  chapters: Chapter[]
  library: Library
  settings: BookSettings
  folder: BookFolder
  readText(file: string): string
  reporter: Reporter
  host: Host
  options: ReadOptions
  pipeline: Pipeline
}

type Reading = Pick<Manuscript, 'folder' | 'reporter' | 'settings' | 'readText'>

/** Reads a Markdown file or a folder of chapters, and expands its directives. Faults go to the reporter. */
export async function readBook(host: Host, bookPath: string, options: ReadOptions = {}): Promise<Manuscript> {
  const kind = host.files.stat(bookPath)?.kind
  const isChapters = kind === 'folder'
  const shownHome = isChapters ? bookPath : path.dirname(bookPath)
  const home = kind && host.files.realPath(shownHome)
  if (!home) throw new ProblemError('file-unreadable', `There is no file or folder \`${bookPath}\`.`)
  const folder = new BookFolder(host.files, home, options.root ? [options.root] : [])
  const reporter = new Reporter(folder.home, shownHome)
  const settings = new BookSettings()
  const readText = textReader(host.files)

  const reading = {folder, reporter, settings, readText}
  if (isChapters) readSettingsFile(reading)
  const files = isChapters
    ? findChapters(folder, settings, reporter, findBestiaries(folder, settings))
    : ownFile(bookPath, folder, reporter)
  const texts = readTexts(options.isBestiary ? [] : files, reading)
  reporter.ignored = settings.values.ignore ?? []

  const bestiaries = options.isBestiary ? files : findBestiaries(folder, settings)
  const library = new Library(
    {
      ...settings.values,
      theme: options.theme ?? settings.values.theme,
      paper: options.paper ?? settings.values.paper
    },
    options.onProgress,
    host.remember
  )
  await loadBestiaries(bestiaries, library, readText, reporter)

  const printed = texts.filter(({file}) => !isChapters || settings.values.chapters || !bestiaries.includes(file))
  const translated = await translateChapters(printed, {
    host,
    folder,
    isChapters,
    settings,
    library,
    everyCreature: options.everyCreature
  })
  const pipeline = bookPipeline(options)
  const chapters = await readChapters(translated, pipeline, library, options.pause)
  const name = bookName(host.files, bookPath)
  return {name, chapters, library, host, options, pipeline, ...reading}
}

/** Parses each text, and expands the directives of them all. */
export async function readChapters(
  texts: Omit<Chapter, 'tree'>[],
  pipeline: Pipeline,
  library: Library,
  pause?: ReadOptions['pause']
): Promise<Chapter[]> {
  const chapters: Chapter[] = []
  for (const text of texts) {
    const file = new VFile({path: text.file, value: text.source})
    const tree = await runPlugins(file, text.report, () => pipeline.markdown.run(pipeline.markdown.parse(file), file))
    if (tree) chapters.push({...text, tree})
  }
  const expand = defineDocuments(chapters, library)
  for (const chapter of chapters) {
    checkTables(chapter)
    const expanded: Chapter['tree'][] = chapter.tree.children.map((block) => ({type: 'root', children: [block]}))
    for (const block of expanded) {
      expand(block)
      await pause?.()
    }
    chapter.tree.children = expanded.flatMap(({children}) => children)
    settleLeftovers(chapter)
    for (const problem of checkAverages(chapter.source)) chapter.report(problem)
  }
  return chapters
}

function readSettingsFile({folder, reporter, settings, readText}: Reading): void {
  const name = findSettingsFile(folder, reporter)
  if (!name) return
  const file = path.join(folder.home, name)
  const report = reporter.for(file)
  tryOrReport(report, 1, () => settings.add(readText(folder.resolve(name)), file, report, 'settings'))
}

/** Each chapter's text and dialect. Its front matter joins the settings. */
function readTexts(files: string[], {reporter, settings, readText}: Reading) {
  const typed = files.flatMap((file) => {
    const report = reporter.for(file)
    const text = tryOrReport(report, 1, () => readText(file))
    if (text === undefined) return []
    const {yaml, body} = splitFrontMatter(text)
    return {file, report, source: body, frontMatter: yaml}
  })
  const texts = withDialects(typed)
  for (const {settingsYaml, frontMatter, dialect, file, report} of texts) {
    if (frontMatter) checkForProse(frontMatter, dialect.obsidian, report)
    if (settingsYaml) settings.add(settingsYaml, file, report, 'front-matter')
  }
  return texts
}

// The user named this file, so it may be hidden. As a link it is the book's doing, and must stay in its folder.
function ownFile(bookPath: string, folder: BookFolder, reporter: Reporter): string[] {
  const file = path.join(folder.home, path.basename(bookPath))
  folder.files.add(file)
  if (folder.storage.realPath(file) === file) return [file]
  return tryOrReport(reporter.for(file), 1, () => [folder.resolve(path.basename(file))]) ?? []
}
