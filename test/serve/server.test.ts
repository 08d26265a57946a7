import {once} from 'node:events'
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync
} from 'node:fs'
import {request} from 'node:http'
import path from 'node:path'
import {text} from 'node:stream/consumers'
import {expect, test} from 'vitest'
import {WebSocket} from 'ws'
import {applyChanges} from '../../src/viewer/changes.js'
import {musterbook} from '../support/command.js'
import {eventually} from '../support/eventually.js'
import {folderWith} from '../support/files.js'
import {keepRunning, serve} from './support.js'

const send = async (address, options) => (await once(request(address, options).end(), 'response'))[0]

const connect = ({address}, options) => new WebSocket(`${address}updates?edition=pages`, options)

/** Follows the updates as a preview does. `seen` is all that it would show. */
async function follow(server) {
  const updates = []
  const state = {view: undefined, notices: []}
  const socket = connect(server).on('error', () => {})
  socket.on('message', (message) => {
    const {book, notices} = JSON.parse(message)
    Object.assign(state, {notices, view: book ? applyChanges(state.view, book.changes) : state.view})
    updates.push(book?.changes)
  })
  await once(socket, 'message')
  const seen = () => JSON.stringify(state)
  async function updateWith(words) {
    while (!seen().includes(words)) await once(socket, 'message')
  }
  return {updates, seen, updateWith}
}

test('only the changed section travels, although the lines below it move', async () => {
  const server = await serve({'book/1.md': '# One\n\nOld.\n\n# Two\n\nSame.\n\n# Three'})
  const {updates, updateWith} = await follow(server)
  server.replace('book/1.md', '# One\n\nNew.\n\nMore.\n\n# Two\n\nSame.\n\n# Three')
  await updateWith('More.')
  const {shell, sections} = updates.at(-1)
  expect(shell).toBeUndefined()
  expect(sections.slice(1)).toMatchObject([
    {html: 1, line: 7},
    {html: 2, line: 11}
  ])
})

test('a draft of an edit comes first, and the whole book follows', async () => {
  const server = await serve({'book/1.md': '::toc\n\n# One\n\nFirst.\n\n## Old'})
  const {updates, updateWith} = await follow(server)
  // The reading that a new tab asks for may take in the first edit.
  server.replace('book/1.md', '::toc\n\n# One\n\nWords.\n\n## Old')
  await updateWith('Words.')
  server.replace('book/1.md', '::toc\n\n# One\n\nWords.\n\n## New')
  await updateWith('mb-toc-title\\">New')
  const resent = ({sections}) => sections.map(({html}) => typeof html === 'string')
  expect(updates.slice(-2).map(resent)).toEqual([
    [false, true],
    [true, false]
  ])
})

test('saves are seen after a folder has been removed and copied back, or the whole book swapped', async () => {
  const server = await serve({'book/part/1.md': '# One', 'copy/1.md': '# Copy'})
  const {at, save, cwd} = server
  const {updateWith} = await follow(server)
  for (const round of [1, 2, 3]) {
    rmSync(at('book/part'), {recursive: true})
    cpSync(at('copy'), at('book/part'), {recursive: true})
    await updateWith('Copy')
    save('book/part/1.md', `# Saved ${round}`)
    await updateWith(`Saved ${round}`)

    cpSync(at('book'), at('next'), {recursive: true})
    renameSync(at('book'), path.join(cwd, `old-${round}`))
    renameSync(at('next'), at('book'))
    save('book/part/1.md', `# Swapped ${round}`)
    await updateWith(`Swapped ${round}`)
  }
})

test('a save to the settings, a theme, a bestiary or an image updates the view', async () => {
  const server = await serve(
    {
      'book/musterbook.yaml': 'bestiary: ../beasts',
      'book/1.md': '# One\n\n::creature[Pet]{base=newt}\n\n![Map](art/new/map.svg)',
      'beasts/newt.yaml': 'name: Newt\nac: 11\nhp: 3',
      'looks/own.css': 'p {color: teal}'
    },
    ['--root', '.', '--theme', 'looks/own.css']
  )
  const {seen} = await follow(server)
  server.save('beasts/newt.yaml', 'name: Newt\nac: 11\nhp: 3\nlanguages: Burbling')
  await eventually(seen).toContain('Burbling')
  server.save('looks/own.css', 'p {color: olive}')
  await eventually(seen).toContain('olive')
  mkdirSync(server.at('book/art/new'), {recursive: true})
  server.save('book/art/new/map.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
  await eventually(seen).not.toContain('asset-unavailable')
  server.save('book/musterbook.yaml', 'bestiary: ../beasts\ntitle: Renamed')
  await eventually(seen).toContain('"title":"Renamed"')
})

test('it outlives atomic saves, quick saves, and renamed chapters and folders', async () => {
  const server = await serve({'book/1.md': '# One'})
  const {at, save} = server
  const {seen, updateWith} = await follow(server)
  for (const word of ['First', 'Second', 'Third']) {
    save('book/.1.tmp', `# ${word}`)
    renameSync(at('book/.1.tmp'), at('book/1.md'))
    await eventually(seen).toContain(word)
  }
  for (let count = 1; count <= 12; count++) {
    save('book/1.md', `# Draft ${count}`)
    // Every third save comes the moment that the one before it has been shown.
    if (count % 3 === 2) await updateWith(`Draft ${count}`)
  }
  await eventually(seen).toContain('Draft 12')

  save('book/2.md', '# Added')
  await eventually(seen).toMatch(/Draft 12.*Added/)
  renameSync(at('book/1.md'), at('book/3.md'))
  await eventually(seen).toMatch(/"sections":.*Added.*Draft 12/)
  rmSync(at('book/2.md'))
  await eventually(seen).not.toContain('Added')

  renameSync(at('book'), at('away'))
  await eventually(seen).toContain('moved or deleted')
  renameSync(at('away'), at('book'))
  await eventually(seen).not.toContain('moved or deleted')
  save('book/3.md', '# Home Again')
  await eventually(seen).toContain('Home Again')
})

test('a book of one file outlives an editor that moves it away to save', async () => {
  const {at, save, result} = await keepRunning(['serve', 'é 1.md', '--port', '0'], {'é 1.md': '# One'})
  for (const name of ['gaurd', 'wlof', 'ogr']) {
    renameSync(at('é 1.md'), at('é 1.md~'))
    save('é 1.md', `::unit{base=${name}}`)
    await eventually(() => result.stderr).toContain(`\`${name}\``)
  }
})

test('it answers only its own page, and serves no file', async () => {
  const server = await serve({'book/1.md': '# One', 'secret.md': 'hunter2'})
  const status = async (route, options) => (await send(server.address + route, options)).resume().statusCode
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect(await status('', {headers: {host: 'localhost:1', 'sec-fetch-site': 'cross-site'}})).toBe(200)
  expect(await status('', {headers: {host: 'localhost.example'}})).toBe(403)
  expect(await status('preview.js', {headers: {'sec-fetch-site': 'same-site'}})).toBe(403)
  expect(await status('pdf', {method: 'POST', headers: {origin: 'http://other.example'}})).toBe(403)
  const [refusedSocket] = await once(connect(server, {origin: 'http://other.example'}), 'error')
  expect(refusedSocket.message).toContain('403')
  const garbled = connect(server).on('open', () => garbled.send('{'))
  expect((await once(garbled, 'close'))[0]).toBe(1007)
  for (const route of ['pdf', '1.md', 'secret.md', '..%2fsecret.md']) expect(await status(route)).toBe(404)

  const {seen} = await follow(server)
  symlinkSync(server.at('secret.md'), server.at('book/2.md'))
  await eventually(seen).toContain('file-refused')
  expect(seen()).not.toContain('hunter2')
  const refusal = await send(`${server.address}pdf`, {method: 'POST'})
  expect([refusal.statusCode, await text(refusal)]).toEqual([422, expect.stringContaining('Refused `2.md`')])
})

test('a busy or impossible port gets a clear message', async () => {
  const {address, cwd} = await serve({'book/1.md': '# One'})
  const {port} = new URL(address)
  expect(await musterbook(['serve', 'book', '--port', port], {cwd})).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`)
  })
  expect((await musterbook(['serve', 'book', '--port', '70000'], {cwd})).stderr).toContain('up to 65535')
})

test('Ctrl-C while it prints leaves no file behind', async () => {
  const temporary = folderWith()
  const server = await serve({'book/1.md': '# One\n\nWords.\n\n'.repeat(200)}, [], {TMPDIR: temporary})
  send(`${server.address}pdf`, {method: 'POST'}).catch(() => {})
  await eventually(() => readdirSync(temporary)).toHaveLength(1)
  server.child.kill('SIGINT')
  expect((await server.finished).code).toBe(130)
  expect([readdirSync(temporary), readdirSync(server.cwd)]).toEqual([[], ['book']])
})

test.runIf(process.platform === 'linux')('`--open` hands the address to the system’s opener', async () => {
  const tools = folderWith({'xdg-open': '#!/bin/sh\necho "$1" > "$0.log"'})
  chmodSync(path.join(tools, 'xdg-open'), 0o755)
  const {address} = await serve({'book/1.md': '# One'}, ['--open'], {PATH: tools})
  await eventually(() => readFileSync(path.join(tools, 'xdg-open.log'), 'utf8')).toBe(`${address}\n`)
})

test('`build --watch` builds at each save, outlives an error, and ignores its own output', async () => {
  const {at, replace, result} = await keepRunning(['build', '.', '--watch', '--format', 'html'], {
    '1.md': '::unit{base=x}'
  })
  expect(existsSync(at('dist'))).toBe(false)
  replace('1.md', '# Mended')
  await eventually(() => result.stderr).toContain('Wrote')
  expect(readFileSync(at(`dist/${readdirSync(at('dist'))[0]}`), 'utf8')).toContain('Mended')
  // A build that its own output had set off would come before the one for this save.
  replace('1.md', '::unit{base=gaurd}')
  await eventually(() => result.stderr).toContain('gaurd')
  expect(result.stderr.match(/Wrote/g).length).toBe(1)
})
