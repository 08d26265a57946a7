import type {Diagnostic} from '../diagnostics/diagnostic.js'
import {loadBook} from '../node/load-book.js'
import {checkArguments} from './arguments.js'
import {type DiagnosticFormat, fails, printDiagnostics, say} from './diagnostics.js'
import {exitCodes} from './failure.js'

export default async function check(
  paths: string[],
  options: {format: DiagnosticFormat; strict?: boolean; root?: string}
): Promise<number> {
  checkArguments(paths, options)
  let diagnostics: Diagnostic[] = []
  for (const bookPath of paths) diagnostics = diagnostics.concat((await loadBook(bookPath, options)).diagnostics)
  printDiagnostics(diagnostics, options.format)
  if (diagnostics.length === 0 && options.format === 'text') say('No problems found.')
  return fails(diagnostics, options.strict) ? exitCodes.bookHasErrors : exitCodes.done
}
