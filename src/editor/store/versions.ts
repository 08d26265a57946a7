import type {Content} from '../files/content.js'
import {database, type FileRecord, under, type Version, type Writing} from './database.js'

const minutesBetweenVersions = 5
/** A save that shortens a text by this many characters may be a slip, so what stood before is always kept. */
const largeCut = 200
const recentVersions = 40
const dailyVersions = 60
const day = 24 * 60 * 60 * 1000

/** Keeps what a file held before `next` takes its place: always if `isSudden`, and while typing every few minutes. */
export async function keepVersion(writing: Writing, file: FileRecord, next: Content | undefined, isSudden: boolean) {
  const {book, path, content} = file
  const versions = writing.objectStore('versions')
  const times = (await versions.getAllKeys(under(book, path))).map(([, , time]) => time)
  const latest = times.at(-1) ?? 0
  const isDue = Date.now() - latest > minutesBetweenVersions * 60_000
  const isCut = next === undefined || content.length - next.length >= largeCut
  if (!isSudden && !isDue && !isCut) return

  const time = Math.max(Date.now(), latest + 1)
  await versions.put({book, path, time, content})
  for (const old of outdated([...times, time])) await versions.delete([book, path, old])
}

/** Of a file's versions, oldest first, those to drop. The recent ones stay, and before them the last of each day. */
export function outdated(times: number[]): number[] {
  const older = times.slice(0, -recentVersions)
  const lastOfDay = new Map(older.map((time) => [Math.floor(time / day), time]))
  const kept = new Set([...lastOfDay.values()].slice(-dailyVersions))
  return older.filter((time) => !kept.has(time))
}

/** A file's history follows it to its new name. */
export async function moveVersions(writing: Writing, book: string, from: string, to: string): Promise<void> {
  const versions = writing.objectStore('versions')
  for (const version of await versions.getAll(under(book, from))) await versions.put({...version, path: to})
  await versions.delete(under(book, from))
}

/** Newest first, without their content. */
export async function listVersions(book: string): Promise<Pick<Version, 'path' | 'time'>[]> {
  const keys = await (await database()).getAllKeys('versions', under(book))
  return keys.map(([, path, time]) => ({path, time})).sort((left, right) => right.time - left.time)
}

export async function readVersion(book: string, path: string, time: number): Promise<Content | undefined> {
  return (await (await database()).get('versions', [book, path, time]))?.content
}
