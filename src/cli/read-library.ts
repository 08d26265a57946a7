import {readBook} from '../book/read.js'
import type {Library} from '../catalogue/library.js'
import {nodeHost} from '../node/host.js'
import {checkArguments} from './arguments.js'
import {fails, printDiagnostics} from './diagnostics.js'

/** All that a book names, or nothing where it has errors. Its diagnostics are printed. */
export async function readLibrary(bookPath: string, root: string | undefined): Promise<Library | undefined> {
  checkArguments([bookPath], {root})
  const isBestiary = /\.(?:json|ya?ml)$/i.test(bookPath)
  const {library, reporter} = await readBook(nodeHost(), bookPath, {root, everyCreature: true, isBestiary})
  printDiagnostics(reporter.diagnostics)
  return fails(reporter.diagnostics) ? undefined : library
}
