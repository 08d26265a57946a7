import {type ChildProcess, spawn, spawnSync} from 'node:child_process'
import {mkdtempSync, readFileSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import type {Readable, Writable} from 'node:stream'
import {generatedFile} from '../package-file.js'

export interface BrowserProcess {
  input: Writable
  output: Readable
  /** Resolves, with the reason, once the browser is gone. */
  ended: Promise<string>
  /** Ends the browser and its helpers, and removes their files. */
  stop(): void
}

/** Beside Puppeteer's own. */
const flags = [
  '--remote-debugging-pipe',
  '--disable-gpu',
  // Hinting would make line breaks depend on the machine.
  '--font-render-hinting=none',
  // On Windows, Chrome under an administrator and Edge in compatibility mode would start afresh, without our pipes.
  '--do-not-de-elevate',
  '--edge-skip-compat-layer-relaunch',
  // A book needs no network, and the browser must not call home.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-component-update',
  '--disable-quic',
  // The paginator ends before optimising most of it, or collecting its garbage, would pay.
  '--js-flags=--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=50000 --initial-old-space-size=256'
]

/** Printing needs no profile on the disk, and no process for graphics or the network. The pages' own stay sandboxed. */
const leanOnLinux = [
  '--incognito',
  '--in-process-gpu',
  '--disable-software-rasterizer',
  '--no-unsandboxed-zygote',
  '--enable-features=NetworkServiceInProcess2'
]

/**
 * Starts the browser by itself, so that it can warm up while Puppeteer loads and the book is parsed. Puppeteer's
 * launcher must load first, which costs a short book a tenth of its build.
 */
export function spawnBrowser(executable: string): BrowserProcess {
  const profile = mkdtempSync(path.join(tmpdir(), 'musterbook-'))
  const puppeteersFlags: string[] = JSON.parse(readFileSync(generatedFile('browser-flags.json'), 'utf8'))
  // Chromium refuses to start as root with its sandbox. Everyone else keeps it.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const isWindows = process.platform === 'win32'
  const lean = process.platform === 'linux' ? leanOnLinux : []
  const child = spawn(executable, [...puppeteersFlags, ...flags, ...lean, ...sandbox, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    detached: !isWindows,
    // Full Chromium makes a socket in TMPDIR, and crashes if its path passes 107 bytes. A relative one never does.
    cwd: isWindows ? undefined : profile,
    env: {...process.env, TMPDIR: '.'}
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
    if (isWindows) endTree(child)
    else endGroup(child)
    // Node need not wait to hear that it has gone.
    child.unref()
    for (const pipe of [errors, input, output]) pipe.destroy()
    try {
      rmSync(profile, {recursive: true, force: true, maxRetries: 5, retryDelay: 20})
    } catch {
      // Windows may keep a file locked for a while. That leaves a temporary folder, and takes nothing from the build.
    }
  }
  process.once('exit', stop)
  return {input, output, ended, stop}
}

function endGroup({pid}: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL')
  } catch {
    // It had already ended.
  }
}

// Windows has no process groups, and its `kill` would leave the browser's helpers running.
function endTree(child: ChildProcess): void {
  // The number of a process that has ended may be another's by now.
  if (!child.pid || child.exitCode !== null || child.signalCode !== null) return
  const taskkill = path.join(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'taskkill.exe')
  const {status} = spawnSync(taskkill, ['/pid', String(child.pid), '/T', '/F'], {stdio: 'ignore', windowsHide: true})
  if (status !== 0) child.kill()
}
