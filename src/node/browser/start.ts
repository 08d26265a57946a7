import {existsSync} from 'node:fs'
import path from 'node:path'
import type {Connection} from './connect.js'
import {BrowserError} from './error.js'
import {installedBrowsers} from './find.js'
import {spawnBrowser} from './process.js'

export interface Browser {
  /**
   * Runs some work, and fails clearly if the browser dies or takes longer than `seconds`.
   * @internal Puppeteer's own types do not compile in a strict project.
   */
  use<Result>(seconds: number, work: (connection: Connection) => Promise<Result>): Promise<Result>
  close(): void
}

export interface BrowserOptions {
  /** The browser to use. Without it: `MUSTERBOOK_BROWSER`, then an installed one, then a download. */
  executable?: string
  onProgress?: (message: string) => void
}

const advice =
  'Install Chrome, Chromium or Edge (on Debian: `apt-get install chromium-headless-shell`), ' +
  'or name one with `--browser PATH` or MUSTERBOOK_BROWSER.'

/** Starts the first browser that works. */
export async function startBrowser({executable, onProgress = () => {}}: BrowserOptions = {}): Promise<Browser> {
  const named = executable || process.env.MUSTERBOOK_BROWSER
  if (named) {
    if (!existsSync(named)) throw new BrowserError(`There is no browser at \`${named}\`. ${advice}`)
    return connect(path.resolve(named))
  }

  const failures: string[] = []
  for (const installed of installedBrowsers()) {
    const browser = await connect(installed).catch((error: Error) => void failures.push(error.message))
    if (browser) return browser
  }
  try {
    const {downloadBrowser} = await import('./download.js')
    return await connect(await downloadBrowser(onProgress))
  } catch (error) {
    // Puppeteer gives a heading, and then what each source said.
    const [heading, reason = heading] = (error as Error).message.split('\n  - ')
    failures.push(`The download failed: ${reason}`)
    throw new BrowserError([`A PDF needs a browser, and none works. ${advice}`, ...failures].join('\n'))
  }
}

async function connect(executable: string): Promise<Browser> {
  const child = spawnBrowser(executable)

  async function guard<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
    const limit = Number(process.env.MUSTERBOOK_BROWSER_TIMEOUT) || seconds
    let timer: NodeJS.Timeout | undefined
    const hung = new Promise<string>((resolve) => {
      timer = setTimeout(resolve, limit * 1000, `no answer in ${Math.round(limit)} seconds`)
    })
    const failed = Promise.race([child.ended, hung]).then((reason) => Promise.reject(new Error(reason)))
    try {
      return await Promise.race([work, failed])
    } catch (error) {
      // A closed pipe is noticed a moment before the exit that explains it.
      const reason = await Promise.race([child.ended, new Promise((resolve) => setTimeout(resolve, 100))])
      child.stop()
      throw new BrowserError(`The browser \`${executable}\` stopped working: ${reason ?? (error as Error).message}`)
    } finally {
      clearTimeout(timer)
    }
  }

  const connection = await guard(
    30,
    import('./connect.js').then(({connectTo}) => connectTo(child))
  )
  return {use: (seconds, work) => guard(seconds, work(connection)), close: child.stop}
}
