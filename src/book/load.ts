import type {Element} from 'hast'
import {hasErrors} from '../diagnostics/diagnostic.js'
import {nameKey} from '../diagnostics/name-key.js'
import {papers} from '../layout/paper.js'
import {fillLists, titleLists} from './assemble/contents.js'
import {resolveLinks} from './assemble/links.js'
import {markPlayable} from './assemble/play.js'
import {addDropCaps, addLicenceNotice, checkPageCount, type Part, splitIntoParts} from './assemble/sections.js'
import {findTargets, isPartTitle, outlineOf, type Target} from './assemble/targets.js'
import {Assets} from './assets/assets.js'
import {bookFonts} from './assets/book-fonts.js'
import {loadTheme} from './assets/theme.js'
import type {Book, Bookmark, BookPart} from './book.js'
import {ChapterFile, runPlugins, type SharedByChapters} from './chapter-file.js'
import {sectionOf} from './editions.js'
import type {Host} from './host.js'
import {type Manuscript, type ReadOptions, readBook} from './read.js'
import {lineOf, textOf} from './tree.js'

/** Reads and assembles a Markdown file or a folder of chapters, among the files of any host. */
export async function loadBookFrom(host: Host, bookPath: string, options: ReadOptions = {}): Promise<Book> {
  return assembleBook(await readBook(host, bookPath, options))
}

export async function assembleBook(manuscript: Manuscript): Promise<Book> {
  const {name, chapters, library, folder, reporter, host, options, pipeline} = manuscript
  const settings = manuscript.settings.values
  const language = settings.language ?? 'en'
  const paper = options.paper ?? settings.paper ?? 'letter'
  const assets = new Assets(host, folder, manuscript.readText)
  const theme = await loadTheme(manuscript, assets)
  const ownCss = theme.slice(1).join('\n')
  const play = markPlayable(library)
  const shared = {language, paper: papers[paper], footnotes: {count: 0}, edges: {count: 0}, play, ownCss}
  const {parts, sheets} = await renderChapters(manuscript, assets, shared)
  const targets = joinParts(parts, manuscript, language)

  const title = settings.title ?? targets.find(isTitle)?.title ?? name
  const css = [...theme, ...sheets].join('\n')
  const blocks = parts.flatMap((part) => part.blocks)
  const fonts = await bookFonts(manuscript, {blocks, title, css, ownFonts: assets.store.fonts})
  const finished = parts.map((part) => finishPart(part, manuscript))
  const stringify: Book['stringify'] = (children) => pipeline.html.stringify({type: 'root', children})
  let sections: Book['sections'] | undefined

  return {
    name,
    title,
    author: settings.author?.join(', '),
    description: settings.description,
    language,
    paper,
    bleed: settings.bleed ?? 0,
    spine: settings.spine,
    css: `${fonts}\n${assets.store.css}${css}`,
    pictures: assets.store.pictures,
    parts: finished,
    get sections() {
      sections ??= finished.map((part) => sectionOf(part, stringify))
      return sections
    },
    targets,
    bookmarks: bookmarksOf(targets),
    library,
    play: () => play.data([title, ...(settings.author ?? [])].join(', ')),
    chapters: chapters.map(({file}) => reporter.nameOf(file)),
    files: [...folder.files],
    host,
    get diagnostics() {
      return reporter.diagnostics
    },
    report(section, problem) {
      parts[section]?.place.report({...problem, line: (finished[section]?.line ?? 1) + (problem.line ?? 0)})
    },
    stringify
  }
}

async function renderChapters({chapters, pipeline}: Manuscript, assets: Assets, shared: SharedByChapters) {
  const parts: Part[] = []
  const sheets: string[] = []
  for (const {file: path, source, tree, report} of chapters) {
    const file = new ChapterFile(source, {file: path, report, assets}, shared)
    const html = await runPlugins(file, report, () => pipeline.html.run(tree, file))
    for (const part of splitIntoParts((html?.children ?? []) as Element[], file.place)) parts.push(part)
    sheets.push(file.css)
  }
  return {parts, sheets}
}

/** The work that needs the whole book: ids, links, contents and the index. */
function joinParts(parts: Part[], {chapters, library, folder, reporter, settings}: Manuscript, language: string) {
  if (parts.length === 0 && !hasErrors(reporter.diagnostics)) {
    const message = chapters.length > 0 ? 'This book has nothing to print.' : 'This folder has no `.md` files.'
    reporter.for(chapters[0]?.file ?? folder.home)({rule: 'book-empty', message})
  }
  checkPageCount(parts)
  titleLists(parts)
  if (settings.values.drop_caps !== false) addDropCaps(parts)
  if (library.catalogues.notice) addLicenceNotice(parts, library.catalogues.notices)
  const targets = findTargets(parts)
  // A stat block with an error is not on the page, and references to it would only repeat that error.
  const failed = hasErrors(reporter.diagnostics) ? [...library.units.names(), ...library.creatures.names()] : []
  resolveLinks(parts, targets, new Set(failed.map(nameKey)))
  fillLists(parts, targets, language)
  return targets
}

// Where a book has parts, their chapters fold away inside them.
function bookmarksOf(targets: Target[]): Bookmark[] {
  const outline = outlineOf(targets, 3)
  const shift = outline.some(isPartTitle) ? 1 : 0
  return outline.map((target) => ({
    id: target.id,
    title: target.title,
    depth: isPartTitle(target) ? 1 : target.depth + shift
  }))
}

function isTitle({element, depth, part}: Target): boolean {
  return element.tagName === 'h1' && (depth > 0 || part.kind === 'cover')
}

function finishPart({kind, blocks, place}: Part, {settings, reporter}: Manuscript): BookPart {
  const title = blocks[0]?.tagName === 'h1' ? textOf(blocks[0]) : (settings.values.title ?? '')
  return {kind, title, blocks, file: reporter.nameOf(place.file), line: blocks.map(lineOf).find(Boolean) ?? 1}
}
