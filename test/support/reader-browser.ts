import {launch} from 'puppeteer-core'
import {installedBrowsers} from '../../src/node/browser/find.js'

/** Stands for an author's own browser. The one that prints reaches no address at all, and this one only loopback. */
export function launchReaderBrowser(screenScale = 1) {
  return launch({
    executablePath: process.env.MUSTERBOOK_BROWSER || installedBrowsers().next().value,
    headless: 'shell',
    pipe: true,
    // An emulated scale would not change how the browser rounds, as a real screen's does.
    defaultViewport: screenScale === 1 ? {width: 1200, height: 800} : null,
    args: [
      `--force-device-scale-factor=${screenScale}`,
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])
    ]
  })
}
