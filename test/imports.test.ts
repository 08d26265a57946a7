import {readdirSync, readFileSync} from 'node:fs'
import path from 'node:path/posix'
import {expect, test} from 'vitest'

// Types count too, as in `import type {Book} from './book.js'` and `await import('./svg.js')`.
const relativeImport = /(?:from |import\(?\s*)'(?<name>\.[^']*)\.js'/g

const files = readdirSync('src', {recursive: true}).map((name) => String(name).replaceAll('\\', '/'))
const imports = files
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(relativeImport)].map(({groups}) => [
      file,
      path.join(path.dirname(file), `${groups.name}.ts`)
    ])
  )

/** Each circle among some `[from, to]` pairs, as `a > b > a`. */
function circlesIn(pairs) {
  const circles = new Set()
  const done = new Set()
  function follow(name, trail) {
    if (trail.includes(name)) circles.add([...trail.slice(trail.indexOf(name)), name].join(' > '))
    if (done.has(name)) return
    done.add(name)
    for (const [from, to] of pairs) if (from === name && to !== name) follow(to, [...trail, name])
  }
  for (const [from] of pairs) follow(from, [])
  return [...circles]
}

test('no files import in a circle', () => {
  expect(imports).toContainEqual(['book/load.ts', 'book/read.ts'])
  expect(circlesIn([...imports, ['book/tree.ts', 'book/load.ts']])).not.toEqual([])
  expect(circlesIn(imports)).toEqual([])
})

test('the architecture page lists every folder, each above those that it imports from', () => {
  const listed = readFileSync('docs/architecture.md', 'utf8').match(/(?<=^\| `)[a-z]+(?=` \|)/gm)
  const folders = readdirSync('src').filter((name) => !name.endsWith('.ts'))
  expect(listed.toSorted()).toEqual(folders.toSorted())
  const row = (file) => listed.indexOf(file.split('/')[0])
  expect(imports.filter(([from, to]) => row(to) >= 0 && row(from) > row(to))).toEqual([])
})
