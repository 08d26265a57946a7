import {spawn} from 'node:child_process'
import {mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import type {Readable, Writable} from 'node:stream'

export interface BrowserProcess {
  input: Writable
  output: Readable
  /** Resolves, with the reason, once the browser is gone. */
  ended: Promise<string>
  /** Ends the browser and its helpers, and removes their files. */
  stop(): void
}

const flags = [
  '--headless',
  '--remote-debugging-pipe',
  '--no-first-run',
  '--disable-gpu',
  '--disable-dev-shm-usage',
  '--disable-extensions',
  '--disable-breakpad',
  '--password-store=basic',
  '--use-mock-keychain',
  '--hide-scrollbars',
  '--force-color-profile=srgb',
  // Hinting would make line breaks depend on the machine.
  '--font-render-hinting=none',
  // A book needs no network, and the browser must not call home.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic'
]

/** Starts the browser by itself, so that it can warm up while Puppeteer loads and the book is parsed. */
export function spawnBrowser(executable: string): BrowserProcess {
  const profile = mkdtempSync(path.join(tmpdir(), 'musterbook-'))
  // Chromium refuses to start as root with its sandbox. Everyone else keeps it.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const hasGroups = process.platform !== 'win32'
  const child = spawn(executable, [...flags, ...sandbox, `--user-data-dir=${profile}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    detached: hasGroups,
    env: {...process.env, TMPDIR: profile}
  })
  const [, , errors, input, output] = child.stdio as [null, null, Readable, Writable, Readable]

  let log = ''
  errors.on('data', (chunk) => {
    log = (log + chunk).slice(-2000)
  })
  // A broken pipe only ever means that the browser ended, which `ended` reports.
  for (const pipe of [input, output]) pipe.on('error', () => {})
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message))
    child.once('exit', (code, signal) => {
      const lines = log.trim().split('\n')
      resolve(lines.find((line) => line.includes('FATAL')) || lines.at(-1) || (signal ?? `exit code ${code}`))
    })
  })

  function stop(): void {
    process.off('exit', stop)
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL')
    } catch {
      // It had already ended.
    }
    rmSync(profile, {recursive: true, force: true, maxRetries: 5, retryDelay: 20})
  }
  process.once('exit', stop)
  return {input, output, ended, stop}
}
