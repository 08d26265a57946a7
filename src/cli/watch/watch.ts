import {type FSWatcher, realpathSync, watch} from 'node:fs'
import path from 'node:path'
import {explain} from '../failure.js'
import {changedSince, type Survey, survey} from './survey.js'

/** An editor saves in several steps. This many milliseconds of quiet end a save. */
const quiet = 6
/** Shared drives and some containers give no notice of a change, so the files are also looked at this often. */
const interval = 1000

/**
 * Runs `rebuild` now and after each change to the book, never twice at once. It passes on the files that the book
 * asked for. The result asks for another run.
 *
 * The system's notices are lost when a folder is replaced, and repeated for one save. So they only prompt a look at
 * the files, and it is a difference from the last look that counts.
 */
export async function watchBook(
  bookPath: string,
  rebuild: (watchFiles: (files: string[]) => void) => Promise<void>
): Promise<() => void> {
  const book = path.resolve(bookPath)
  const wanted = new Set([book, realpathSync(book)])
  const watchers = new Map<string, FSWatcher | undefined>()
  let built = ''
  let timer: NodeJS.Timeout | undefined
  let isRunning = false

  function schedule(): void {
    clearTimeout(timer)
    timer = setTimeout(run, quiet)
  }

  async function run(): Promise<void> {
    if (isRunning) return
    isRunning = true
    for (let state = look(); state !== built; state = look()) {
      built = state
      await pass().catch((error) => process.stderr.write(`musterbook: ${explain(error)}\n`))
    }
    isRunning = false
  }

  async function pass(): Promise<void> {
    const started = Date.now()
    const added: string[] = []
    await rebuild((files) => {
      for (const file of files) if (!wanted.has(file)) added.push(file)
    })
    if (added.length === 0) return
    const isCurrent = look() === built
    for (const file of added) wanted.add(file)
    // The last look did not take these in, so only their times can tell whether they changed while they were read.
    const state = look()
    if (isCurrent && !added.some((file) => changedSince(file, started))) built = state
  }

  function look(): string {
    const {state, folders} = survey(wanted)
    watchOnly(folders)
    return state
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
    built = ''
    run()
  }
}
