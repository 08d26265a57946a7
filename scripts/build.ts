// Compiles the package into dist/lib: the library, the bundled command, and what both read at run time.
import {execSync} from 'node:child_process'
import {createHash} from 'node:crypto'
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import path from 'node:path'
import {build, type Plugin} from 'esbuild'
import {defaultArgs} from 'puppeteer-core'
import {buildCommand} from './command.js'
import {buildEditor} from './editor.js'
import {bundleFonts} from './fonts.js'

const generated = 'dist/lib/generated'

const withoutSideEffects: Plugin = {
  name: 'without-side-effects',
  setup(bundler) {
    bundler.onResolve({filter: /^\..*\.js$/}, ({path: file, resolveDir}) => {
      if (resolveDir.includes('node_modules')) return undefined
      return {path: path.join(resolveDir, file.replace(/js$/, 'ts')), sideEffects: false}
    })
  }
}

rmSync('dist/lib', {recursive: true, force: true})
execSync('tsx scripts/catalogue/generate.ts', {stdio: 'inherit'})
bundleFonts(`${generated}/fonts`)
execSync('tsc --noCheck', {stdio: 'inherit'})
for (const folder of ['cli', 'serve', 'editor']) rmSync(`dist/lib/${folder}`, {recursive: true})
execSync('tsx scripts/schema.ts', {stdio: 'inherit'})

await build({
  entryPoints: ['base', 'classic', 'modern', 'ink', 'print', 'board'].map((name) => `themes/${name}.css`),
  outdir: `${generated}/themes`,
  bundle: true,
  minifyWhitespace: true,
  loader: {'.jpg': 'dataurl'}
})

await build({entryPoints: ['src/charts/scales.ts'], outdir: 'dist/lib/charts', bundle: true, format: 'esm'})

// Scripts that run in a browser.
await build({
  entryPoints: {
    paginator: 'src/layout/paginate.ts',
    printer: 'src/layout/printing.ts',
    'viewer-frame': 'src/viewer/frame/main.ts'
  },
  outdir: generated,
  bundle: true,
  minify: true,
  target: 'es2022'
})
// Every web edition carries this one, so a module is left out of it unless something of the module's is used.
await build({
  entryPoints: {tracker: 'src/tracker/main.ts'},
  outdir: generated,
  bundle: true,
  minify: true,
  target: 'es2022',
  plugins: [withoutSideEffects]
})
// Pages allow these scripts by their hashes.
for (const name of ['tracker', 'viewer-frame']) {
  const script = readFileSync(`${generated}/${name}.js`)
  writeFileSync(`${generated}/${name}.sha256`, createHash('sha256').update(script).digest('base64'))
}
await build({
  entryPoints: ['preview.ts', 'preview.css', 'index.html'].map((name) => `src/serve/client/${name}`),
  outdir: `${generated}/preview`,
  bundle: true,
  format: 'esm',
  loader: {'.html': 'copy'}
})
await buildEditor(generated)

// Puppeteer's flags are kept as data, so that the browser can start before Puppeteer has loaded.
const browserFlags = defaultArgs({headless: 'shell'}).filter((flag) => flag !== '--no-sandbox')
writeFileSync(`${generated}/browser-flags.json`, JSON.stringify(browserFlags))

// The cache of battles tells by this whether the same code played them.
const sources = readdirSync('src', {recursive: true, encoding: 'utf8'}).filter((name) => name.endsWith('.ts'))
const source = [...sources.sort().map((name) => `src/${name}`), 'package-lock.json'].map((file) => readFileSync(file))
writeFileSync(`${generated}/source.sha256`, createHash('sha256').update(Buffer.concat(source)).digest('base64'))

await buildCommand('dist/lib/command')
