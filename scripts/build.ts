// Compiles the package into dist/lib: the library, the bundled command, and what both read at run time.
import {execSync} from 'node:child_process'
import {createHash} from 'node:crypto'
import {chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import path from 'node:path'
import {build} from 'esbuild'
import {defaultArgs} from 'puppeteer-core'
import {bundleFonts} from './fonts.js'

const generated = 'dist/lib/generated'

rmSync('dist/lib', {recursive: true, force: true})
execSync('tsx scripts/catalogue/generate.ts', {stdio: 'inherit'})
bundleFonts(`${generated}/fonts`)
execSync('tsc --noCheck', {stdio: 'inherit'})
for (const folder of ['cli', 'serve']) rmSync(`dist/lib/${folder}`, {recursive: true})
execSync('tsx scripts/schema.ts', {stdio: 'inherit'})

await build({
  entryPoints: ['base', 'classic', 'modern', 'ink', 'print'].map((name) => `themes/${name}.css`),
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
    tracker: 'src/tracker/main.ts',
    'viewer-frame': 'src/viewer/frame/main.ts'
  },
  outdir: generated,
  bundle: true,
  minify: true,
  target: 'es2022'
})
// Pages allow these scripts by their hashes.
for (const name of ['tracker', 'viewer-frame']) {
  const script = readFileSync(`${generated}/${name}.js`)
  writeFileSync(`${generated}/${name}.sha256`, createHash('sha256').update(script).digest('base64'))
}
await build({entryPoints: ['src/serve/client/preview.ts'], outdir: `${generated}/preview`, bundle: true, format: 'esm'})
cpSync('src/serve/client', `${generated}/preview`, {recursive: true, filter: (file) => !file.endsWith('.ts')})

// Puppeteer's flags are kept as data, so that the browser can start before Puppeteer has loaded.
const browserFlags = defaultArgs({headless: 'shell'}).filter((flag) => flag !== '--no-sandbox')
writeFileSync(`${generated}/browser-flags.json`, JSON.stringify(browserFlags))

// Loading a few bundled files is several times quicker than loading hundreds of modules.
const {metafile} = await build({
  entryPoints: ['src/cli/musterbook.ts'],
  outdir: 'dist/lib/command',
  bundle: true,
  splitting: true,
  minifyWhitespace: true,
  metafile: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: ['sharp', 'fontkit', '@puppeteer/browsers', 'chromium-bidi'],
  banner: {js: "import {createRequire as requireFrom} from 'node:module';const require=requireFrom(import.meta.url);"}
})
writeFileSync('dist/lib/command/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)))
chmodSync('dist/lib/command/musterbook.js', 0o755)

function licencesOf(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []))
  const notices = [...folders].sort().map((folder) => {
    const {name, version, license} = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'))
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))
    return [
      `${name} ${version} (${license})`,
      ...texts.map((file) => readFileSync(path.join(folder, file), 'utf8'))
    ].join('\n\n')
  })
  return `The command bundles these packages.\n\n${notices.join('\n\n----\n\n')}\n`
}
