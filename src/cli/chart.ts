import {once} from 'node:events'
import path from 'node:path'
import {type Manuscript, readBook} from '../book/read.js'
import {chartOf} from '../charts/chart.js'
import {type ChartFormat, type ChartType, chartFormats} from '../charts/types.js'
import {writeChart} from '../charts/write-chart.js'
import {hasErrors} from '../diagnostics/diagnostic.js'
import {nameList} from '../input/values.js'
import {startBrowser} from '../node/browser/start.js'
import {nodeHost} from '../node/host.js'
import type {BookOptions} from '../node/load-book.js'
import {checkArguments} from './arguments.js'
import {plain, printDiagnostics, say} from './diagnostics.js'
import {exitCodes, UsageError} from './failure.js'
import {writeOutputs} from './output.js'

interface ChartOptions extends BookOptions {
  effects?: string
  units?: string
  type: ChartType
  format?: ChartFormat
  out?: string
  browser?: string
}

export default async function chart(bookPath: string, options: ChartOptions): Promise<number> {
  checkArguments([bookPath], options)
  const format = formatOf(options)
  const manuscript = await readBook(nodeHost(options), bookPath, options)
  const {reporter} = manuscript
  const result = hasErrors(reporter.diagnostics) ? undefined : await render(manuscript, format, options)
  printDiagnostics(reporter.diagnostics)
  if (!result || hasErrors(reporter.diagnostics)) return exitCodes.bookHasErrors

  if (options.out === undefined && !(result instanceof Uint8Array)) {
    for (const piece of result) if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
  } else {
    const file = options.out ?? path.join('dist', `${manuscript.name}-chart.pdf`)
    writeOutputs([{file, content: result}], manuscript.folder.files)
    say(`Wrote ${plain(file)}`)
  }
  return exitCodes.done
}

function formatOf({format, out}: ChartOptions): ChartFormat {
  const ending = chartFormats.find((each) => out?.toLowerCase().endsWith(`.${each}`))
  if (format && ending && format !== ending)
    throw new UsageError(`\`--format ${format}\` does not suit \`--out ${out}\`. Change one, or leave the format out.`)
  if (!format && !ending && path.extname(out ?? ''))
    throw new UsageError(
      `\`--out ${out}\` names no format. End it in one of ${chartFormats.join(', ')}, or give \`--format\`.`
    )
  return format ?? ending ?? 'csv'
}

async function render(
  manuscript: Manuscript,
  format: ChartFormat,
  options: ChartOptions
): Promise<Iterable<string> | Uint8Array | undefined> {
  const {library} = manuscript
  const listed = (list?: string) => (list === undefined ? undefined : nameList.parse(list))
  const units = library.selectUnits(
    options.units && library.units.has(options.units) ? [options.units] : listed(options.units)
  )
  const effects = options.type === 'duel' ? [] : library.requireEffects(listed(options.effects))
  const chart = chartOf(library, units, effects)
  const {notice} = library.catalogues
  if (format === 'csv' || format === 'json' || format === 'md') {
    return writeChart(format, options.type, chart, notice, options.effects ? undefined : library.unitEffects)
  }

  const {screenBook, screenSvg} = await import('../book/screen.js')
  if (format === 'svg') return [await screenSvg(manuscript, options.type, chart)]
  const {pdfEdition, webEdition} = await import('../build.js')
  const book = await screenBook(manuscript, options.type, chart)
  if (format === 'html') return [webEdition(book)]
  const browser = await startBrowser({executable: options.browser})
  return (await pdfEdition(book, browser).finally(browser.close))?.bytes
}
