import * as path from 'pathe'
import type {Files} from '../host.js'

export const markdownFile = /\.(?:md|markdown)$/i

/** The files in a folder and below it, by relative name, in natural order. */
export function findFiles(files: Files, folder: string, pattern: RegExp, skipped = /^[._]|^node_modules$/): string[] {
  const compare = naturalOrder()
  const stem = (name: string) => name.replace(/\.[a-z]+$/i, '')
  return files
    .list(folder)
    .filter(({name}) => !skipped.test(name))
    .sort((left, right) => compare(stem(left.name), stem(right.name)) || compare(right.name, left.name))
    .flatMap(({name, isFolder}) => {
      if (isFolder) return findFiles(files, `${folder}/${name}`, pattern, skipped).map((each) => `${name}/${each}`)
      return pattern.test(name) ? name : []
    })
}

export function isFolder(files: Files, file: string): boolean {
  return files.stat(file)?.kind === 'folder'
}

/** Where a name leads from a folder. `path.resolve` would lose the `//` that starts a network drive's path. */
export function pathFrom(folder: string, name: string): string {
  return path.join(path.isAbsolute(name) ? '' : folder, name, '.')
}

/** What a book's outputs are called: its folder's name, or its file's without the ending. */
export function bookName(files: Files, bookPath: string): string {
  const {base, name} = path.parse(path.resolve(bookPath))
  return (isFolder(files, bookPath) ? base : name) || 'book'
}

/** `2-ford.md` comes before `10-keep.md`. A collator is slow to start, so it is made only when needed. */
export function naturalOrder(): (one: string, other: string) => number {
  return new Intl.Collator('en', {numeric: true}).compare
}
