// Installs the last commit in each way that the docs give, outside the checkout, and uses it there.
import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import {pluginExample} from '../examples.js'
import {clone, folderWith, pack, run} from './scratch.js'

const examples = Object.fromEntries(['pipeline.js', 'rules.js', 'book.js'].map((name) => [name, pluginExample(name)]))
const hostPackages = ['unified', 'remark-parse', 'remark-directive', 'remark-gfm', 'remark-rehype', 'rehype-stringify']
const tarball = pack()

for (const [name, source] of Object.entries({tarball, git: `git+${pathToFileURL(clone('repository'))}`})) {
  const project = folderWith(`project from ${name}`, {
    'package.json': '{"type": "module"}',
    ...examples,
    ...Object.fromEntries(Object.entries(examples).map(([file, code]) => [file.replace('.js', '.ts'), code]))
  })
  run(project, 'npm', 'install', source, ...hostPackages, 'typescript', '@types/node@20')
  useCommand(project, path.join(project, 'node_modules/.bin/musterbook'))
  // Twenty guards of 2d8 + 2, and fifty under a fireball.
  assert.match(run(project, 'node', 'pipeline.js'), /Town Watch.*220 \(40d8 \+ 40\)/s)
  assert.match(run(project, 'node', 'rules.js'), /^550 240$/m)
  run(project, 'node', 'book.js')
  assertPdf(path.join(project, 'my-book.pdf'))
  const strict = ['--strict', '--noEmit', '--module', 'nodenext', '--types', 'node', '--skipLibCheck', 'false']
  run(project, 'node_modules/.bin/tsc', ...strict, 'pipeline.ts', 'rules.ts', 'book.ts')
}

for (const [name, source] of Object.entries({tarball, clone: '.'})) {
  const prefix = folderWith(`global from ${name}`)
  run(source === '.' ? clone('clone') : prefix, 'npm', 'install', '--global', '--prefix', prefix, source)
  useCommand(prefix, path.join(prefix, 'bin/musterbook'))
}
console.log('The package works.')

function useCommand(folder: string, musterbook: string): void {
  run(folder, musterbook, 'init', 'my-book')
  run(folder, musterbook, 'build', 'my-book', '--strict')
  assertPdf(path.join(folder, 'dist/my-book.pdf'))
}

function assertPdf(file: string): void {
  assert.match(readFileSync(file, 'latin1'), /^%PDF-.*%%EOF\s*$/s)
}
