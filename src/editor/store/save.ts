import {type Content, isSame, rivalPath} from '../files/content.js'
import {type BookRecord, type FileRecord, under, type Writing, write} from './database.js'
import {keepVersion, moveVersions} from './versions.js'

/** One file's way from what this tab last saw in the store to what it holds now. */
export interface Edit {
  path: string
  /** Absent for a file that is gone. */
  file?: {content: Content; stamp: string}
  /** The stamp that this tab last saw in the store. */
  seen?: string
  /** Not typed, but put in the place of the old text at one stroke. */
  isSudden: boolean
  movedTo?: string
}

/**
 * Stores edits, and the parts of the book's record that this tab has changed. Where another tab wrote first, its
 * text moves to a file of its own. Those files are returned. If the book is not in the store, because it is new or
 * the browser's data has been cleared, `everything` is stored.
 */
export function saveEdits(
  record: BookRecord,
  patch: Partial<BookRecord>,
  edits: Edit[],
  everything: Edit[]
): Promise<FileRecord[]> {
  return write(async (writing) => {
    const books = writing.objectStore('books')
    const stored = await books.get(record.id)
    await books.put({...(stored ?? record), ...patch})
    const rivals: FileRecord[] = []
    for (const edit of stored ? edits : everything) {
      const rival = await saveEdit(writing, record.id, edit)
      if (rival) rivals.push(rival)
    }
    return rivals
  })
}

export function newStamp(): string {
  // `randomUUID` is missing on a host that has no HTTPS.
  return crypto.getRandomValues(new Uint32Array(3)).join('-')
}

async function saveEdit(writing: Writing, book: string, edit: Edit): Promise<FileRecord | undefined> {
  const {path, file, seen, isSudden, movedTo} = edit
  const files = writing.objectStore('files')
  const stored = await files.get([book, path])
  if (file) await files.put({book, path, ...file})
  else await files.delete([book, path])
  if (!stored || isSame(stored.content, file?.content)) return undefined

  if (movedTo) await moveVersions(writing, book, path, movedTo)
  else await keepVersion(writing, stored, file?.content, isSudden)
  if (stored.stamp === seen) return undefined

  const paths = (await files.getAllKeys(under(book))).map(([, each]) => each)
  const rival = {...stored, path: rivalPath(path, 'other tab', paths)}
  await files.put(rival)
  return rival
}
