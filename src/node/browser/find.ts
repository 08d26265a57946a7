import {existsSync, readdirSync} from 'node:fs'
import path from 'node:path'
import {cacheFolder} from '../cache-folder.js'

// The headless shell comes first because it starts several times sooner than a full browser.
const shells = ['chromium-headless-shell', 'chrome-headless-shell']
const browsers = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const macApplications = ['Chromium', 'Google Chrome', 'Microsoft Edge']
const windowsPrograms = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe'
]

/** The installed browsers, best first. */
export function* installedBrowsers(): Generator<string> {
  const {PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32} = process.env
  const folders = PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder))
  const suffix = process.platform === 'win32' ? '.exe' : ''
  const onPath = (names: string[]) => names.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix)))
  const windowsFolders = [PROGRAMFILES, programFiles32, LOCALAPPDATA].filter((folder) => folder !== undefined)

  const candidates = [
    ...onPath(shells),
    ...downloadedShells(suffix),
    ...onPath(browsers),
    ...macApplications.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsPrograms.flatMap((program) => windowsFolders.map((folder) => path.join(folder, program)))
  ]
  for (const candidate of candidates) if (existsSync(candidate)) yield candidate
}

function downloadedShells(suffix: string): string[] {
  const folder = cacheFolder('browsers')
  if (!existsSync(folder)) return []
  return readdirSync(folder, {recursive: true, encoding: 'utf8'})
    .filter((file) => path.basename(file) === `chrome-headless-shell${suffix}` && path.dirname(file) !== '.')
    .map((file) => path.join(folder, file))
}
