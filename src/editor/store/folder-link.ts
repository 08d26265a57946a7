import {type Changes, isSame, rivalPath} from '../files/content.js'
import {listFolder, readFile, removeFile, writeFile} from '../files/folder.js'
import {Signal} from '../signal.js'
import type {FolderRecord} from './database.js'
import type {StoredBook} from './stored-book.js'

/** Keeps a book and its folder on disk the same. Where both have changed a file, both texts are kept. */
export class FolderLink {
  /** Why the folder is not up to date. A browser asks for permission again on each visit. */
  trouble?: {needsPermission: boolean; message: string}
  readonly synced = new Signal()

  constructor(private readonly book: StoredBook) {}

  /** Starts to keep the book in this folder. */
  join(handle: FileSystemDirectoryHandle): Promise<void> {
    this.book.note({folder: {handle, agreed: new Map()}})
    return this.sync()
  }

  leave(): void {
    this.trouble = undefined
    this.book.note({folder: undefined})
  }

  /** Must follow a click or a key. */
  async askPermission(): Promise<void> {
    await this.book.record.folder?.handle.requestPermission({mode: 'readwrite'})
    return this.sync()
  }

  /** Tabs take turns, or each would take the other's writing for a change on disk. */
  async sync(): Promise<void> {
    const {book} = this
    if (!book.record.folder) return
    await navigator.locks.request(`musterbook ${book.record.id}`, async () => {
      await book.refresh([])
      const {folder} = book.record
      this.trouble = folder && (await this.tryToSync(folder))
      await book.save()
    })
    this.synced.send()
  }

  private async tryToSync(folder: FolderRecord): Promise<FolderLink['trouble']> {
    const {name} = folder.handle
    try {
      if ((await folder.handle.queryPermission({mode: 'readwrite'})) !== 'granted') {
        return {
          needsPermission: true,
          message: `The browser needs your permission to go on saving to the folder \`${name}\`.`
        }
      }
      await this.syncFiles(folder)
      return undefined
    } catch (error) {
      return {needsPermission: false, message: `Not saved to the folder \`${name}\`. ${(error as Error).message}`}
    }
  }

  private async syncFiles({handle, agreed: before}: FolderRecord): Promise<void> {
    const {book} = this
    const paths = new Set([...before.keys(), ...book.files.keys()])
    await book.refresh([...paths].filter((path) => before.get(path)?.stamp !== book.stamps.get(path)))
    // A copy, so that the store never holds an agreement before it holds the files that it speaks of.
    const folder = {handle, agreed: new Map(before)}
    try {
      const onDisk = await listFolder(handle)
      await this.takeFromDisk(folder, onDisk)
      const {changed} = book.record
      await this.giveToDisk(folder, onDisk)
      if (book.record.copied < changed) book.note({copied: changed})
    } finally {
      const isNew =
        folder.agreed.size !== before.size || [...folder.agreed].some(([path, each]) => each !== before.get(path))
      if (isNew && book.record.folder) book.note({folder})
    }
  }

  private async takeFromDisk({agreed}: FolderRecord, onDisk: Map<string, File>): Promise<void> {
    const {book} = this
    const paths = [...new Set([...onDisk.keys(), ...agreed.keys()])]
    const touched = paths.filter((path) => diskStamp(onDisk.get(path)) !== agreed.get(path)?.diskStamp)
    const found: Changes = new Map()
    for (const path of touched) {
      const file = onDisk.get(path)
      found.set(path, file && (await readFile(file)))
    }

    // Nothing below waits, so no key can come between looking at a text and replacing it.
    const changes: Changes = new Map()
    const rivals: string[] = []
    for (const [path, theirs] of found) {
      const ours = book.files.get(path)
      const isChangedHere = ours !== undefined && book.stamps.get(path) !== agreed.get(path)?.stamp
      if (!isChangedHere) changes.set(path, theirs)
      else if (theirs !== undefined && !isSame(ours, theirs)) {
        const rival = rivalPath(path, 'from disk', [...book.files.keys(), ...paths])
        changes.set(rival, theirs)
        rivals.push(rival)
      }
    }
    book.change(changes)
    for (const [path, theirs] of found) {
      const stamp = isSame(theirs, book.files.get(path)) ? book.stamps.get(path) : undefined
      agree(agreed, path, stamp, onDisk.get(path))
    }
    for (const rival of rivals) book.clashed.send(rival)
  }

  private async giveToDisk({handle, agreed}: FolderRecord, onDisk: Map<string, File>): Promise<void> {
    const {files, stamps} = this.book
    const gone = [...onDisk.keys()].filter((path) => !files.has(path))
    // Removal comes first, since `Ford.md` and `ford.md` are one file on Windows and macOS.
    for (const path of gone) {
      await removeFile(handle, path)
      agreed.delete(path)
    }
    for (const [path, content] of files) {
      const stamp = stamps.get(path)
      if (stamp !== agreed.get(path)?.stamp) agree(agreed, path, stamp, await writeFile(handle, path, content))
    }
  }
}

function agree(agreed: FolderRecord['agreed'], path: string, stamp: string | undefined, file: File | undefined): void {
  if (file) agreed.set(path, {stamp, diskStamp: diskStamp(file)})
  else agreed.delete(path)
}

function diskStamp(file: File | undefined): string | undefined {
  return file && `${file.lastModified} ${file.size}`
}
