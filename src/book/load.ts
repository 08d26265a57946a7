import {toHtml} from 'hast-util-to-html'
import {h} from 'hastscript'
import type {PlayData} from '../charts/play.js'
import {type Diagnostic, hasErrors} from '../diagnostics/diagnostic.js'
import {nameKey} from '../diagnostics/name-key.js'
import type {Problem} from '../diagnostics/problem.js'
import type {PaperName} from '../layout/paper.js'
import type {Section} from '../layout/types.js'
import type {Bookmark} from '../node/pdf/bookmarks.js'
import {renderChapter} from './assemble/chapter.js'
import {contentsEntries, fillLists, titleLists} from './assemble/contents.js'
import {resolveLinks} from './assemble/links.js'
import {markPlayable} from './assemble/play.js'
import {addDropCaps, addLicenceNotice, checkPageCount, type Part, splitIntoParts} from './assemble/sections.js'
import {findTargets} from './assemble/targets.js'
import {loadTheme} from './assemble/theme.js'
import {type AssetOptions, Assets} from './assets/assets.js'
import {fontsFor} from './assets/fonts.js'
import {type Manuscript, type ReadOptions, readBook} from './read.js'
import {lineOf, textOf} from './tree.js'

export interface BookOptions extends ReadOptions, AssetOptions {}

/** A book as HTML, from which either edition is made. It is fit to publish only if it has no errors. */
export interface Book {
  name: string
  title: string
  author?: string
  description?: string
  language: string
  paper: PaperName
  /** In points. */
  bleed: number
  /** Fonts, theme and the author's CSS, with nothing left to load. */
  css: string
  sections: Section[]
  /** The sidebar of the web edition. */
  contents: string
  /** For the web edition's trackers. Nothing where the book shows no unit. */
  play?(): PlayData | undefined
  bookmarks: Bookmark[]
  /** Every file that the book asked for. */
  files: string[]
  /** All that has been found so far. */
  readonly diagnostics: Diagnostic[]
  /** Adds a problem with a section, at the line that its HTML gives. */
  report(section: number, problem: Problem): void
}

/** Reads and assembles a Markdown file or a folder of chapters. It needs no browser. */
export async function loadBook(bookPath: string, options: BookOptions = {}): Promise<Book> {
  return assembleBook(await readBook(bookPath, options), options)
}

export async function assembleBook(manuscript: Manuscript, options: BookOptions): Promise<Book> {
  const {name, chapters, library, folder, reporter} = manuscript
  const settings = manuscript.settings.values
  const language = settings.language ?? 'en'
  const assets = new Assets(folder, manuscript.readText, options)
  const sheets = [await loadTheme(manuscript, assets, options.theme)]

  const play = markPlayable(library)
  const parts: Part[] = []
  const footnotes = {count: 0}
  for (const chapter of chapters) {
    const place = {file: chapter.file, report: chapter.report, assets}
    const {blocks, css} = await renderChapter(chapter, place, {language, footnotes})
    parts.push(...splitIntoParts(blocks, place))
    sheets.push(css)
  }
  if (parts.length === 0 && !hasErrors(reporter.diagnostics)) {
    const message = chapters.length > 0 ? 'This book has nothing to print.' : 'This folder has no `.md` files.'
    reporter.for(chapters[0]?.file ?? folder.home)({rule: 'book-empty', message})
  }

  checkPageCount(parts)
  titleLists(parts)
  if (settings.drop_caps !== false) addDropCaps(parts)
  if (library.catalogues.notice) addLicenceNotice(parts, library.catalogues.notice)
  const targets = findTargets(parts)
  // A stat block with an error is not on the page, and references to it would only repeat that error.
  const failed = hasErrors(reporter.diagnostics) ? [...library.units.names(), ...library.creatures.names()] : []
  resolveLinks(parts, targets, new Set(failed.map(nameKey)))
  fillLists(parts, targets, language)

  const heading = targets.find(
    ({element, depth, part}) => element.tagName === 'h1' && (depth > 0 || part.kind === 'cover')
  )
  const title = settings.title ?? heading?.title ?? name
  const sections = parts.map((part) => toSection(part, settings.title ?? '', play.reveal))
  const css = sheets.join('\n')
  const html = sections.map((section) => section.html).join('')
  const fonts = await fontsFor(html + title + css, css, {
    hasCode: /<(?:code|pre|kbd|samp)\b/.test(html),
    ownFonts: assets.fonts
  })
  reportMissing(
    fonts.missing.filter((character) => html.includes(character)),
    manuscript
  )

  return {
    name,
    title,
    author: settings.author?.join(', '),
    description: settings.description,
    language,
    paper: options.paper ?? settings.paper ?? 'letter',
    bleed: settings.bleed ?? 0,
    css: `${fonts.css}\n${css}`,
    sections,
    contents:
      targets.filter(({depth}) => depth > 0).length > 1 ? toHtml(h('ol.mb-toc', contentsEntries(targets, 3))) : '',
    play: play.data,
    bookmarks: targets.filter(({depth}) => depth > 0 && depth <= 3).map(({id, title, depth}) => ({id, title, depth})),
    files: [...folder.files],
    get diagnostics() {
      return reporter.diagnostics
    },
    report: (section, problem) => parts[section]?.place.report(problem)
  }
}

function toSection({kind, blocks}: Part, bookTitle: string, reveal: (html: string) => string): Section {
  for (const block of blocks) block.properties.dataLine = lineOf(block)
  const title = blocks[0]?.tagName === 'h1' ? textOf(blocks[0]) : bookTitle
  return {kind, title, html: reveal(toHtml(blocks))}
}

function reportMissing(characters: string[], {chapters}: Manuscript): void {
  if (characters.length === 0) return
  // A book in another script would otherwise get thousands of warnings.
  const shown = characters
    .slice(0, 12)
    .map((character) => `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`)
  const more = characters.length > shown.length ? ` and ${characters.length - shown.length} more` : ''
  const message = `No font of this book has ${shown.join(', ')}${more}, so how it prints depends on the machine. Add a font with \`css\`.`
  const [first = ''] = characters
  const chapter = chapters.find(({source}) => source.includes(first)) ?? chapters[0]
  const line = chapter?.source.slice(0, Math.max(0, chapter.source.indexOf(first))).split('\n').length
  chapter?.report({rule: 'missing-glyph', message, line})
}
