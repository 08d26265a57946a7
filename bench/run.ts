// npm run bench -- [--only peers,interfaces,targets] [--chapters 1,14,56] [--rounds 5] [--seed N] [--generator SCRIPT]
import {execFileSync} from 'node:child_process'
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {cpus, tmpdir} from 'node:os'
import path from 'node:path'
import {parseArgs} from 'node:util'
import {getDocumentProxy} from 'unpdf'
import {installedBrowsers} from '../src/node/browser/find.js'
import {syntheticBook} from './book.js'
import {command, compare, type Job, peakMemory} from './measure.js'
import {peerJobs} from './peers.js'
import {timePreview} from './preview.js'

const {values} = parseArgs({
  options: {
    only: {type: 'string', default: 'peers,interfaces,targets'},
    chapters: {type: 'string', default: '1,14,56'},
    rounds: {type: 'string', default: '5'},
    seed: {type: 'string', default: '1'},
    /** A script that prints a book, called as `SCRIPT CHAPTERS --seed N [--plain]`. */
    generator: {type: 'string'}
  }
})
const rounds = Number(values.rounds)
const folder = mkdtempSync(path.join(tmpdir(), 'musterbook-bench-'))
const browser = process.env.MUSTERBOOK_BROWSER ?? installedBrowsers().next().value
const build = (...words: string[]): Job => [
  command,
  'build',
  ...words,
  '--no-cache',
  '--out',
  path.join(folder, 'ours')
]
const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`)
const header = (...cells: string[]) => console.log(`\n| ${cells.join(' | ')} |\n${'|---'.repeat(cells.length)}|`)
const seconds = (time = Number.NaN) => `${time.toFixed(2)} s`
const times = (ratio: number) => `${ratio.toFixed(2)}×`

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${String(execFileSync(browser, ['--version'])).trim()}`
)
try {
  if (values.only.includes('peers')) await againstPeers()
  if (values.only.includes('interfaces')) await interfaces()
  if (values.only.includes('targets')) await targets()
} finally {
  rmSync(folder, {recursive: true})
}

async function againstPeers(): Promise<void> {
  const stages = []
  header('Chapters', 'Pages', 'Musterbook', 'md-to-pdf', 'pagedjs-cli')
  for (const chapters of values.chapters.split(',').map(Number)) {
    const book = makeBook(chapters, true)
    const jobs = {ours: build(book, '--format', 'pdf'), ...(await peerJobs(book, browser))}
    const {ours, ...peers} = await compare(jobs, rounds)
    const memory = []
    for (const job of Object.values(jobs)) memory.push(await peakMemory(job))
    const others = Object.values(peers).map(
      (peer, index) => `${seconds(peer.seconds)} (${times(peer.seconds / ours.seconds)}), ${memory[index + 1]} MB`
    )
    row(chapters, await pagesOf(book), `${seconds(ours.seconds)}, ${memory[0]} MB`, ...others)
    stages.push({chapters, marks: ours.marks})
  }
  header('Chapters', ...Object.keys(stages[0]?.marks ?? {}))
  for (const {chapters, marks} of stages)
    row(chapters, ...Object.values(marks).map((end, index, ends) => seconds(end - (ends[index - 1] ?? 0))))
}

async function interfaces(): Promise<void> {
  const jobsFor = (book: string): Record<string, Job> => ({
    '`build --format html`': build(book, '--format', 'html'),
    '`build`': build(book),
    '`build --theme modern`': build(book, '--theme', 'modern'),
    '`build --theme ink`': build(book, '--theme', 'ink'),
    '`build` of the book and the sample': build(book, 'content'),
    '`check`': [command, 'check', book],
    '`chart --format csv --effects all`': [command, 'chart', book, '--format', 'csv', '--effects', 'all'],
    '`chart --format pdf`': [command, 'chart', book, '--format', 'pdf', '--out', path.join(folder, 'chart.pdf')],
    '`import`': [command, 'import', book, '--out', path.join(folder, 'imported'), '--force'],
    '`export --format json`': [command, 'export', book, '--format', 'json']
  })
  const [small, large] = [
    await compare(jobsFor(makeBook(1, false)), rounds),
    await compare(jobsFor(makeBook(14, false)), rounds)
  ]
  header('Command', '10 units', '140 units')
  for (const name of Object.keys(small)) row(name, seconds(small[name]?.seconds), seconds(large[name]?.seconds))
}

async function targets(): Promise<void> {
  header('Measure', 'Ours', 'Against', 'Ratio')
  const compared = (measure: string, ours: number, other: number, name: string, unit = seconds) =>
    row(measure, unit(ours), `${unit(other)} (${name})`, times(ours / other))

  const book = makeBook(14, true)
  const {peer} = await compare({peer: (await peerJobs(book, browser))['md-to-pdf']}, rounds)
  compared('Save to updated page, 14 chapters', await timePreview(book, rounds), peer.seconds, 'md-to-pdf')
  compared('The same, with computed units', await timePreview(makeBook(14, false), rounds), peer.seconds, 'md-to-pdf')

  const plugin = (task: string) => ['bench/plugin.mjs', task, path.join(folder, 'printed.md')]
  await compare({print: plugin('print')}, 1)
  const {expand, parse} = await compare({expand: plugin('expand'), parse: plugin('parse')}, Math.min(rounds, 3))
  compared('Expanding 1,000 units', expand.marks.work, parse.marks.work, 'remark’s parse')

  const {unit, empty} = await compare({unit: [command, 'unit', 'guard'], empty: ['-e', '']}, 4 * rounds)
  compared(
    '`musterbook unit guard`',
    unit.seconds,
    empty.seconds,
    'empty Node',
    (time) => `${Math.round(1000 * time)} ms`
  )

  const [usual, long] = [book, makeBook(140, true)].map((each) => build(each, '--format', 'pdf'))
  const timings = await compare({usual, long}, Math.min(rounds, 3))
  const [usualPages, longPages] = [await pagesOf(book), await pagesOf(makeBook(140, true))]
  const perPage = (name: string) => (value: number) => `${value.toFixed(1)} ${name}`
  compared(
    `Time a page, 140 chapters (${longPages} pages)`,
    (1000 * timings.long.seconds) / longPages,
    (1000 * timings.usual.seconds) / usualPages,
    '14 chapters',
    perPage('ms')
  )
  compared(
    'Memory a page, 140 chapters',
    (await peakMemory(long)) / longPages,
    (await peakMemory(usual)) / usualPages,
    '14 chapters',
    perPage('MB')
  )
}

function makeBook(chapters: number, plain: boolean): string {
  const file = path.join(folder, `${plain ? 'plain' : 'units'}-${chapters}.md`)
  const words = [String(chapters), '--seed', values.seed, ...(plain ? ['--plain'] : [])]
  const text = values.generator
    ? execFileSync(process.execPath, [values.generator, ...words], {maxBuffer: 1e9})
    : syntheticBook(chapters, Number(values.seed), plain)
  writeFileSync(file, text)
  return file
}

async function pagesOf(book: string): Promise<number> {
  const pdf = path.join(folder, 'ours', `${path.basename(book, '.md')}.pdf`)
  return (await getDocumentProxy(new Uint8Array(readFileSync(pdf)))).numPages
}
