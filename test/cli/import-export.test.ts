import {existsSync, readdirSync, readFileSync, symlinkSync} from 'node:fs'
import {createServer} from 'node:http'
import path from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {readBestiary} from '../../src/formats/read-bestiary.js'
import {curlyMonster, statLines} from '../dialects/support.js'
import {call, musterbook} from '../support/command.js'
import {folderWith} from '../support/files.js'

const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>'
const brew = `\`\`\`metadata\ntitle: Bog\n\`\`\`\n# One\n{{note\nText\n}}\n![](art/a.svg){position:absolute}\n\\page\n${curlyMonster}\n`
const read = (...parts) => readFileSync(path.join(...parts), 'utf8')

test('an imported book has its images, and builds to the same page', async () => {
  const cwd = folderWith({'bog.txt': brew, 'art/a.svg': drawing, 'art/unused.svg': drawing})
  expect((await call(['import', 'bog.txt'], {cwd})).code).toBe(0)
  expect(read(cwd, 'imported/bog.md')).toMatch(/^---\ntitle: Bog\n---\n\n# One\n\n:::note\nText\n:::\n/)
  expect(readdirSync(path.join(cwd, 'imported/art'))).toEqual(['a.svg'])
  await call(['build', 'bog.txt', '--format', 'html', '--out', 'one'], {cwd})
  expect((await call(['build', 'imported/bog.md', '--format', 'html', '--out', 'two', '--strict'], {cwd})).code).toBe(0)
  expect(read(cwd, 'two/bog.html')).toBe(read(cwd, 'one/bog.html'))
})

test('import leaves plain Markdown as it is, stat blocks included', async () => {
  const plain = `# Plain {#top}\r\n\r\n> Quoted\r\n\r\n${statLines.join('\r\n')}`
  const cwd = folderWith({'plain.md': plain})
  await musterbook(['import', 'plain.md'], {cwd})
  expect(read(cwd, 'imported/plain.md')).toBe(plain)
})

test('import overwrites only with --force, and never its source', async () => {
  const cwd = folderWith({'bog.md': brew, 'art/a.svg': drawing, 'imported/bog.md': 'Edited'})
  const refused = await call(['import', 'bog.md'], {cwd})
  expect(refused).toMatchObject({code: 2, stderr: expect.stringContaining('--force')})
  expect(readdirSync(path.join(cwd, 'imported'))).toEqual(['bog.md'])
  expect(read(cwd, 'imported/bog.md')).toBe('Edited')
  expect((await call(['import', 'bog.md', '--force'], {cwd})).code).toBe(0)
  expect(read(cwd, 'imported/bog.md')).toContain(':::creature')
  expect((await call(['import', 'bog.md', '--force', '--out', '.'], {cwd})).code).toBe(2)
  expect(read(cwd, 'bog.md')).toBe(brew)
})

test('a folder is imported with its settings, and nothing from outside it', async () => {
  const cwd = folderWith({
    'vault/musterbook.yaml': 'title: Bog',
    'vault/notes/One.md': '[[Two]] ![](../../private.svg) ![](../link.svg)',
    'private.svg': drawing
  })
  symlinkSync('../private.svg', path.join(cwd, 'vault/link.svg'))
  expect((await call(['import', 'vault'], {cwd})).code).toBe(0)
  expect(readdirSync(path.join(cwd, 'imported'), {recursive: true}).sort()).toEqual([
    'musterbook.yaml',
    'notes',
    'notes/One.md'
  ])
})

test('--fetch-images saves what it can beside the book, and nothing is fetched without it', async () => {
  const asked = []
  const server = createServer((request, response) => {
    asked.push(request.url)
    response.end(request.url.includes('page') ? '<html>Sign in</html>' : drawing)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close())
  const site = `http://127.0.0.1:${server.address().port}`
  const cwd = folderWith({
    'bog.md': `![](${site}/a/map.svg)\n\\page\n<img src="${site}/b/map.svg?x=1" width=20>\n\n![](${site}/a/map.svg/page)`
  })

  await call(['import', 'bog.md', '--out', 'without'], {cwd})
  expect(asked).toEqual([])
  const {code, stderr} = await call(['import', 'bog.md', '--fetch-images'], {cwd})
  expect(code).toBe(0)
  expect(stderr).toMatch(/bog\.md:5:1: warning: .* is not an image/)
  expect(read(cwd, 'imported/bog.md').match(/(?:images|http:)\/[^")]+/g)).toEqual([
    'images/map.svg',
    'images/map-2.svg',
    `${site}/a/map.svg/page`
  ])
  expect(read(cwd, 'imported/images/map-2.svg')).toBe(drawing)
})

const book = `${curlyMonster}\n\n::creature[Spy Master]{base=guard ac=17 hidden}\n\n::unit[Watch]{base=guard count=20}\n`

test.each(['json', 'md', 'homebrewery', 'obsidian'])(
  'export as %s has every stat block and the SRD’s notice',
  async (format) => {
    const {stdout, code} = await call(['export', 'book.md', '--format', format], {
      cwd: folderWith({'book.md': book})
    })
    expect(code).toBe(0)
    expect(stdout).toContain('System Reference Document 5.1')
    const {definitions, problems} = readBestiary(stdout, format === 'json' ? 'out.json' : 'out.md')
    expect(problems).toEqual([])
    expect(definitions.map(({name, changes}) => `${name} ${changes.ac}`)).toEqual([
      'Bog Sentry 13',
      'Watch 16',
      'Spy Master 17'
    ])
  }
)

test('export has no notice without SRD material, and writes neither over a source nor for a book with errors', async () => {
  const cwd = folderWith({'own.md': curlyMonster, 'bad.md': '::unit{base=gaurd}'})
  expect((await call(['export', 'own.md', '--out', 'own.json'], {cwd})).code).toBe(0)
  expect(read(cwd, 'own.json')).not.toContain('System Reference')
  expect((await call(['export', 'own.md', '--out', 'own.md'], {cwd})).code).toBe(2)
  expect((await call(['export', 'bad.md', '--out', 'bad.json'], {cwd})).code).toBe(1)
  expect(existsSync(path.join(cwd, 'bad.json'))).toBe(false)
})

test('a vault’s own properties stop neither its build nor that of its import', async () => {
  const cwd = folderWith({
    'vault/One.md': '---\ntheme: dark\nstatblock: inline\ntags:\n- npc\npaper: a4\n---\n[[Two]]',
    'vault/Two.md': '---\nlanguage:\n- Common\n- Elvish\n---\nText'
  })
  const {code, stderr} = await call(['import', 'vault'], {cwd})
  expect(code).toBe(0)
  expect(stderr.match(/\w+\.md:\d+/g)).toEqual(['One.md:2', 'Two.md:2'])
  expect(read(cwd, 'imported/One.md')).toContain('# theme: dark\n# statblock: inline\ntags:\n- npc\npaper: a4')
  expect((await call(['check', 'imported', '--strict'], {cwd})).code).toBe(0)
})
