import {spawnSync} from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {beforeAll, expect, test} from 'vitest'
import {parse} from 'yaml'
import {folderWith} from '../support/files.js'

const action = parse(readFileSync('action.yml', 'utf8'))

const copy = mkdtempSync(path.join(tmpdir(), 'mb-test-'))

// With its compiled code newer than its sources, the install step has nothing to do, and cannot disturb other tests.
beforeAll(() => {
  for (const name of ['src', 'themes', 'starter', 'content']) mkdirSync(path.join(copy, name))
  for (const name of ['package.json', 'scripts', 'dist/lib']) cpSync(name, path.join(copy, name), {recursive: true})
  writeFileSync(path.join(copy, 'dist/lib/command/musterbook.js'), '\n', {flag: 'a'})
  symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'))
  return () => rmSync(copy, {recursive: true})
})

/** Runs the action's steps as a runner would. */
function runAction(files, inputs) {
  const cwd = folderWith(files)
  const outputFile = path.join(folderWith({output: ''}), 'output')
  const runner = {...process.env, GITHUB_ACTION_PATH: copy, GITHUB_WORKSPACE: cwd, GITHUB_OUTPUT: outputFile}
  let log = ''
  for (const step of action.runs.steps) {
    const given = Object.entries(step.env ?? {}).map(([key, value]) => {
      const [, name] = /inputs\.(\S+)/.exec(value)
      return [key, inputs[name] ?? action.inputs[name].default ?? '']
    })
    const env = {...runner, ...Object.fromEntries(given)}
    const {status, stdout} = spawnSync(step.shell, ['-eo', 'pipefail', '-c', step.run], {cwd, env, encoding: 'utf8'})
    log += stdout
    if (status !== 0) return {status, log, cwd}
  }
  const written = [...readFileSync(outputFile, 'utf8').matchAll(/^(\w+)<<(.+)\n([\s\S]*?)\n\2$/gm)]
  const outputs = Object.entries(action.outputs).map(([name, {value}]) => [
    name,
    written.find(([, key]) => value.includes(`steps.build.outputs.${key} `))[3]
  ])
  return {status: 0, log, cwd, outputs: Object.fromEntries(outputs)}
}

test('it outputs both files for print', () => {
  const {outputs, cwd} = runAction({'one.md': '# One'}, {path: 'one.md', format: 'print'})
  expect(outputs.files).toBe('dist/one-interior.pdf\ndist/one-cover.pdf')
  expect(readdirSync(path.join(cwd, 'dist'))).toEqual(['one-cover.pdf', 'one-interior.pdf'])
})

test('no expression stands in a script', () => {
  expect(action.runs.steps.filter(({run}) => run.includes('${{'))).toEqual([])
})

test('it builds each book and outputs the paths, whatever their names hold', () => {
  const odd = '-é $(touch ran); "x"'
  const files = {'one/1.md': '# One', [`${odd}.md`]: '# Two'}
  const {status, outputs, cwd} = runAction(files, {path: `one\n\n  ${odd}.md\n`, out: 'my out', paper: 'a5'})
  expect(status).toBe(0)
  expect(outputs.pdf).toBe(`my out/one.pdf\nmy out/${odd}.pdf`)
  expect(outputs.files.split('\n').filter((file) => existsSync(path.join(cwd, file)))).toHaveLength(4)
  expect(readFileSync(path.join(cwd, outputs.html.split('\n')[0]), 'utf8')).toContain(
    '<html lang="en" class="mb-web" data-paper="a5"'
  )
  expect(readdirSync(cwd)).not.toContain('ran')
})

test('it annotates a warning, and fails on one only under `strict`', () => {
  const files = {'content/1.md': '# One\n\n![Map](absent.png)'}
  const annotation = expect.stringContaining('::warning file=content/1.md,line=3,')
  expect(runAction(files, {format: 'html'})).toMatchObject({status: 0, log: annotation, outputs: {pdf: ''}})
  expect(runAction(files, {format: 'html', strict: 'true'})).toMatchObject({status: 1, log: annotation})
  expect(runAction(files, {strict: 'yes'})).toMatchObject({status: 2, log: expect.stringContaining('true or false')})
})
