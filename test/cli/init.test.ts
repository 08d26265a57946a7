import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'
import {Ajv} from 'ajv'
import {expect, test} from 'vitest'
import {parse} from 'yaml'
import {readPdf} from '../support/browser.js'
import {call, musterbook} from '../support/command.js'
import {folderWith} from '../support/files.js'

const read = (...parts) => readFileSync(path.join(...parts), 'utf8')

test('the starter builds under `--strict`, in a folder with spaces and accents', async () => {
  const cwd = folderWith()
  const {code, stderr} = await musterbook(['init', 'Mon été'], {cwd})
  expect([code, stderr]).toEqual([0, expect.stringContaining('musterbook serve "Mon été"')])
  const [, line, file] = /edit line (\d+) of (.*):/.exec(stderr)
  expect(read(cwd, file).split('\n')[line - 1]).toContain('uses: OWNER/musterbook@')

  expect((await musterbook(['build', 'Mon été', '--strict'], {cwd})).code).toBe(0)
  const {text} = await readPdf(readFileSync(path.join(cwd, 'dist', 'Mon été.pdf')))
  // Twenty commoners of 1d8, and thirty guards of 11 hit points.
  expect(text).toMatch(/Hit Points 90 \(20d8\).*Both Sides at a Glance.*Hit Points 330/)
  expect((await musterbook(['check'], {cwd: path.join(cwd, 'Mon été')})).stderr).toBe('No problems found.\n')
})

test('it overwrites nothing', async () => {
  const cwd = folderWith({'repository/.gitignore': 'mine', 'book/musterbook.yaml': 'title: Mine'})
  expect((await call(['init', 'repository'], {cwd})).stderr).toMatch(/Kept your .*\.gitignore/)
  expect(read(cwd, 'repository/.gitignore')).toBe('mine')
  expect((await call(['init', 'book'], {cwd})).code).toBe(2)
  expect(readdirSync(path.join(cwd, 'book'))).toEqual(['musterbook.yaml'])
  expect(read(cwd, 'book/musterbook.yaml')).toBe('title: Mine')
})

test('`--action` fills in the workflow, and takes only an address', async () => {
  const cwd = folderWith()
  expect((await call(['init', 'book', '--action', 'a/b@v1\nrun: x'], {cwd})).code).toBe(2)
  expect((await call(['init', 'book', '--action', 'guild/tools@v1.2'], {cwd})).stderr).not.toContain('edit line')
  expect(parse(read(cwd, 'book/.github/workflows/book.yml')).jobs.build.steps[1].uses).toBe('guild/tools@v1.2')
})

test('the schema that the starter names accepts good settings and refuses slips', async () => {
  const cwd = folderWith()
  await call(['init', '.'], {cwd})
  const settings = read(cwd, 'musterbook.yaml')
  const accepts = new Ajv({allowUnionTypes: true}).compile(JSON.parse(read(cwd, /\$schema=(.*)/.exec(settings)[1])))
  const good = [settings, 'stat_blocks: 2024', 'author: [A, B]', 'house_rules: {formations: {wedge: {k: 1/2}}}']
  const bad = ['papper: a4', 'paper: a9', 'save_dc: 99', 'house_rules: {morale: 3}']
  expect([...good, ...bad].filter((yaml) => accepts(parse(yaml)))).toEqual(good)
})
