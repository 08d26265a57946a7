import {once} from 'node:events'
import {existsSync, realpathSync, type Stats, statSync} from 'node:fs'
import path from 'node:path'
import {type FSWatcher, watch} from 'chokidar'
import type {ReadOptions} from '../book/read.js'
import {explain} from './failure.js'

/** What a folder may gain that changes its book: a chapter, the settings or a bestiary. */
const textFile = /\.(?:md|markdown|txt|ya?ml|json)$/i
/** An editor saves in several steps. This many milliseconds of quiet end a save. */
const quiet = 12

/**
 * Runs `rebuild` now and after each change to the book, never twice at once. It passes on the files that the book
 * asked for. The result asks for another run.
 */
export async function watchBook(
  bookPath: string,
  {root, theme}: ReadOptions,
  rebuild: (watchFiles: (files: string[]) => void) => Promise<void>
): Promise<() => void> {
  const book = path.join(realpathSync(path.dirname(path.resolve(bookPath))), path.basename(path.resolve(bookPath)))
  const wanted = new Set([book, realpathSync(book)])
  // Folders are watched rather than files, which a rename or an atomic save would take away.
  const themeFile = theme && existsSync(theme) ? [realpathSync(theme)] : []
  const roots = [...wanted, ...themeFile].map((file) => path.dirname(file)).concat(root ? realpathSync(root) : [])
  let timer: NodeJS.Timeout | undefined
  let isRunning = false
  let isStale = false

  function schedule(): void {
    clearTimeout(timer)
    timer = setTimeout(run, quiet)
  }

  async function run(): Promise<void> {
    isStale = true
    if (isRunning) return
    isRunning = true
    while (isStale) {
      isStale = false
      await pass().catch(complain)
    }
    isRunning = false
  }

  async function pass(): Promise<void> {
    const started = Date.now()
    let added: string[] = []
    await rebuild((files) => {
      added = files.filter((file) => !wanted.has(file))
    }).catch(complain)
    if (added.length === 0) return
    for (const file of added) wanted.add(file)
    const earlier = watcher
    watcher = await startWatcher(roots, wanted, schedule)
    await earlier.close()
    // Nothing was watching these while the book was read.
    if (added.some((file) => existsSync(file) && statSync(file).ctimeMs > started)) isStale = true
  }

  let watcher = await startWatcher(roots, wanted, schedule)
  await run()
  return run
}

async function startWatcher(roots: string[], wanted: Set<string>, onChange: () => void): Promise<FSWatcher> {
  const leadingThere = new Set([...wanted].flatMap(foldersAbove))

  function matters(file: string, stats?: Stats): boolean {
    if (wanted.has(file) || wanted.has(file.normalize('NFC')) || leadingThere.has(file)) return true
    const isCandidate = !stats?.isFile() || textFile.test(file)
    return isCandidate && !/^\.|^node_modules$/.test(path.basename(file)) && isInsideWanted(file)
  }
  const isInsideWanted = (file: string) => foldersAbove(file).some((folder) => wanted.has(folder))

  const watcher = watch([...new Set(roots)], {
    ignored: (file, stats) => !matters(path.resolve(file), stats),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    atomic: false,
    // Without this, chokidar drops a change that comes within 50 ms of the last.
    awaitWriteFinish: {stabilityThreshold: quiet, pollInterval: quiet / 2}
  })
  // A new folder changes nothing until it holds a file, and may be the build's own output.
  watcher.on('all', (event) => event === 'addDir' || onChange()).on('error', complain)
  await once(watcher, 'ready')
  return watcher
}

function foldersAbove(file: string): string[] {
  const folder = path.dirname(file)
  return folder === file ? [] : [folder, ...foldersAbove(folder)]
}

function complain(error: unknown): void {
  process.stderr.write(`musterbook: ${explain(error)}\n`)
}
