import {readdirSync, type Stats, statSync} from 'node:fs'
import path from 'node:path'
import {tolerant} from '../tolerant.js'

/** A book's files at one moment. */
export interface Survey {
  /** For each file, something that differs whenever the book may. */
  stamps: Map<string, string>
  /** Those in which a change would matter, each under a key that tells it from a later folder of the same name. */
  folders: Map<string, string>
}

/** What a folder may gain that changes its book: a chapter, the settings, a bestiary or a picture. */
const bookFile = /\.(?:md|markdown|txt|ya?ml|json|png|jpe?g|webp|gif|avif|svg)$/i
/** File times are set from a coarser clock than ours. In milliseconds. */
const clockTick = 20

/** Looks at the files that a book asked for, whether or not they exist, and through any that are folders. */
export function survey(wanted: Set<string>): Survey {
  const stamps = new Map<string, string>()
  const folders = new Set<string>()
  const searched = new Set<string>()

  function search(folder: string): void {
    if (searched.has(folder)) return
    searched.add(folder)
    folders.add(folder)
    for (const entry of tolerant(() => readdirSync(folder, {withFileTypes: true})) ?? []) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
      const file = path.join(folder, entry.name)
      if (entry.isDirectory()) search(file)
      else if (bookFile.test(entry.name) && !wanted.has(file)) stamps.set(file, 'unread')
    }
  }

  for (const file of wanted) {
    const stats = statOf(file)
    if (stats?.isDirectory()) {
      search(file)
      continue
    }
    stamps.set(file, `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`)
    // A watch on the file itself would not outlive an editor that saves by renaming.
    folders.add(nearestFolder(file))
  }
  return {stamps, folders: new Map([...folders].map((folder) => [identityOf(folder), folder]))}
}

export function changedSince(file: string, time: number): boolean {
  const stats = statOf(file)
  return Boolean(stats?.isFile() && stats.ctimeMs > time - clockTick)
}

function nearestFolder(file: string): string {
  const folder = path.dirname(file)
  return folder === file || statOf(folder)?.isDirectory() ? folder : nearestFolder(folder)
}

// A new folder often gets the number of the one that was just removed.
function identityOf(folder: string): string {
  const stats = statOf(folder)
  return `${folder} ${stats?.ino} ${stats?.birthtimeMs}`
}

function statOf(file: string): Stats | undefined {
  return tolerant(() => statSync(file, {throwIfNoEntry: false}))
}
