import path from 'node:path'
import type {Book} from '../book/book.js'
import {loadBookFrom} from '../book/load.js'
import type {ReadOptions} from '../book/read.js'
import {type HostOptions, nodeHost} from './host.js'

export interface BookOptions extends ReadOptions, HostOptions {}

/** Reads and assembles a Markdown file or a folder of chapters on the disk. It needs no browser. */
export async function loadBook(bookPath: string, options: BookOptions = {}): Promise<Book> {
  const book = await loadBookFrom(nodeHost(options), bookPath, options)
  // Watchers compare these with paths in the system's own form.
  book.files = book.files.map((file) => path.normalize(file))
  return book
}
