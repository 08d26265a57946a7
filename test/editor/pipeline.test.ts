import {readFileSync} from 'node:fs'
import {expect, test} from 'vitest'
import {Pipeline} from '../../src/editor/reader/pipeline.js'
import {Reader} from '../../src/editor/reader/reader.js'
import {editorFile} from './support.js'

const holders = readFileSync(editorFile, 'utf8').matchAll(/data-file="(?<name>[^"]+)">(?<content>[^<]*)</g)
const embedded = Object.fromEntries([...holders].map(({groups}) => [groups.name, groups.content]))

/** A book of one file that has been read. `during` is typed once the next whole reading has started. */
async function open(text) {
  const book = {files: new Map([['1.md', text]]), stamps: new Map([['1.md', text]])}
  const reader = new Reader(embedded)
  const pipeline = new Pipeline(Promise.resolve(reader), book)
  const session = {
    pipeline,
    finished: [],
    during: undefined,
    html: () => pipeline.view.sections.map(({html}) => html).join(''),
    type(later) {
      book.files.set('1.md', later)
      book.stamps.set('1.md', later)
      pipeline.noticeChange()
    }
  }
  pipeline.follow(book)
  await pipeline.caughtUp()

  const read = reader.read.bind(reader)
  reader.read = async (edition) => {
    const reading = read(edition)
    if (session.during) session.type(session.during)
    session.during = undefined
    session.finished.push((await reading) !== undefined)
    return reading
  }
  return session
}

const unitOf = (base) => `# One\n\n::unit{base=${base}}\n`

test('a key gives up the reading of a half-typed name, and shows as a draft', async () => {
  const session = await open(unitOf('guard'))
  session.during = unitOf('wolf')
  const whenShown = new Promise((resolve) =>
    session.pipeline.updated.listen(() => session.html().includes('Wolf Mob') && resolve([...session.finished]))
  )
  session.type(unitOf('wol'))
  expect(await whenShown).toEqual([false])

  await session.pipeline.caughtUp()
  expect(session.pipeline.isRead('1.md')).toBe(true)
  expect(session.html()).toBe((await open(unitOf('wolf'))).html())
})

test('a reading that a download waits for is never given up', async () => {
  const session = await open(unitOf('guard'))
  session.type(unitOf('wolf'))
  session.during = unitOf('ogre')
  await session.pipeline.caughtUp()
  expect(session.finished).toEqual([true])
  await session.pipeline.caughtUp()
})
