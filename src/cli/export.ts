import {readBook} from '../book/read.js'
import {type ExportFormat, exportStatBlocks} from '../formats/export.js'
import {nodeHost} from '../node/host.js'
import {checkArguments} from './arguments.js'
import {fails, plain, printDiagnostics} from './diagnostics.js'
import {exitCodes} from './failure.js'
import {writeOutputs} from './output.js'

interface ExportOptions {
  format: ExportFormat
  out?: string
  root?: string
}

export default async function exportBook(bookPath: string, options: ExportOptions): Promise<number> {
  checkArguments([bookPath], options)
  const {library, reporter, folder} = await readBook(nodeHost(), bookPath, {...options, everyCreature: true})
  printDiagnostics(reporter.diagnostics)
  if (fails(reporter.diagnostics)) return exitCodes.bookHasErrors

  const items = library.statBlocks()
  const notice = items.length > 0 ? library.catalogues.notice : undefined
  const content = exportStatBlocks(items, options.format, library.edition, notice)
  if (items.length === 0) process.stderr.write(`${plain(bookPath)} has no creatures or units.\n`)
  if (options.out) {
    writeOutputs([{file: options.out, content}], folder.files)
    process.stderr.write(`Wrote ${plain(options.out)}\n`)
  } else {
    process.stdout.write(content)
  }
  return exitCodes.done
}
