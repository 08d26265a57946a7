import {Browser, install} from '@puppeteer/browsers'
import {PUPPETEER_REVISIONS} from 'puppeteer-core/internal/revisions.js'
import {cacheFolder} from '../cache-folder.js'

/** Downloads the headless shell that this version of Puppeteer is made for, and gives its path. */
export async function downloadBrowser(onProgress: (message: string) => void): Promise<string> {
  onProgress('No browser is installed. Downloading one')
  const {executablePath} = await install({
    browser: Browser.CHROMEHEADLESSSHELL,
    buildId: PUPPETEER_REVISIONS['chrome-headless-shell'],
    cacheDir: cacheFolder('browsers'),
    baseUrl: process.env.MUSTERBOOK_BROWSER_MIRROR || undefined,
    downloadProgressCallback: (done, total) =>
      onProgress(`Downloading a browser: ${Math.floor((10 * done) / total) * 10}%`)
  })
  return executablePath
}
