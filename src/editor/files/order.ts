import {findFiles, markdownFile, naturalOrder} from '../../book/source/find-files.js'
import {memoryFiles} from '../../book/source/memory-files.js'
import type {BookFiles} from './content.js'

export const compareNames = naturalOrder()

/** In the order of their names, as a book finds them. */
export function markdownFiles(files: BookFiles): string[] {
  const names = memoryFiles(Object.fromEntries([...files.keys()].map((path) => [`/book/${path}`, ''])))
  return findFiles(names, '/book', markdownFile)
}

/** A file or a folder whose name starts with `_` is out of the book. */
export function isSetAside(path: string): boolean {
  return /(?:^|\/)_/.test(path)
}
