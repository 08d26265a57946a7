import path from 'node:path'
import {isFolder} from './source/find-files.js'

/** What a book's outputs are called: its folder's name, or its file's without the ending. */
export function bookName(bookPath: string): string {
  const {base, name} = path.parse(path.resolve(bookPath))
  return (isFolder(bookPath) ? base : name) || 'book'
}
