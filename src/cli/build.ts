import path from 'node:path'
import type {Book} from '../book/book.js'
import {bookName} from '../book/source/find-files.js'
import {counted} from '../diagnostics/words.js'
import {type Browser, startBrowser} from '../node/browser/start.js'
import {diskFiles} from '../node/disk-files.js'
import {type BuildFormat, formatEndings} from '../node/formats.js'
import type {BookOptions} from '../node/load-book.js'
import {tuneEngine} from '../node/tune-engine.js'
import type {Output} from '../node/write-whole.js'
import {checkArguments} from './arguments.js'
import {type DiagnosticFormat, fails, plain, printDiagnostics, say} from './diagnostics.js'
import {exitCodes, explain, UsageError} from './failure.js'
import {writeOutputs} from './output.js'
import {startProgress} from './progress.js'

interface BuildOptions extends BookOptions {
  out: string
  format: BuildFormat[]
  strict?: boolean
  browser?: string
  report: DiagnosticFormat
  watch?: boolean
}

/** What one file holds, and what is said of it. */
interface Edition {
  content: Output['content']
  note?: string
}

export default async function build(paths: string[], options: BuildOptions): Promise<number> {
  checkArguments(paths, options)
  checkNames(paths, options.format)
  if (!options.watch) return buildAll(paths, options)

  const {watchBook} = await import('./watch/watch.js')
  for (const bookPath of paths) {
    await watchBook(bookPath, async (watchFiles) => {
      checkArguments([bookPath], options)
      await buildAll([bookPath], options, watchFiles)
    })
  }
  say('Watching for changes. Press Ctrl-C to stop.')
  return exitCodes.done
}

async function buildAll(paths: string[], options: BuildOptions, onRead?: (files: string[]) => void): Promise<number> {
  let progress = startProgress()
  const onProgress = (message: string) => progress.step(message)
  // The browser starts first and warms up while the book is read. A failure to start waits until a PDF is due.
  const starting = options.format.some((format) => format !== 'html')
    ? startBrowser({executable: options.browser, onProgress}).catch((error: Error) => error)
    : undefined

  let exitCode: number = exitCodes.done
  try {
    for (const bookPath of paths) {
      progress.step(`Reading ${bookPath}`)
      const {code, report} = await buildBook(bookPath, options, starting, onProgress, onRead).finally(progress.stop)
      report()
      exitCode = Math.max(exitCode, code)
      progress = startProgress()
    }
  } finally {
    progress.stop()
    const browser = await starting
    if (!(browser instanceof Error)) browser?.close()
  }
  return exitCode
}

async function buildBook(
  bookPath: string,
  options: BuildOptions,
  starting: Promise<Browser | Error> | undefined,
  onProgress: (message: string) => void,
  onRead?: (files: string[]) => void
): Promise<{code: number; report(): void}> {
  const {loadBook} = await import('../build.js')
  // Only now, as Node's own modules load more slowly once a flag has changed.
  if (starting) tuneEngine()
  performance.mark('start')
  const book = await loadBook(bookPath, {...options, onProgress})
  performance.mark('read')
  onRead?.(book.files)
  const browser = fails(book.diagnostics, options.strict) ? undefined : await starting

  const made: (Edition & Output)[] = []
  for (const format of new Set(options.format)) {
    if (fails(book.diagnostics, options.strict)) break
    const editions = await make(format, book, browser instanceof Error ? undefined : browser, onProgress)
    for (const [index, edition] of editions.entries()) {
      made.push({...edition, file: path.join(options.out, book.name + formatEndings[format][index])})
    }
  }
  const failed = fails(book.diagnostics, options.strict)
  const outputs = failed ? [] : made
  writeOutputs(outputs, book.files)
  performance.mark('finish')

  const unlessFailed = browser instanceof Error ? exitCodes.cannotRun : exitCodes.done
  return {
    code: failed ? exitCodes.bookHasErrors : unlessFailed,
    report() {
      printDiagnostics(book.diagnostics, options.report)
      if (failed) say(`Nothing was written for ${plain(bookPath)}.`)
      for (const {file, note = ''} of outputs) say(`Wrote ${plain(file)}${note && ` (${note})`}`)
      if (browser instanceof Error) say(`musterbook: No PDF was written. ${explain(browser)}`)
    }
  }
}

/** The files of one format, in the order of its endings. */
async function make(
  format: BuildFormat,
  book: Book,
  browser: Browser | undefined,
  onProgress: (message: string) => void
): Promise<Edition[]> {
  if (format === 'html') {
    const {webEditionInPieces} = await import('../book/editions.js')
    return [{content: webEditionInPieces(book)}]
  }
  if (!browser) return []
  const {pdfEdition, printEdition} = await import('../build.js')
  if (format === 'pdf') {
    const pdf = await pdfEdition(book, browser, onProgress)
    return pdf ? [{content: pdf.bytes, note: counted(pdf.pages, 'page')}] : []
  }
  const print = await printEdition(book, browser, onProgress)
  if (!print) return []
  return [
    {content: print.interior.bytes, note: counted(print.interior.pages, 'page')},
    {content: print.cover.bytes, note: `a spine of ${(print.spine / 72).toFixed(3)} in`}
  ]
}

// Some file systems ignore case, so names that differ only by it clash too.
function checkNames(paths: string[], formats: BuildFormat[]): void {
  const endings = new Set(formats.flatMap((format) => formatEndings[format]))
  const taken = new Map<string, string>()
  for (const bookPath of paths) {
    for (const ending of endings) {
      const name = bookName(diskFiles, bookPath) + ending
      const key = name.normalize('NFC').toLowerCase()
      const other = taken.get(key)
      if (other) {
        throw new UsageError(
          `\`${other}\` and \`${bookPath}\` would both be written as \`${name}\`. Rename one, or build them apart.`
        )
      }
      taken.set(key, bookPath)
    }
  }
}
