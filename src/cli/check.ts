import type {Diagnostic} from '../diagnostics/diagnostic.js'
import {loadBook} from '../node/load-book.js'
import {checkArguments} from './arguments.js'
import {type DiagnosticFormat, fails, printDiagnostics} from './diagnostics.js'
import {exitCodes} from './failure.js'

export default async function check(
  paths: string[],
  options: {format: DiagnosticFormat; strict?: boolean; root?: string}
): Promise<number> {
  checkArguments(paths, options)
  let diagnostics: Diagnostic[] = []
  for (const bookPath of paths) diagnostics = diagnostics.concat((await loadBook(bookPath, options)).diagnostics)
  printDiagnostics(diagnostics, options.format)
  if (diagnostics.length === 0 && options.format === 'text') process.stderr.write('No problems found.\n')
  return fails(diagnostics, options.strict) ? exitCodes.bookHasErrors : exitCodes.done
}
