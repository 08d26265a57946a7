import {spawnSync} from 'node:child_process'
import {chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {createServer} from 'node:http'
import path from 'node:path'
import {expect, onTestFinished, test, vi} from 'vitest'
import {installedBrowsers} from '../../src/node/browser/find.js'
import {command, musterbook, start} from '../support/command.js'
import {folderWith} from '../support/files.js'

const longBook = Array.from({length: 200}, () => '::unit{base=guard}').join('\n\n')

/** A book with earlier output, a temporary folder of its own, and a real browser that notes its process id. */
function workplace(source = longBook) {
  const cwd = folderWith({'a.md': source, 'dist/a.html': 'earlier', 'dist/a.pdf': 'earlier'})
  const [temporary, browser, record, commands] = ['tmp', 'browser', 'pid', 'commands'].map((name) =>
    path.join(cwd, name)
  )
  mkdirSync(temporary)
  const real = process.env.MUSTERBOOK_BROWSER ?? installedBrowsers().next().value
  // The browser reads its commands from descriptor 3. A copy of them shows when it has been given the book.
  const script = `#!/bin/bash\necho $$ > "${record}"\nexec "${real}" "$@" 3< <(tee "${commands}" <&3)\n`
  writeFileSync(browser, script, {mode: 0o755})
  const group = () => -Number(readFileSync(record, 'utf8'))
  return {
    cwd,
    env: {TMPDIR: temporary, MUSTERBOOK_BROWSER: browser},
    // The browser leads its own process group.
    async browserAtWork() {
      await vi.waitFor(() => expect(readFileSync(commands).includes('Guard Mob')).toBe(true), {timeout: 60_000})
      return group()
    },
    async expectNothingLost() {
      expect(readdirSync(path.join(cwd, 'dist'))).toEqual(['a.html', 'a.pdf'])
      expect(readFileSync(path.join(cwd, 'dist/a.pdf'), 'utf8')).toBe('earlier')
      expect(readdirSync(temporary)).toEqual([])
      if (existsSync(record))
        await vi.waitFor(() => expect(() => process.kill(group(), 0)).toThrow(), {timeout: 20_000})
    }
  }
}

test('after Ctrl-C earlier output stands, and no process or temporary file is left', async () => {
  const place = workplace()
  const {child, finished} = start(['build', 'a.md'], place)
  await place.browserAtWork()
  child.kill('SIGINT')
  expect(await finished).toMatchObject({code: 130, stderr: expect.stringContaining('Interrupted')})
  await place.expectNothingLost()
})

test.each([
  ['dies', 'SIGKILL', {}],
  ['hangs', 'SIGSTOP', {MUSTERBOOK_BROWSER_TIMEOUT: '6'}]
])('a browser that %s gives a clear message', async (_, signal, env) => {
  const place = workplace()
  const {finished} = start(['build', 'a.md'], {...place, env: {...place.env, ...env}})
  process.kill(await place.browserAtWork(), signal)
  expect(await finished).toMatchObject({code: 2, stderr: expect.stringContaining('stopped working')})
  await place.expectNothingLost()
})

test('a write that runs out of room leaves no part of a file', async () => {
  const place = workplace('Text')
  const script = `trap '' XFSZ; ulimit -f 20; exec "$0" "$1" build a.md --format html`
  const {status, stderr} = spawnSync('sh', ['-c', script, process.execPath, command], {
    cwd: place.cwd,
    encoding: 'utf8'
  })
  expect(status).toBe(2)
  expect(stderr).toContain('Cannot use `dist/a.html`')
  expect(readFileSync(path.join(place.cwd, 'dist/a.html'), 'utf8')).toBe('earlier')
  await place.expectNothingLost()
})

test('a folder that cannot be written to gives a clear message', async () => {
  const place = workplace('Text')
  chmodSync(path.join(place.cwd, 'dist'), 0o555)
  // Root may write anywhere, so there the output goes under a file instead.
  const out = process.getuid() === 0 ? 'a.md/dist' : 'dist'
  const result = await musterbook(['build', 'a.md', '--format', 'html', '--out', out], place)
  chmodSync(path.join(place.cwd, 'dist'), 0o755)
  expect(result).toMatchObject({code: 2, stderr: expect.stringContaining('Cannot use')})
  await place.expectNothingLost()
})

test('an output never replaces a source', async () => {
  const cwd = folderWith({'a.html': 'My text'})
  expect(await musterbook(['build', 'a.html', '--out', '.', '--format', 'html'], {cwd})).toMatchObject({code: 2})
  expect(readFileSync(path.join(cwd, 'a.html'), 'utf8')).toBe('My text')
})

test('a wrong browser path is an error, after the HTML is written', async () => {
  const cwd = folderWith({'a.md': 'Text'})
  const {code, stderr} = await musterbook(['build', 'a.md', '--browser', 'nowhere'], {cwd})
  expect(code).toBe(2)
  expect(stderr).toContain('There is no browser at `nowhere`')
  expect(readdirSync(path.join(cwd, 'dist'))).toEqual(['a.html'])
})

test.runIf(process.platform === 'linux')(
  'with no browser and no download, it writes the HTML and says how to get one',
  async () => {
    const requests = []
    const mirror = createServer((request, response) => response.writeHead(404).end(String(requests.push(request.url))))
    await new Promise((resolve) => mirror.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => void mirror.close())
    const cwd = folderWith({'a.md': 'Text'})
    const env = {
      PATH: cwd,
      XDG_CACHE_HOME: cwd,
      MUSTERBOOK_BROWSER: '',
      MUSTERBOOK_BROWSER_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
      no_proxy: '*'
    }
    const {code, stderr} = await musterbook(['build', 'a.md'], {cwd, env})
    expect(code).toBe(2)
    expect(stderr).toContain('Install Chrome, Chromium or Edge')
    const platform = process.arch === 'arm64' ? 'linux-arm64' : 'linux64'
    expect(requests).toEqual([expect.stringContaining(`/${platform}/chrome-headless-shell-${platform}.zip`)])
    expect(stderr).toMatch(/The download failed: .*404/)
    expect(readdirSync(path.join(cwd, 'dist'))).toEqual(['a.html'])
  }
)
