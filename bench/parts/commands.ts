import {readFileSync} from 'node:fs'
import {exporters} from '../../src/formats/export.js'
import {command, compare, type Job} from '../measure.js'
import {build, fewRounds, inFolder, makeBook, write} from '../setting.js'
import {header, row, seconds} from '../table.js'

/** Each command, on a small input and a large one. */
export async function commands(): Promise<void> {
  const small = await compare(jobsFor(makeBook(1, false), ['5 guard', 'ogre']), fewRounds)
  const large = await compare(jobsFor(makeBook(14, false), ['60 guard, 4 knight, mage', '40 orc, 6 ogre']), fewRounds)
  header('Command', 'Small', 'Large')
  for (const name of Object.keys(small)) row(name, seconds(small[name]?.seconds), seconds(large[name]?.seconds))
}

function jobsFor(book: string, sides: string[]): Record<string, Job> {
  const withCards = write('cards.md', `${readFileSync(book, 'utf8')}\n\n::cards\n`)
  const exports = Object.keys(exporters).map((format) => [
    `\`export --format ${format}\``,
    [command, 'export', book, '--format', format, '--out', inFolder(`export-${format}`)]
  ])
  return {
    '`build --format html`': build(book, '--format', 'html'),
    '`build`': build(book),
    '`build --theme modern`': build(book, '--theme', 'modern'),
    '`build --theme ink`': build(book, '--theme', 'ink'),
    '`build --format print`': build(book, '--format', 'print'),
    '`build` with a card for each unit': build(withCards),
    '`build` of the book and the sample': build(book, 'content'),
    '`check`': [command, 'check', book],
    '`rate`': [command, 'rate', book],
    '`battle`': [command, 'battle', ...sides],
    '`chart --format csv --effects all`': [command, 'chart', book, '--format', 'csv', '--effects', 'all'],
    '`chart --format pdf`': [command, 'chart', book, '--format', 'pdf', '--out', inFolder('chart.pdf')],
    '`import`': [command, 'import', book, '--out', inFolder('imported'), '--force'],
    ...Object.fromEntries(exports)
  }
}
