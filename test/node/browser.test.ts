import {once} from 'node:events'
import fs, {chmodSync, readFileSync} from 'node:fs'
import {createServer} from 'node:http'
import {syncBuiltinESMExports} from 'node:module'
import path from 'node:path'
import {text} from 'node:stream/consumers'
import {strToU8, zipSync} from 'fflate'
import {defaultArgs} from 'puppeteer-core'
import {afterEach, expect, onTestFinished, test, vi} from 'vitest'
import {downloadBrowser} from '../../src/node/browser/download.js'
import {spawnBrowser} from '../../src/node/browser/process.js'
import {folderWith} from '../support/files.js'

afterEach(() => vi.restoreAllMocks())

/** Shell scripts that stand in for programs, by their paths. */
function programs(scripts) {
  const folder = folderWith(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}`]))
  )
  for (const name of Object.keys(scripts)) chmodSync(path.join(folder, name), 0o755)
  return folder
}

function pretend(system) {
  for (const [key, value] of Object.entries(system)) vi.spyOn(process, key, 'get').mockReturnValue(value)
}

test('the browser gets Puppeteer’s flags, stays in its process, and has a short TMPDIR however long ours is', async () => {
  const folder = programs({browser: 'printf "%s\\n" "$TMPDIR" "$@" >&4'})
  vi.stubEnv('TMPDIR', folder)
  const {output, stop} = spawnBrowser(path.join(folder, 'browser'))
  const [temporary, ...flags] = (await text(output)).split('\n')
  stop()
  expect(temporary).toBe('.')
  expect(flags).toEqual(expect.arrayContaining([...defaultArgs({headless: 'shell'}), '--do-not-de-elevate']))
})

test('on Windows the whole tree is ended, and a locked profile is no failure', async () => {
  const folder = programs({browser: 'exec cat <&3', 'System32/taskkill.exe': 'echo "$@" > "$0.log"; kill "$2"'})
  vi.stubEnv('SYSTEMROOT', folder)
  vi.stubEnv('TMPDIR', folder)
  pretend({platform: 'win32'})
  const {stop, ended} = spawnBrowser(path.join(folder, 'browser'))
  const remove = vi.spyOn(fs, 'rmSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('locked'), {code: 'EBUSY'})
  })
  syncBuiltinESMExports()
  onTestFinished(() => {
    remove.mockRestore()
    syncBuiltinESMExports()
  })
  stop()
  expect(remove).toHaveBeenCalled()
  expect(await ended).toBe('SIGTERM')
  expect(readFileSync(path.join(folder, 'System32/taskkill.exe.log'), 'utf8')).toMatch(/^\/pid \d+ \/T \/F/)
})

test.each([
  ['arm64', 'linux-arm64'],
  ['x64', 'linux64']
])('Linux on %s downloads the browser for %s', async (arch, build) => {
  const name = `chrome-headless-shell-${build}`
  const archive = zipSync({[`${name}/chrome-headless-shell`]: strToU8(build)})
  const mirror = createServer(({url}, response) =>
    url.endsWith(`/${build}/${name}.zip`) ? response.end(archive) : response.writeHead(404).end()
  )
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void mirror.close())
  vi.stubEnv('MUSTERBOOK_BROWSER_MIRROR', `http://127.0.0.1:${mirror.address().port}`)
  vi.stubEnv('XDG_CACHE_HOME', folderWith())
  vi.stubEnv('no_proxy', '*')
  pretend({platform: 'linux', arch})
  expect(readFileSync(await downloadBrowser(() => {}), 'utf8')).toBe(build)
})
