import {type FSWatcher, realpathSync, watch} from 'node:fs'
import path from 'node:path'
import {differences} from '../../diagnostics/lists.js'
import {sayFailure} from '../failure.js'
import {changedSince, type Survey, survey} from './survey.js'

/** An editor saves in several steps. This many milliseconds of quiet end a save. */
const quiet = 6
/** Shared drives and some containers give no notice of a change, so the files are also looked at this often. */
const interval = 1000

/**
 * Runs `rebuild` now and after each change to the book, never twice at once. It is told which files changed, and
 * passes on those that the book asked for. Its signal is aborted by a further change, for which it will run again.
 * The result asks for another run, with no files named.
 *
 * The system's notices are lost when a folder is replaced, and repeated for one save. So they only prompt a look at
 * the files, and it is a difference from the last look that counts.
 */
export async function watchBook(
  bookPath: string,
  rebuild: (watchFiles: (files: string[]) => void, changed: string[], overtaken: AbortSignal) => Promise<void>
): Promise<() => void> {
  const book = path.resolve(bookPath)
  const wanted = new Set([book, realpathSync(book)])
  const watchers = new Map<string, FSWatcher | undefined>()
  let built: Survey['stamps'] = new Map()
  let isAsked = true
  let timer: NodeJS.Timeout | undefined
  let running: AbortController | undefined

  function schedule(): void {
    clearTimeout(timer)
    timer = setTimeout(run, quiet)
  }

  async function run(): Promise<void> {
    if (running) {
      if (differences(built, look()).length > 0) running.abort()
      return
    }
    while (true) {
      const stamps = look()
      const changed = isAsked ? [] : differences(built, stamps)
      if (!isAsked && changed.length === 0) break
      built = stamps
      isAsked = false
      running = new AbortController()
      await pass(changed, running.signal).catch(sayFailure)
    }
    running = undefined
  }

  async function pass(changed: string[], overtaken: AbortSignal): Promise<void> {
    const started = Date.now()
    let added: string[] = []
    function watchFiles(files: string[]): void {
      added = files.filter((file) => !wanted.has(file))
    }
    await rebuild(watchFiles, changed, overtaken)
    if (added.length === 0) return
    for (const file of added) wanted.add(file)
    // The last look did not take these in, so only their times can tell whether they changed while they were read.
    for (const [file, stamp] of look()) {
      const isNew = !built.has(file) || added.includes(file)
      if (isNew && !changedSince(file, started)) built.set(file, stamp)
    }
  }

  function look(): Survey['stamps'] {
    const {stamps, folders} = survey(wanted)
    watchOnly(folders)
    return stamps
  }

  function watchOnly(folders: Survey['folders']): void {
    for (const [identity, watcher] of watchers) {
      if (folders.has(identity)) continue
      watcher?.close()
      watchers.delete(identity)
    }
    for (const [identity, folder] of folders) if (!watchers.has(identity)) watchers.set(identity, watchFolder(folder))
  }

  function watchFolder(folder: string): FSWatcher | undefined {
    try {
      return watch(folder, schedule).on('error', schedule)
    } catch {
      // The regular look covers a folder that cannot be watched.
      return undefined
    }
  }

  setInterval(run, interval)
  await run()
  return () => {
    isAsked = true
    run()
  }
}
