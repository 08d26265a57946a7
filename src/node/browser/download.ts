import {Browser, type BrowserProvider, computeExecutablePath, install} from '@puppeteer/browsers'
import {cacheFolder} from '../cache-folder.js'

/** The first stable Chrome for Testing that is built for Linux on Arm too. */
const buildId = '153.0.8010.36'
const usualSource = 'https://storage.googleapis.com/chrome-for-testing-public'

/** Downloads Chrome's headless shell, and gives its path. */
export async function downloadBrowser(onProgress: (message: string) => void): Promise<string> {
  const {platform, arch, env} = process
  if (platform === 'linux' && arch !== 'x64' && arch !== 'arm64') {
    throw new Error(`Chrome is not built for Linux on this processor (${arch}).`)
  }

  onProgress('No browser is installed. Downloading one')
  const source = env.MUSTERBOOK_BROWSER_MIRROR || usualSource
  // After ours, Puppeteer would try its own download, which on Arm is for x86-64. An address it cannot use stops that.
  const forLinuxOnArm = {providers: [linuxOnArm(source)], baseUrl: 'none:'}
  const wanted = {browser: Browser.CHROMEHEADLESSSHELL, buildId, cacheDir: cacheFolder('browsers')}
  await install({
    ...wanted,
    ...(platform === 'linux' && arch === 'arm64' ? forLinuxOnArm : {baseUrl: source}),
    downloadProgressCallback: (done, total) =>
      onProgress(`Downloading a browser: ${Math.floor((10 * done) / total) * 10}%`)
  })
  // The path that `install` gives takes no account of our source.
  return computeExecutablePath(wanted)
}

// The versions of Puppeteer's downloader that know this platform need Node 22.
function linuxOnArm(source: string): BrowserProvider {
  const name = 'chrome-headless-shell-linux-arm64'
  return {
    getName: () => 'Chrome for Testing',
    supports: () => true,
    getDownloadUrl: () => new URL(`${source}/${buildId}/linux-arm64/${name}.zip`),
    getExecutablePath: () => `${name}/chrome-headless-shell`
  }
}
