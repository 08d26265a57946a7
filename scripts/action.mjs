// The GitHub Action's build step. Its inputs arrive in the environment, and never pass through a shell.
import {spawnSync} from 'node:child_process'
import {randomUUID} from 'node:crypto'
import {appendFileSync, existsSync} from 'node:fs'
import path from 'node:path'
import {fileURLToPath} from 'node:url'
import {bookName} from '../dist/lib/book/source/find-files.js'
import {diskFiles} from '../dist/lib/node/disk-files.js'
import {formatEndings} from '../dist/lib/node/formats.js'

const input = (name) => process.env[`INPUT_${name.toUpperCase().replace('-', '_')}`]?.trim() ?? ''
const listed = (name, separator, usual) => (input(name) || usual).split(separator).flatMap((part) => part.trim() || [])
const options = (...names) => names.flatMap((name) => (input(name) ? `--${name}=${input(name)}` : []))
const books = listed('path', '\n', 'content')
const formats = listed('format', ',', 'html,pdf').map((format) => format.toLowerCase())

// Ubuntu 24.04 lets only the system's own Chrome set up its sandbox. GitHub's runners name it in CHROME_BIN.
if (existsSync(process.env.CHROME_BIN ?? '')) process.env.MUSTERBOOK_BROWSER ||= process.env.CHROME_BIN

const {status} = spawnSync(
  process.execPath,
  [
    fileURLToPath(new URL('../dist/lib/command/musterbook.js', import.meta.url)),
    'build',
    '--report=github',
    ...options('out', 'format', 'theme', 'paper', 'root'),
    ...['strict', 'fetch-images'].filter(isOn).map((name) => `--${name}`),
    '--',
    ...books
  ],
  {stdio: 'inherit'}
)
if (status !== 0) process.exit(status ?? 2)

const endings = formats.flatMap((format) => formatEndings[format])
const files = books.flatMap((book) =>
  endings.map((ending) => path.join(input('out') || 'dist', bookName(diskFiles, book) + ending))
)
setOutput('files', files)
for (const type of ['pdf', 'html'])
  setOutput(
    type,
    files.filter((file) => file.endsWith(`.${type}`))
  )

function isOn(name) {
  if (/^(?:true|false|)$/i.test(input(name))) return /^true$/i.test(input(name))
  console.log(`::error::The input \`${name}\` must be true or false.`)
  process.exit(2)
}

function setOutput(name, lines) {
  const end = randomUUID()
  appendFileSync(process.env.GITHUB_OUTPUT, `${name}<<${end}\n${lines.join('\n')}\n${end}\n`)
}
