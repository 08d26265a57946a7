import {connect, defaultArgs, launch} from 'puppeteer-core'
import {PipeTransport} from 'puppeteer-core/internal/node/PipeTransport.js'
import {installedBrowsers} from '../../src/node/browser/find.js'
import {spawnBrowser} from '../../src/node/browser/process.js'

const executable = () => process.env.MUSTERBOOK_BROWSER || installedBrowsers().next().value

/**
 * Stands for an author's own browser. The one that prints reaches no address at all, and this one only loopback.
 * With `isolatesFrames` a sandboxed frame gets a process of its own, as it does when Puppeteer does not forbid it.
 */
export function launchReaderBrowser(screenScale = 1, {isolatesFrames = false} = {}) {
  const args = [
    `--force-device-scale-factor=${screenScale}`,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])
  ]
  const usual = defaultArgs({headless: 'shell', args})
  const isolating = ['--site-per-process', ...usual.map((flag) => flag.replace(',IsolateSandboxedIframes', ''))]
  return launch({
    executablePath: executable(),
    pipe: true,
    // An emulated scale would not change how the browser rounds, as a real screen's does.
    defaultViewport: screenScale === 1 ? {width: 1200, height: 800} : null,
    ignoreDefaultArgs: true,
    args: isolatesFrames ? isolating : usual
  })
}

/** The browser that prints, with all of Puppeteer to look at its pages. */
export async function launchPrintingBrowser() {
  const {input, output, stop} = spawnBrowser(executable())
  const transport = new PipeTransport(input, output)
  const browser = await connect({transport, defaultViewport: null, networkEnabled: false})
  return {newPage: () => browser.newPage(), close: stop}
}
