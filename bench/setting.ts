// What every part of the benchmark shares: its options, a folder to work in, and books.
import {execFileSync} from 'node:child_process'
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {parseArgs} from 'node:util'
import {getDocumentProxy} from 'unpdf'
import {installedBrowsers} from '../src/node/browser/find.js'
import {syntheticBook} from './book.js'
import {command, type Job} from './measure.js'

export const {values: options} = parseArgs({
  options: {
    only: {type: 'string'},
    chapters: {type: 'string', default: '1,14,56'},
    rounds: {type: 'string', default: '5'},
    seed: {type: 'string', default: '1'},
    /** A script that prints a book, called as `SCRIPT CHAPTERS --seed N [--plain]`. */
    generator: {type: 'string'}
  }
})
export const rounds = Number(options.rounds)
/** For what takes several seconds. */
export const fewRounds = Math.min(rounds, 3)
export const browser: string = process.env.MUSTERBOOK_BROWSER ?? installedBrowsers().next().value

const folder = mkdtempSync(path.join(tmpdir(), 'musterbook-bench-'))
process.once('exit', () => rmSync(folder, {recursive: true}))

export const inFolder = (name: string) => path.join(folder, name)
export const build = (...words: string[]): Job => [command, 'build', ...words, '--no-cache', '--out', inFolder('ours')]

export function write(name: string, content: string | Uint8Array): string {
  writeFileSync(inFolder(name), content)
  return inFolder(name)
}

/** With `plain` its stat blocks are ordinary Markdown, which every tool can read. */
export function makeBook(chapters: number, plain: boolean): string {
  const words = [String(chapters), '--seed', options.seed, ...(plain ? ['--plain'] : [])]
  const text = options.generator
    ? execFileSync(process.execPath, [options.generator, ...words], {maxBuffer: 1e9})
    : syntheticBook(chapters, Number(options.seed), plain)
  return write(`${plain ? 'plain' : 'units'}-${chapters}.md`, text)
}

/** Of its last build. */
export async function pagesOf(book: string): Promise<number> {
  const pdf = inFolder(`ours/${path.basename(book, '.md')}.pdf`)
  return (await getDocumentProxy(new Uint8Array(readFileSync(pdf)))).numPages
}
