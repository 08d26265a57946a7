import {readFileSync} from 'node:fs'
import path from 'node:path'
import {expect, test} from 'vitest'
import {effectTitle, srdEffects} from '../../src/index.js'
import {book, originalEffects, originalFigures} from '../charts/book.js'
import {textOf} from '../support/book.js'
import {readPdf, useBrowser} from '../support/browser.js'
import {call, musterbook} from '../support/command.js'
import {folderWith} from '../support/files.js'

const browser = useBrowser()
const chart = (source, ...words) => call(['chart', 'a.md', ...words], {cwd: folderWith({'a.md': source})})

async function printed(source, ...words) {
  const cwd = folderWith({'a.md': source})
  await call(['chart', 'a.md', '--format', 'pdf', ...words], {cwd})
  return readPdf(readFileSync(path.join(cwd, 'dist', 'a-chart.pdf')))
}

test('every format gives the original’s figures, and each but CSV carries the SRD’s notice', async () => {
  const words = ['--effects', originalEffects, '--units', 'infantry platoon']
  const texts = []
  for (const format of ['csv', 'json', 'md', 'svg', 'html'])
    texts.push((await chart(book, ...words, '--format', format)).stdout)
  const [csv, json, md, svg, html] = texts
  const {rows} = JSON.parse(json)
  expect(csv.trimEnd().split('\n')).toEqual([Object.keys(rows[0]), ...rows.map(Object.values)].map(String))
  const fresh = rows.filter(({formation, bloodied}) => formation === 'standard' && !bloodied)
  expect(fresh.map(({low, high}) => [...new Set([low, high])].join(' or '))).toEqual(originalFigures)
  expect(fresh.map(({average}) => average)).toEqual([240, 105, 105, 92, 56, 360])
  const cells = md.split('\n').flatMap((line) => /^\|[^|]*\|[^|]*\| ([\d or]+) \(/.exec(line)?.[1] ?? [])
  expect(cells).toEqual(originalFigures)
  const {text: pdf} = await printed(book, ...words)
  for (const text of [textOf(svg), textOf(html), pdf]) expect(text).toContain(`Standard ${originalFigures.join(' ')}`)
  for (const text of [json, md, svg, html, pdf]) expect(text).toContain('System Reference Document 5.1')
})

test('all is every SRD effect and the book’s own, in each formation, bloodied and not', async () => {
  const {rows} = JSON.parse((await chart(book, '--effects', 'all', '--format', 'json')).stdout)
  const expected = [
    'Infantry Platoon,standard',
    'Infantry Platoon,shield-wall',
    'Infantry Platoon,scattered',
    'Militia,'
  ]
    .flatMap((unit) => [`${unit},false`, `${unit},true`])
    .flatMap((state) => [...srdEffects().map(effectTitle), 'Scorcher'].map((effect) => `${state},${effect}`))
  expect(rows.map((row) => [row.unit, row.formation, row.bloodied, row.effect].join()).sort()).toEqual(expected.sort())
  expect(rows.find((row) => row.unit === 'Militia' && row.effect === 'Fireball')).toMatchObject({
    low: 14,
    high: 28,
    average: 23
  })
})

test('six platoons against the standard effects fit one page, with the key and the area rule', async () => {
  const members = ['guard', 'goblin', 'orc', 'veteran', 'ogre', 'skeleton']
  const {pages} = await printed(members.map((name) => `::unit{base=${name} rules=platoon}`).join('\n\n'))
  expect(pages).toHaveLength(1)
  for (const words of ['Skeleton Platoon', 'Cone of Cold', 'Bloodies', '2d6 damage per foot'])
    expect(pages[0]).toContain(words)
})

test('a name stays text in a spreadsheet, in Markdown and in SVG', async () => {
  const name = '=1+1, <b>*x*</b> | & ]]>'
  const source = `:::unit{base=guard}\nname: "${name}"\n:::`
  expect((await chart(source)).stdout).toContain(`\n"'${name}",mob,`)
  expect((await chart(source, '--format', 'md')).stdout).toContain(String.raw`\<b\>\*x\*\</b\> \| \&`)
  const {stdout} = await chart(source, '--format', 'svg')
  const labels = await browser.withPage('', (page) =>
    page.evaluate(
      (svg) =>
        [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text, parsererror')].map(
          (each) => each.textContent
        ),
      stdout
    )
  )
  expect(labels).toContain(name)
  expect(labels.join()).not.toContain('error')
})

test('a comparison adds the tracked figures, and the ending of --out sets the format', async () => {
  const cwd = folderWith({'a.md': book})
  await musterbook(['chart', 'a.md', '--type', 'compare', '--effects', 'adult red dragon', '--out', 'x.json'], {cwd})
  const {rows} = JSON.parse(readFileSync(path.join(cwd, 'x.json'), 'utf8'))
  expect(rows[2]).toMatchObject({formation: 'shield-wall', average: 720, covered: 50, tracked: 500})
})

test.each([
  [book, ['--effects', 'firebal'], 2, 'Did you mean `fireball`?'],
  [book, ['--effects', ''], 2, 'such as `level 3`'],
  [book, ['--units', 'milita'], 2, 'Did you mean `Militia`?'],
  [book, ['--out', 'a.md'], 2, 'would be overwritten'],
  [book, ['--out', 'a.pdf', '--format', 'csv'], 2, 'does not suit'],
  ['No units.', [], 2, '`::unit{base=guard}`'],
  ['::unit{base=gaurd}', [], 1, 'a.md:1:1: error']
])('a chart that cannot be made says why (%#)', async (source, words, code, advice) => {
  expect(await chart(source, ...words)).toEqual({code, stdout: '', stderr: expect.stringContaining(advice)})
})

test('unit ends with its damage table, and its JSON is an export', async () => {
  const unit = async (...words) => (await call(['unit', 'guard', '--rules', 'platoon', ...words])).stdout
  expect(await unit()).toMatch(/\nFireball +240 +120 +480 +240\n/)
  expect(await unit('--format', 'md')).toContain('| Fireball | 20-ft. sphere, 40d6 max. | 240 (21 lost) |')
  expect(JSON.parse(await unit('--format', 'json'))).toMatchObject({format: 'musterbook', hp: 550, unit: {count: 50}})
})

test('in Markdown a unit’s table lists its own effects, unless the command names others', async () => {
  const tables = async (...words) => (await chart(book, '--format', 'md', ...words)).stdout.split('### ').slice(1)
  const [platoon, militia] = await tables()
  expect(platoon).toContain('Fire Breath (Adult Red Dragon)')
  expect(platoon).not.toContain('Ice Storm')
  expect(militia).toContain('Ice Storm')
  expect((await tables('--effects', 'web'))[0]).not.toContain('Fire Breath')
})

test('a screen fills its first page before it starts another', async () => {
  const units = Array.from(
    {length: 5},
    (_, place) => `::unit[Company ${place}]{base=guard rules=platoon count=${50 + place}}`
  )
  const {pages} = await printed(units.join('\n\n'), '--effects', 'level 3')
  // Its effects take two matrices of five platoons, and a page holds more than one of those.
  expect(pages[0].match(/Company \d/g).length).toBeGreaterThan(5)
  expect(pages).toHaveLength(2)
})
