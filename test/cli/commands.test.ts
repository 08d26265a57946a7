import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path'
import {expect, test} from 'vitest'
import {call, musterbook} from '../support/command.js'
import {folderWith} from '../support/files.js'

test('--help and --version answer on standard output', async () => {
  expect(await musterbook(['--help'])).toMatchObject({code: 0, stdout: expect.stringMatching(/build.*check.*unit/s)})
  expect((await musterbook(['--version'])).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
})

test('build writes both editions of each book, under its own name', async () => {
  const cwd = folderWith({'content/1.md': '# One', 'été 2.md': '::unit{base=guard}'})
  expect(await musterbook(['build'], {cwd})).toMatchObject({code: 0, stdout: ''})
  expect((await musterbook(['build', 'été 2.md', 'content/', '--out', 'a/b', '--format', 'HTML'], {cwd})).code).toBe(0)
  expect(readdirSync(path.join(cwd, 'dist'))).toEqual(['content.html', 'content.pdf'])
  expect(readdirSync(path.join(cwd, 'a/b'))).toEqual(['content.html', 'été 2.html'])
})

test('with no path, a folder with `Musterbook.yml` is the book', async () => {
  const cwd = folderWith({'Musterbook.yml': 'title: Ash', '1.md': '# One'})
  expect(await musterbook(['check'], {cwd})).toMatchObject({code: 0, stderr: 'No problems found.\n'})
})

test('a command runs in a folder that it may not list', async () => {
  const cwd = folderWith({'1.md': '# One'})
  // File modes do not bind root, and Node's own permissions do.
  const readable = [process.cwd(), path.join(cwd, 'content')]
  const restrict = ['--permission', '--experimental-permission'].find((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag)
  )
  const nodeFlags = [restrict, ...readable.map((folder) => `--allow-fs-read=${folder}`)]
  const result = await musterbook(['unit', 'guard'], {cwd, nodeFlags})
  expect(result).toMatchObject({code: 0, stdout: expect.stringContaining('Guard Mob')})
})

// Most tests call the source. The bundle loads each command's code in its own way.
test.each([
  [['unit', 'guard'], 'Guard Mob'],
  [['list', 'effects', 'web'], '20-ft. cube'],
  [['rate', 'a.md'], 'Guard Mob'],
  [['battle', 'guard', 'wolf', '--fights', '10'], 'wolf: wins'],
  [['export', 'a.md'], 'Guard Mob'],
  [['chart', 'a.md', '--format', 'svg'], 'Guard Mob']
])('the built command runs %j', async (words, expected) => {
  const result = await musterbook(words, {cwd: folderWith({'a.md': '::unit{base=guard}'})})
  expect(result).toMatchObject({code: 0, stdout: expect.stringContaining(expected)})
})

test('a book with errors leaves earlier output untouched, and other books are still built', async () => {
  const cwd = folderWith({
    'bad.md': 'Text\n\n::unit{base=gaurd}',
    'good.md': 'Text',
    'dist/bad.html': 'earlier',
    'dist/bad.pdf': 'earlier'
  })
  const {code, stderr} = await call(['build', 'bad.md', 'good.md'], {cwd})
  expect(code).toBe(1)
  expect(stderr).toContain('bad.md:3:1: error: Unknown creature `gaurd`. Did you mean `guard`? [unknown-creature]')
  for (const file of ['bad.html', 'bad.pdf']) expect(readFileSync(path.join(cwd, 'dist', file), 'utf8')).toBe('earlier')
  expect(readdirSync(path.join(cwd, 'dist'))).toContain('good.pdf')
})

test('warnings fail only under --strict, and check needs no browser', async () => {
  const options = {cwd: folderWith({'a.md': '![x](missing.png)'}), env: {MUSTERBOOK_BROWSER: '/no/browser'}}
  expect((await musterbook(['check', 'a.md'], options)).code).toBe(0)
  expect((await musterbook(['check', 'a.md', '--strict'], options)).code).toBe(1)
  expect((await musterbook(['build', 'a.md', '--strict', '--format', 'html'], options)).code).toBe(1)
})

test('check reports as JSON, and as annotations in which a name stays text', async () => {
  const cwd = folderWith({'a,b.md': ':::unit\nbase: "x%\\n::error::forged"\n:::'})
  const env = {GITHUB_WORKSPACE: cwd}
  expect(JSON.parse((await musterbook(['check', 'a,b.md', '--format', 'json'], {cwd})).stdout)).toMatchObject([
    {file: 'a,b.md', line: 2, column: 1, severity: 'error', rule: 'unknown-creature'}
  ])
  expect((await musterbook(['check', 'a,b.md', '--format', 'github'], {cwd, env})).stdout).toBe(
    '::error file=a%2Cb.md,line=2,col=1,title=unknown-creature::Unknown creature `x%25%0A::error::forged`. It is not in the SRD or the files of this book. Paste it into a `:::creature`, or add a `bestiary`.\n'
  )
  const {stderr} = await musterbook(['check', 'a,b.md'], {cwd})
  expect(stderr).not.toMatch(/^::/m)
  expect(stderr).not.toContain('\x1b')
})

test('unit prints one stat block in each format', async () => {
  expect((await call(['unit', 'Commoner', '--count', '1,000'])).stdout).toContain('Hit Points 4,500 (1000d8)')
  expect((await call(['unit', 'guard', '--rules', 'platoon', '--format', 'md'])).stdout).toContain('**Hit Points** 550')
  expect((await call(['unit', 'ogre', '--count', '4', '--format', 'json'])).stdout).toContain('238')
  expect((await call(['unit', 'commoner', '--explain'])).stdout).toMatch(
    /original rule.*our rule|our rule.*original rule/s
  )
})

test.each([
  [['biuld'], 'Did you mean build?'],
  [['build', 'b.md'], 'Did you mean `a.md`?'],
  [['build', 'a.md', '--theme', 'modren'], 'Did you mean `modern`?'],
  [['build', 'a.md', '--paper', 'a3'], 'letter, a4, a5'],
  [['build', 'a.md', 'other/A.md'], 'would both be written'],
  [['unit', 'gaurd'], 'Did you mean `guard`?'],
  [['unit', 'guard', '--count', 'many'], 'whole number'],
  [['unit', 'swarm of rats'], 'swarm']
])('%j is wrong usage', async (words, advice) => {
  const {code, stderr, stdout} = await call(words, {cwd: folderWith({'a.md': 'A', 'other/A.md': 'A'})})
  expect({code, stdout}).toEqual({code: 2, stdout: ''})
  expect(stderr).toContain(advice)
  expect(stderr).not.toMatch(/^\s+at /m)
})
