import {spawnSync} from 'node:child_process'
import {mkdirSync, mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {writeWhole} from '../../src/node/write-whole.js'

const scratch = mkdtempSync(path.join(tmpdir(), 'musterbook-check-'))
process.on('exit', (code) => {
  if (code === 0 && !process.argv.includes('--keep')) rmSync(scratch, {recursive: true})
  else console.log(`The files are in ${scratch}`)
})

/** A new folder outside the checkout. */
export function folderWith(name: string, files: Record<string, string> = {}): string {
  const folder = path.join(scratch, name)
  mkdirSync(folder)
  writeWhole(Object.entries(files).map(([file, content]) => ({file: path.join(folder, file), content})))
  return folder
}

/** Runs a program without the checkout's own tools, which `npm run` puts on the path. It throws if that fails. */
export function run(cwd: string, program: string, ...words: string[]): string {
  console.log(`${path.basename(cwd)}$ ${path.basename(program)} ${words.join(' ')}`)
  const PATH = process.env.PATH?.split(path.delimiter).filter((folder) => !folder.includes('node_modules'))
  const env = {...process.env, PATH: PATH?.join(path.delimiter), ASTRO_TELEMETRY_DISABLED: '1'}
  const {status, stdout, stderr, error} = spawnSync(program, words, {cwd, env, encoding: 'utf8'})
  if (status !== 0) throw error ?? new Error(`That failed:\n${stdout}${stderr}`)
  return stdout
}

/** A fresh clone of the last commit, with nothing installed. */
export function clone(name: string): string {
  const folder = folderWith(name)
  run(folder, 'git', 'clone', '--quiet', process.cwd(), '.')
  return folder
}

export function pack(): string {
  const folder = clone('packed')
  return path.join(folder, run(folder, 'npm', 'pack').trim().split('\n').at(-1) ?? '')
}
