import {existsSync, readdirSync, statSync} from 'node:fs'
import path from 'node:path'

/** The files in a folder and below it, by relative name, in natural order: `2-ford.md` before `10-keep.md`. */
export function findFiles(folder: string, pattern: RegExp, prefix = '', skipped = /^[._]|^node_modules$/): string[] {
  const {compare} = new Intl.Collator('en', {numeric: true})
  const stem = (name: string) => name.replace(/\.[a-z]+$/i, '')
  return readdirSync(folder, {withFileTypes: true})
    .filter(({name}) => !skipped.test(name))
    .sort((left, right) => compare(stem(left.name), stem(right.name)) || compare(right.name, left.name))
    .flatMap((entry) => {
      if (entry.isDirectory())
        return findFiles(path.join(folder, entry.name), pattern, `${prefix}${entry.name}/`, skipped)
      return pattern.test(entry.name) ? prefix + entry.name : []
    })
}

export function isFolder(file: string): boolean {
  return existsSync(file) && statSync(file).isDirectory()
}
