import {lstatSync, readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'
import {generatedFile, packageFile} from '../node/package-file.js'
import {writeWhole} from '../node/write-whole.js'
import {settingsFileNames} from '../settings/file-names.js'
import {plain, say} from './diagnostics.js'
import {exitCodes, UsageError} from './failure.js'

const workflowName = path.join('.github', 'workflows', 'book.yml')
const placeholder = 'OWNER/musterbook@main'

export default function init(folder: string, {action}: {action?: string}): number {
  if (action !== undefined && !/^\w[\w-]{0,100}\/[\w.-]{1,100}@[\w./+-]{1,200}$/.test(action)) {
    throw new UsageError(`Unexpected \`--action ${action}\`, expected OWNER/REPO@REF, such as \`${placeholder}\`.`)
  }
  const read = (file: string) => readFileSync(file, 'utf8')
  const isTaken = (name: string) => lstatSync(path.join(folder, name), {throwIfNoEntry: false}) !== undefined
  const book = readdirSync(packageFile('starter', 'book')).map((name) => ({
    name,
    content: read(packageFile('starter', 'book', name))
  }))
  const clash = [...book.map(({name}) => name), ...settingsFileNames].find(isTaken)
  if (clash) {
    throw new UsageError(`\`${path.join(folder, clash)}\` already exists, so nothing was written. Name a new folder.`)
  }

  const workflow = read(packageFile('starter', 'workflow.yml'))
  // A repository may well have these already, and keeps its own.
  const extras = [
    {name: workflowName, content: workflow.replace(placeholder, action ?? placeholder)},
    {name: '.gitignore', content: 'dist/\n'},
    {name: '.musterbook.schema.json', content: read(generatedFile('schema.json'))}
  ]
  const kept = extras.filter(({name}) => isTaken(name))
  const files = [...book, ...extras].filter((file) => !kept.includes(file))
  writeWhole(files.map(({name, content}) => ({file: path.join(folder, name), content})))

  const shown = (name: string) => plain(path.join(folder, name))
  const typed = /^[\p{L}\d./\\:_-]+$/u.test(folder) ? folder : `"${plain(folder)}"`
  const line = workflow.split('\n').findIndex((text) => text.includes(placeholder)) + 1
  const report = [
    ...files.map(({name}) => `Wrote ${shown(name)}`),
    ...kept.map(({name}) => `Kept your ${shown(name)}`),
    `\nSee the book as you write:  musterbook serve ${typed} --open`,
    `Make the PDF:               musterbook build ${typed}`
  ]
  if (!action && files.some(({name}) => name === workflowName)) {
    report.push(
      `\nTo have GitHub build it too, edit line ${line} of ${shown(workflowName)}:`,
      `replace ${placeholder} with the address of Musterbook’s repository.`
    )
  }
  say(report.join('\n'))
  return exitCodes.done
}
