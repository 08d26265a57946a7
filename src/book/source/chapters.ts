import * as path from 'pathe'
import {ProblemError} from '../../diagnostics/problem.js'
import {findFiles, pathFrom} from './find-files.js'
import type {BookFolder} from './folder.js'
import {type Reporter, tryOrReport} from './reporter.js'
import type {BookSettings} from './settings.js'

const markdown = /\.(?:md|markdown)$/i
// These describe a repository, and are chapters only if the settings list them or there is nothing else.
const aboutRepository = /^(?:readme|licen[cs]e|changelog|contributing|notice)\b/i

export function findSettingsFile(folder: BookFolder): string | undefined {
  const names = ['musterbook.yaml', 'musterbook.yml']
  for (const name of names) folder.files.add(path.join(folder.home, name))
  return names.find((name) => folder.storage.stat(path.join(folder.home, name)))
}

/** The real paths of a folder's chapters: those that its settings list, or else all, in natural order. */
export function findChapters(
  folder: BookFolder,
  settings: BookSettings,
  reporter: Reporter,
  bestiaries: string[]
): string[] {
  const found = findFiles(folder.storage, folder.home, markdown).filter(
    (name) => !bestiaries.includes(path.join(folder.home, name))
  )
  const likely = found.filter((name) => !aboutRepository.test(path.basename(name)))
  const listed = settings.filesOf('chapters')
  if (listed.length === 0) {
    // Homebrewery saves a book as `.txt`, but so are notes and fonts' licences saved.
    const names = folder.storage.list(folder.home).map(({name}) => name)
    const texts = names.filter((name) => /^[^._].*\.txt$/i.test(name) && !aboutRepository.test(name))
    for (const file of texts.map((name) => path.join(folder.home, name)).filter((each) => !bestiaries.includes(each))) {
      const message = 'This file is not in the book. End its name in `.md` to include it, or start its name with `_`.'
      reporter.for(file)({rule: 'chapter-unlisted', message})
    }
    return (likely.length > 0 ? likely : found).flatMap(
      (name) => tryOrReport(reporter.for(path.join(folder.home, name)), 1, () => folder.resolve(name)) ?? []
    )
  }

  const chapters = listed.flatMap(
    ({name, report, line}) => tryOrReport(report, line, () => filesNamed(name, folder)) ?? []
  )
  const unlisted = likely.filter((name) => !chapters.includes(path.join(folder.home, name)))
  if (unlisted.length > 0 && chapters.length >= listed.length) {
    const message = `Not in \`chapters\`, and so not in the book: ${unlisted.slice(0, 10).join(', ')}. List each, or start its name with \`_\`.`
    listed[0]?.report({rule: 'chapter-unlisted', message, line: listed[0].line})
  }
  return [...new Set(chapters)]
}

function filesNamed(name: string, folder: BookFolder): string[] {
  const bare = !folder.storage.stat(pathFrom(folder.home, name)) && !path.extname(name)
  const file = folder.resolve(bare ? `${name}.md` : name)
  const inside = folder.filesIn(file, markdown)
  if (inside) return inside
  if (markdown.test(file) || /\.txt$/i.test(file)) return [file]
  throw new ProblemError('file-refused', `Refused \`${name}\` as a chapter: expected a \`.md\` or \`.txt\` file.`)
}
