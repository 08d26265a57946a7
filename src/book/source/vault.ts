import * as path from 'pathe'
import type {Report} from '../../diagnostics/diagnostic.js'
import {addTo} from '../../diagnostics/lists.js'
import {imageName} from '../../dialects/signs.js'
import {findFiles} from './find-files.js'
import type {BookFolder} from './folder.js'

/**
 * Finds a note or a picture as Obsidian does: by its name or the end of its path, in whichever folder it lies, and the
 * nearest of several. Gives the way to it from the note that asks.
 */
export function fileFinder(notes: string[], folder: BookFolder): (name: string, from: string) => string | undefined {
  const chapters = byName(notes)
  let images: Map<string, string[]> | undefined
  return (name, from) => {
    const isNote = name.endsWith('.md')
    if (!isNote) images ??= byName(imagesIn(folder))
    const namesakes = (isNote ? chapters : images)?.get(keyOf(path.basename(name))) ?? []
    const ending = keyOf(`/${name.replace(/^[./]*\//, '')}`)
    const exact = namesakes.filter((file) => keyOf(file).endsWith(ending))
    const ways = (exact.length > 0 ? exact : namesakes).map((file) => path.relative(path.dirname(from), file))
    return (
      ways.find((way) => way === name) ?? ways.sort((one, other) => one.split('/').length - other.split('/').length)[0]
    )
  }
}

/** A note's pictures often lie elsewhere in its vault, beyond the folder that is built. */
export function suggestingRoot(report: Report): Report {
  return (problem, column) => {
    const isMissing = problem.rule === 'asset-unavailable' && problem.message.includes('Cannot find')
    const hint = isMissing ? ' If it lies elsewhere in a vault, name the vault’s folder with `--root DIR`.' : ''
    report({...problem, message: problem.message + hint}, column)
  }
}

function imagesIn({storage, roots}: BookFolder): string[] {
  const folders = new Set(roots.flatMap((root) => storage.realPath(root) ?? []))
  return [...folders].flatMap((root) =>
    findFiles(storage, root, imageName, /^\.|^node_modules$/).map((name) => path.join(root, name))
  )
}

function byName(files: string[]): Map<string, string[]> {
  const found = new Map<string, string[]>()
  for (const file of files) addTo(found, keyOf(path.basename(file)), file)
  return found
}

function keyOf(name: string): string {
  return name.normalize('NFC').toLowerCase()
}
