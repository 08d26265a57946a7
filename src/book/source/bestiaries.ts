import * as path from 'pathe'
import type {Library} from '../../catalogue/library.js'
import {type Problem, ProblemError} from '../../diagnostics/problem.js'
import {toCreature} from '../../formats/bestiary.js'
import type {BookFolder} from './folder.js'
import {type Reporter, tryOrReport} from './reporter.js'
import type {BookSettings} from './settings.js'

/** The real paths of the files that `bestiary` names, by themselves or by their folder. */
export function findBestiaries(folder: BookFolder, settings: BookSettings): string[] {
  const files = settings.filesOf('bestiary').flatMap(({name, file, report, line}) => {
    const found = tryOrReport(report, line, () => {
      const named = folder.resolve(name, path.dirname(file))
      return (
        folder.filesIn(named, /\.(?:md|markdown|txt|ya?ml|json)$/i, (problem) => report({...problem, line})) ?? named
      )
    })
    return found ?? []
  })
  return [...new Set(files)]
}

export async function loadBestiaries(
  files: string[],
  library: Library,
  readText: (file: string) => string,
  reporter: Reporter
): Promise<void> {
  if (files.length === 0) return
  const {readBestiary, Shelf} = await import('../../formats/read-bestiary.js')
  const shelf = new Shelf()
  for (const file of files) {
    const report = reporter.for(file)
    const {definitions = [], problems = []} =
      tryOrReport(report, 1, () => readBestiary(readText(file), file, shelf)) ?? {}
    for (const problem of problems) report(problem)
    for (const definition of definitions) {
      const {name, line} = definition
      const tell = ({rule, message}: Problem) => {
        if (rule !== 'unusable-creature') return report({rule, message, line})
        // The file may be another's, and right as it stands, so the error belongs to the line that uses the creature.
        throw new ProblemError(rule, `Cannot make \`${name}\` (${reporter.nameOf(file)}, line ${line}). ${message}`)
      }
      library.bestiary.add(definition, name, tell, () => toCreature(definition, library, tell))
    }
  }
}
