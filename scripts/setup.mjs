// Readies a clone: dependencies, compiled code and a browser. It is plain JavaScript, as it runs before any install.
import {execSync, spawnSync} from 'node:child_process'
import {readdirSync, statSync} from 'node:fs'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const run = (command) => execSync(command, {stdio: 'inherit', env: {...process.env, DEBIAN_FRONTEND: 'noninteractive'}})
const changed = (file) => statSync(file, {throwIfNoEntry: false})?.mtimeMs ?? 0

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  // Under `npm install -g .` the inner npm would take itself for global too.
  run('npm ci --include=dev --ignore-scripts --global=false')
}

const sources = ['src', 'themes', 'scripts', 'starter', 'content'].flatMap((folder) => [
  folder,
  ...readdirSync(folder, {recursive: true}).map((file) => join(folder, file))
])
const built = changed('dist/lib/command/musterbook.js')
if ([...sources, 'package-lock.json'].some((file) => changed(file) > built)) run('npm run build')
if (process.argv.includes('--no-browser')) process.exit()

// Elsewhere the command downloads a browser by itself when it first needs one.
const {installedBrowsers} = await import('../dist/lib/node/browser/find.js')
const hasBrowser = process.env.MUSTERBOOK_BROWSER || !installedBrowsers().next().done
if (!hasBrowser && canInstall() && !install('chromium-headless-shell')) {
  console.error('Could not install chromium-headless-shell. A browser will be downloaded instead.')
}

// Only the tests need Firefox.
if (process.argv.includes('--firefox') && spawnSync('firefox-esr', ['--version']).error) {
  const isInstalled = canInstall() && install('firefox-esr')
  if (!isInstalled) console.error('There is no firefox-esr, so the tests that run in Firefox will be skipped.')
}

function canInstall() {
  return process.getuid?.() === 0 && changed('/etc/debian_version') > 0
}

function install(name) {
  try {
    run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`)
    return true
  } catch {
    return false
  }
}
