import {type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB} from 'idb'
import type {Content} from '../files/content.js'

/** Raise this with any change to the records below, and add a step to `upgrade` that carries the old ones over. */
const storedForm = 1

export interface BookRecord {
  id: string
  title: string
  /** Times, in milliseconds since 1970. */
  opened: number
  changed: number
  /** When all of it was last written outside the browser. */
  copied: number
  deleted?: number
  openFile?: string
  folder?: FolderRecord
}

/** A folder on disk, and how each file stood when the two sides last agreed. */
export interface FolderRecord {
  handle: FileSystemDirectoryHandle
  agreed: Map<string, {stamp?: string; diskStamp?: string}>
}

export interface FileRecord {
  book: string
  path: string
  content: Content
  /** New at every change, so that a tab can tell whether another has written since it read. */
  stamp: string
}

/** What a file held until `time`. */
export interface Version {
  book: string
  path: string
  time: number
  content: Content
}

interface Schema extends DBSchema {
  books: {key: string; value: BookRecord}
  files: {key: [book: string, path: string]; value: FileRecord}
  versions: {key: [book: string, path: string, time: number]; value: Version}
}

type Database = IDBPDatabase<Schema>
export type Writing = IDBPTransaction<Schema, ['books', 'files', 'versions'], 'readwrite'>

let opening: Promise<Database> | undefined

/** Opens the browser's store when it is first needed, and again after a failure or a closing. */
export function database(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined
    throw error
  })
  return opening
}

/** Runs `work` in one transaction: all of it is stored, or none. */
export async function write<Result>(work: (writing: Writing) => Promise<Result>): Promise<Result> {
  const writing = (await database()).transaction(['books', 'files', 'versions'], 'readwrite')
  const working = work(writing).catch((error) => {
    if (!writing.error) writing.abort()
    throw error
  })
  const [result] = await Promise.all([working, writing.done])
  return result
}

/** Every key that starts with these parts. */
export function under(...parts: string[]): IDBKeyRange {
  // An array sorts after every string and number.
  return IDBKeyRange.bound(parts, [...parts, []])
}

/** Why the store failed, for the author. */
export function explainFailure(error: unknown): string {
  const {name} = error as Error
  if (name === 'QuotaExceededError') return 'This browser’s storage is full.'
  if (name === 'VersionError') return 'This browser holds books from a newer editor. Open that one to reach them.'
  return 'This browser refuses to store anything for this page.'
}

async function open(): Promise<Database> {
  const forget = () => {
    opening = undefined
  }
  const opened = await openDB<Schema>('musterbook', storedForm, {
    upgrade(created) {
      created.createObjectStore('books', {keyPath: 'id'})
      created.createObjectStore('files', {keyPath: ['book', 'path']})
      created.createObjectStore('versions', {keyPath: ['book', 'path', 'time']})
    },
    // A newer editor in another tab waits for this one to let go.
    blocking() {
      opened.close()
      forget()
    },
    terminated: forget
  })
  return opened
}
