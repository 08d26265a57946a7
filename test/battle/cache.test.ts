import {readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs'
import path from 'node:path'
import {expect, test} from 'vitest'
import {load} from '../support/book.js'
import {musterbook} from '../support/command.js'
import {folderWith} from '../support/files.js'

const units = '::unit[Watch]{base=guard count=20}\n\n::unit[Pack]{base=wolf count=12}'
const book = `${units}\n\n:::battle{fights=300}\nsides:\n  Town: [Watch]\n  Wild: [Pack]\n:::\n\n::chart{type=duel}\n`

// Each build is a process of its own, which has nothing in its memory.
test('a battle is played once, until its figures change or its entry is damaged', async () => {
  const [cwd, cache] = [folderWith(), folderWith()]
  const folder = path.join(cache, 'musterbook/battles')
  const entries = () => readdirSync(folder).map((name) => path.join(folder, name))
  const stamps = () => entries().map((file) => statSync(file).ino)
  async function build(text, ...flags) {
    writeFileSync(path.join(cwd, 'war.md'), text)
    await musterbook(['build', 'war.md', '--format', 'html', '--out', '.', ...flags], {
      cwd,
      env: {XDG_CACHE_HOME: cache}
    })
    return readFileSync(path.join(cwd, 'war.html'), 'utf8')
  }

  const cold = await build(book, '--no-cache')
  expect(readdirSync(cache)).toEqual([])
  expect(await build(book)).toBe(cold)
  const written = stamps()
  expect(written).toHaveLength(2)
  expect(await build(book)).toBe(cold)
  expect(stamps()).toEqual(written)

  for (const file of entries())
    writeFileSync(file, readFileSync(file, 'latin1').replace('"wins":[', '"wins":[1'), 'latin1')
  expect(await build(book)).toBe(cold)

  const stronger = book.replace('count=12', 'count=12 ac=19')
  expect(await build(stronger)).toBe(await build(stronger, '--no-cache'))
  expect(entries()).toHaveLength(4)
})

test('a battle plays all its fights, though the same duel ended early', async () => {
  const {html} = await load(
    '::unit[Meek]{base=commoner count=4}\n\n::unit[Mighty]{base=ogre count=9}\n\n::chart{type=duel}\n\n' +
      ':::battle{fights=2500}\nsides:\n  Mighty: [Mighty]\n  Meek: [Meek]\n:::\n'
  )
  expect(html.slice(html.indexOf('mb-battle'))).toContain('2,500 simulated fights')
})
