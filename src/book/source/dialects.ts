import * as path from 'pathe'
import {stringify} from 'yaml'
import type {Library} from '../../catalogue/library.js'
import type {Report} from '../../diagnostics/diagnostic.js'
import {limits} from '../../diagnostics/limits.js'
import {nameKey} from '../../diagnostics/name-key.js'
import {hasFigures, markStatBlocks} from '../../dialects/creatures.js'
import {type Dialect, findDialect} from '../../dialects/signs.js'
import type {Mapped} from '../../dialects/text/lines.js'
import type {Document} from '../../remark/directive.js'
import {bundledText, type Host} from '../host.js'
import type {BookFolder} from './folder.js'
import {settingsInProperties} from './front-matter.js'
import {tryOrReport} from './reporter.js'
import type {BookSettings} from './settings.js'
import {fileFinder, suggestingRoot} from './vault.js'

interface TypedText {
  file: string
  source: string
  report: Report
  frontMatter?: string
}

export interface Translated {
  /** The whole file as Musterbook source, where it was typed in a dialect. */
  translation?(): string
  /** The typed line behind each line of `source`, where the two differ. */
  origins?: number[]
}

/** A chapter before it is parsed. */
interface ChapterText extends TypedText, Translated, Pick<Document, 'definitionAt'> {
  dialect: Dialect
  /** A note of an Obsidian vault, with nothing of ours in it. */
  isNote: boolean
  /** What of its front matter is to be read as settings. */
  settingsYaml?: string
}

interface BookSoFar {
  host: Host
  folder: BookFolder
  isChapters: boolean
  settings: BookSettings
  library: Library
  everyCreature?: boolean
}

/** Tells each chapter's dialect. One with no sign of its own follows its siblings, unless it is plainly in ours. */
export function withDialects(texts: TypedText[]): ChapterText[] {
  const signed = texts.map((text) => ({text, own: findDialect(text.source)}))
  const has = (key: keyof Dialect) => signed.some(({own}) => own[key])
  const shared = {brew: has('brew'), curly: has('curly'), obsidian: has('obsidian')}
  const warned = new Set<string>()
  return signed.map(({text, own}) => {
    const curly = own.curly || (shared.curly && !/<div|^___\s?>/m.test(text.source))
    const unlessBrew = own.obsidian || own.hasDirectives ? own : shared
    const dialect = own.brew ? {...shared, curly} : unlessBrew
    const {frontMatter, report} = text
    const settingsYaml =
      frontMatter && dialect.obsidian ? settingsInProperties(frontMatter, report, warned) : frontMatter
    const isNote = dialect.obsidian && !dialect.brew && !own.hasDirectives
    return {...text, dialect, settingsYaml, isNote, report: dialect.obsidian ? suggestingRoot(report) : report}
  })
}

/** The chapters in our own syntax, each with a `report` that leads back to the lines that were typed. */
export async function translateChapters(texts: ChapterText[], book: BookSoFar): Promise<ChapterText[]> {
  const keepsEdition = book.settings.values.stat_blocks === undefined
  const translated = texts.some(isForeign) ? await translateAll(texts, book, keepsEdition) : texts
  const readsQuoted = book.everyCreature || translated.some(({source}) => /\bbase\s{0,3}[=:]/i.test(source))
  return translated.map((text) => remap(text, markStatBlocks(text.source, keepsEdition, readsQuoted)))
}

function isForeign({dialect}: ChapterText): boolean {
  return dialect.brew || dialect.obsidian
}

async function translateAll(texts: ChapterText[], book: BookSoFar, keepsEdition: boolean): Promise<ChapterText[]> {
  const {translate, withInherited} = await import('../../dialects/translate.js')
  const hasCreature = await creatureFinder(texts, book.library)
  const findFile = fileFinder(
    texts.map(({file}) => file),
    book.folder
  )
  const findIcon = iconFinder(book.host)
  const linkedBlocks = new Set(texts.flatMap(({source}) => source.toLowerCase().match(/(?<=#\^)[a-z\d-]+/g) ?? []))
  const done = new Set<string>()

  return texts.map((text) => {
    if (!isForeign(text)) return text
    const {file, source, report, frontMatter, settingsYaml, dialect} = text
    const surroundings = {
      dialect,
      reflow: book.settings.values.reflow,
      keepsEdition,
      name: path.parse(file).name,
      needsTitle: book.isChapters,
      isNote: text.isNote,
      linkedBlocks,
      report,
      done,
      hasCreature,
      findIcon,
      findFile: (name: string) => findFile(name, file)
    }
    const result = tryOrReport(report, 1, () => translate(source, surroundings, frontMatter))
    if (!result) return {...text, source: ''}

    const added = Object.entries(result.settings).filter(([key]) => !Object.hasOwn(book.settings.values, key))
    const yaml = added.length > 0 ? stringify(Object.fromEntries(added), {lineWidth: 0}) : ''
    if (yaml) book.settings.add(yaml, file, report, 'front-matter')
    const header = [settingsYaml?.trim(), yaml.trim()].filter(Boolean).join('\n')
    const translation = () => (header && `---\n${header}\n---\n\n`) + withInherited(result, book.library)
    return {...remap(text, result), translation}
  })
}

function remap(text: ChapterText, mapped: Mapped | undefined): ChapterText {
  if (!mapped) return text
  const {origins, definitions} = mapped
  const report: Report = (problem, column) =>
    text.report({...problem, line: problem.line && (origins[problem.line - 1] ?? origins.at(-1))}, column)
  const definitionAt = (line: number) => definitions[line - 1] ?? text.definitionAt?.(origins[line - 1] ?? 0)
  const typedLines = origins.map((line) => text.origins?.[line - 1] ?? line)
  return {...text, source: mapped.text, origins: typedLines, report, definitionAt}
}

// The book's own creatures are not defined yet, so their names are read from its text, as from a bestiary.
async function creatureFinder(texts: ChapterText[], library: Library): Promise<(name: string) => boolean> {
  const {readBestiary} = await import('../../formats/read-bestiary.js')
  let names: Set<string> | undefined
  return (wanted) => {
    const has = (name: string) => names?.has(nameKey(name)) || library.catalogues.has('creatures', name)
    if (library.bestiary.has(wanted) || has(wanted)) return true
    if (names) return false
    const directives = texts.flatMap(({source}) => [...source.matchAll(/^:{2,9}creature\[([^\]\n]{1,100})/gm)])
    names = new Set(directives.map(([, name = '']) => nameKey(name)))
    const definitions = texts.flatMap(
      ({source, frontMatter = '', file}) => readBestiary(`---\n${frontMatter}\n---\n${source}`, file).definitions
    )
    // A base may stand further down than what builds on it.
    for (let round = 0; round < limits.nesting; round++) {
      for (const {name, base, changes} of definitions) {
        if (hasFigures(changes) || (base && has(base))) names.add(nameKey(name))
      }
    }
    return names.has(nameKey(wanted))
  }
}

function iconFinder(host: Host): (name: string) => string | undefined {
  let icons: Map<string, string> | undefined
  return (name) => {
    icons ??= new Map(JSON.parse(bundledText(host, 'fonts/icons.json')))
    return icons.get(name)
  }
}
