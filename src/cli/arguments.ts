import {existsSync, readdirSync} from 'node:fs'
import path from 'node:path'
import {isFolder} from '../book/source/find-files.js'
import {didYouMean} from '../diagnostics/suggest.js'
import {diskFiles} from '../node/disk-files.js'
import {bundledTheme, unknownTheme} from '../settings/theme-names.js'
import {UsageError} from './failure.js'

/** Refuses books, folders and themes that are not there, before any work starts. */
export function checkArguments(paths: string[], {root, theme}: {root?: string; theme?: string}): void {
  for (const bookPath of paths) {
    if (existsSync(bookPath)) continue
    const folder = path.dirname(bookPath)
    const fix = isFolder(diskFiles, folder) ? didYouMean(path.basename(bookPath), readdirSync(folder)) : ''
    throw new UsageError(
      `There is no file or folder \`${bookPath}\`.${fix || ' Name a Markdown file or a folder of chapters.'}`
    )
  }
  if (root && !isFolder(diskFiles, root)) throw new UsageError(`\`--root ${root}\` is not a folder.`)
  if (!theme || bundledTheme(theme)) return
  if (!existsSync(theme) || isFolder(diskFiles, theme)) throw new UsageError(unknownTheme(theme).message)
}
