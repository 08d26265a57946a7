import * as path from 'pathe'
import {type Problem, ProblemError} from '../../diagnostics/problem.js'
import {isSettingsFile, settingsFileAmong, settingsFileNames} from '../../settings/file-names.js'
import {markdownFile, pathFrom} from './find-files.js'
import type {BookFolder} from './folder.js'
import {type Reporter, tryOrReport} from './reporter.js'
import type {BookSettings} from './settings.js'

// Homebrewery saves a book as `.txt`, but so are notes and fonts' licences saved.
const otherText = /^[^._].*\.(?:txt|mdx|mdown|mkd)$/i
// `README` and `README.de` describe a repository, and are chapters only if they are listed or there is nothing else.
const repositoryName = /^(?:readme|licen[cs]e|changelog|contributing|notice)(?:\.[a-z]{2}(?:-[a-z]{2})?)?$/i
// `LICENSE-CC-BY-4.0`, but not `License to Kill`.
const namedLicence = /^LICEN[CS]E[-_.][A-Z\d.-]+$/

/** The name of a folder's `musterbook.yaml`, in any letter case. */
export function findSettingsFile(folder: BookFolder, reporter: Reporter): string | undefined {
  for (const name of settingsFileNames) folder.files.add(path.join(folder.home, name))
  const found = namesIn(folder).filter(isSettingsFile)
  const chosen = settingsFileAmong(found)
  for (const name of found.filter((each) => each !== chosen)) {
    const message = `The settings are read from \`${chosen}\`, so this file is ignored. Keep one of them.`
    reporter.for(path.join(folder.home, name))({rule: 'setting-conflict', message})
  }
  return chosen
}

/** The real paths of a folder's chapters: those that its settings list, or else all, in natural order. */
export function findChapters(
  folder: BookFolder,
  settings: BookSettings,
  reporter: Reporter,
  bestiaries: string[]
): string[] {
  const pathOf = (name: string) => path.join(folder.home, name)
  const listed = settings.filesOf('chapters')
  const leaveOut = (problem: Problem, link: string) => listed.length === 0 && reporter.for(link)(problem)
  const realPathOf = (name: string) => folder.storage.realPath(pathOf(name)) ?? pathOf(name)
  const found = folder
    .search(folder.home, markdownFile, leaveOut)
    .filter((name) => !bestiaries.includes(realPathOf(name)))
  const likely = found.filter((name) => !isAboutRepository(name))
  if (listed.length === 0) {
    for (const name of namesIn(folder).filter((each) => !bestiaries.includes(pathOf(each)))) {
      const message = whyLeftOut(name)
      if (message) reporter.for(pathOf(name))({rule: 'chapter-unlisted', message})
    }
    const names = likely.length > 0 ? likely : found
    const resolve = (name: string) => tryOrReport(reporter.for(pathOf(name)), 1, () => folder.resolve(name)) ?? []
    return [...new Set(names.flatMap(resolve))]
  }

  const chapters = listed.flatMap(({name, report, line}) => {
    const warn = (problem: Problem) => report({...problem, line})
    return tryOrReport(report, line, () => filesNamed(name, folder, warn)) ?? []
  })
  const unlisted = likely.filter((name) => !chapters.includes(realPathOf(name)))
  if (unlisted.length > 0 && chapters.length >= listed.length) {
    const message = `Not in \`chapters\`, and so not in the book: ${unlisted.slice(0, 10).join(', ')}. List each, or start its name with \`_\`.`
    listed[0]?.report({rule: 'chapter-unlisted', message, line: listed[0].line})
  }
  return [...new Set(chapters)]
}

function namesIn(folder: BookFolder): string[] {
  return folder.storage.list(folder.home).map(({name}) => name)
}

function isAboutRepository(file: string): boolean {
  const {name} = path.parse(file)
  return repositoryName.test(name) || namedLicence.test(name)
}

function whyLeftOut(name: string): string | undefined {
  if (/^musterbook\.ya?ml\.txt$/i.test(name)) return 'These settings are not read. Take `.txt` off the end of the name.'
  if (!otherText.test(name) || isAboutRepository(name)) return undefined
  return 'This file is not in the book. End its name in `.md` to include it, or start its name with `_`.'
}

function filesNamed(name: string, folder: BookFolder, warn: (problem: Problem) => void): string[] {
  const bare = !folder.storage.stat(pathFrom(folder.home, name)) && !path.extname(name)
  const file = folder.resolve(bare ? `${name}.md` : name)
  const inside = folder.filesIn(file, markdownFile, warn)
  if (inside) return inside
  if (markdownFile.test(file) || /\.txt$/i.test(file)) return [file]
  throw new ProblemError('file-refused', `Refused \`${name}\` as a chapter: expected a \`.md\` or \`.txt\` file.`)
}
