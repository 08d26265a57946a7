import path from 'node:path'
import {stringify} from 'yaml'
import {srdCreatures} from '../../bestiary/srd.js'
import type {Report} from '../../diagnostics/diagnostic.js'
import {limits} from '../../diagnostics/limits.js'
import {nameKey} from '../../diagnostics/name-key.js'
import {diagnosticRules} from '../../diagnostics/rule-ids.js'
import {hasFigures, markStatBlocks} from '../../dialects/creatures.js'
import type {Mapped} from '../../dialects/lines.js'
import {findDialect} from '../../dialects/signs.js'
import type {Library} from '../../remark/library.js'
import {findFiles} from './find-files.js'
import {attempt} from './reporter.js'
import type {BookSettings} from './settings.js'

/** A chapter before it is parsed. */
export interface ChapterText {
  file: string
  source: string
  report: Report
  frontMatter?: string
  /** The whole file as Musterbook source, where it was typed in a dialect. */
  translation?: string
}

interface BookSoFar {
  home: string
  isChapters: boolean
  settings: BookSettings
  library: Library
}

/** The chapters in our own syntax, each with a `report` that leads back to the lines that were typed. */
export async function translateChapters(texts: ChapterText[], book: BookSoFar): Promise<ChapterText[]> {
  const keepsEdition = book.settings.values.stat_blocks === undefined
  const signs = texts.map(({source}) => findDialect(source))
  const translated = signs.some(({brew, obsidian}) => brew || obsidian) ? await translateAll(texts, signs, book) : texts
  return translated.map((text) => remap(text, markStatBlocks(text.source, keepsEdition)))
}

/** An Obsidian note's properties are its vault's own, so one that is no setting of ours must not stop the book. */
export function frontMatterReport(report: Report, source: string): Report {
  return (problem) => {
    // Fantasy Statblocks has this key, which is no slip for `stat_blocks`.
    if (problem.message.startsWith('Unknown key `statblock`') && findDialect(source).obsidian) return
    const isExcused = diagnosticRules[problem.rule][0] === 'error' && findDialect(source).obsidian
    report(isExcused ? {...problem, rule: 'no-equivalent', message: `${problem.message} It is ignored.`} : problem)
  }
}

async function translateAll(texts: ChapterText[], signs: ReturnType<typeof findDialect>[], book: BookSoFar) {
  const {translate} = await import('../../dialects/translate.js')
  const {reflow, stat_blocks} = book.settings.values
  const shared = {
    brew: signs.some(({brew}) => brew),
    curly: signs.some(({curly}) => curly),
    obsidian: signs.some(({obsidian}) => obsidian)
  }
  const hasCreature = await creatureFinder(texts, book.library)
  const findFile = fileFinder(texts, book.home)
  const done = new Set<string>()

  return texts.map((text, index) => {
    const {file, source, report, frontMatter} = text
    const own = signs[index]
    // A chapter with no sign of its own is in its siblings' dialect, unless it is plainly in ours.
    const dialect = own?.brew ? {...own, obsidian: shared.obsidian} : own?.obsidian || own?.hasDirectives ? own : shared
    if (!dialect.brew && !dialect.obsidian) return text
    const needsTitle = book.isChapters && !dialect.brew && !own?.hasDirectives && !/^#\s/m.test(source)
    const surroundings = {
      dialect,
      reflow,
      keepsEdition: stat_blocks === undefined,
      name: path.parse(file).name,
      needsTitle,
      report,
      done,
      hasCreature,
      findFile: (name: string) => findFile(name, file)
    }
    const result = attempt(report, 1, () => translate(source, surroundings, frontMatter))
    if (!result) return {...text, source: ''}

    const added = Object.entries(result.settings).filter(([key]) => !Object.hasOwn(book.settings.values, key))
    const yaml = added.length > 0 ? stringify(Object.fromEntries(added), {lineWidth: 0}) : ''
    if (yaml) book.settings.add(yaml, file, report, 'front-matter')
    const header = [frontMatter?.trim(), yaml.trim()].filter(Boolean).join('\n')
    return {...remap(text, result), translation: (header && `---\n${header}\n---\n\n`) + result.text}
  })
}

function remap(text: ChapterText, mapped: Mapped | undefined): ChapterText {
  if (!mapped) return text
  const {origins} = mapped
  const report: Report = (problem, column) =>
    text.report({...problem, line: problem.line && (origins[problem.line - 1] ?? origins.at(-1))}, column)
  return {...text, source: mapped.text, report}
}

// The book's own creatures are not defined yet, so their names are read from its text, as from a bestiary.
async function creatureFinder(texts: ChapterText[], library: Library): Promise<(name: string) => boolean> {
  const {readBestiary} = await import('../../bestiary/read-bestiary.js')
  let names: Set<string> | undefined
  return (wanted) => {
    if (library.bestiary.has(wanted)) return true
    if (names) return names.has(nameKey(wanted))
    const directives = texts.flatMap(({source}) => [...source.matchAll(/^:{2,9}creature\[([^\]\n]{1,100})/gm)])
    names = new Set([...srdCreatures().map(({name}) => name), ...directives.map(([, name = '']) => name)].map(nameKey))
    const definitions = texts.flatMap(
      ({source, frontMatter = '', file}) => readBestiary(`---\n${frontMatter}\n---\n${source}`, file).definitions
    )
    // A base may stand further down than what builds on it.
    for (let round = 0; round < limits.nesting; round++) {
      for (const {name, base, changes} of definitions) {
        if (hasFigures(changes) || (base && names.has(nameKey(base)))) names.add(nameKey(name))
      }
    }
    return names.has(nameKey(wanted))
  }
}

// Obsidian finds a file by its name, in whichever folder it lies.
function fileFinder(texts: ChapterText[], home: string): (name: string, from: string) => string | undefined {
  const baseOf = (name: string) => path.basename(name).normalize('NFC').toLowerCase()
  const index = (files: string[]) => new Map(files.toReversed().map((file) => [baseOf(file), file]))
  const chapters = index(texts.map(({file}) => file))
  let images: Map<string, string> | undefined
  return (name, from) => {
    if (!name.endsWith('.md')) {
      images ??= index(
        findFiles(home, /\.(?:png|jpe?g|gif|webp|avif|svg)$/i, '', /^\.|^node_modules$/).map((each) =>
          path.join(home, each)
        )
      )
    }
    const found = (name.endsWith('.md') ? chapters : images)?.get(baseOf(name))
    return found && path.relative(path.dirname(from), found).replaceAll(path.sep, '/')
  }
}
