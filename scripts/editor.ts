// Puts the editor, the pipeline and all that they read into one HTML file.
import {createHash} from 'node:crypto'
import {readdirSync, readFileSync, writeFileSync} from 'node:fs'
import path from 'node:path'
import {gzipSync} from 'node:zlib'
import {type BuildOptions, build} from 'esbuild'
import {zipSync} from 'fflate'
import {themeNames} from '../src/settings/theme-names.js'
import {joinLicences, licencesOf} from './licences.js'

const bookScripts = ['viewer-frame.js', 'paginator.js', 'tracker.js']

/** `generated` must have the fonts, the themes, the catalogues and the other browser scripts already. */
export async function buildEditor(generated: string): Promise<void> {
  const [page, worker, styles] = await Promise.all([
    bundle('src/editor/main.ts'),
    // Some packages have a build for browsers that needs a document, which a worker lacks.
    bundle('src/editor/reader/worker.ts', {conditions: ['worker']}),
    bundle('src/editor/styles/editor.css')
  ])
  // The specs import the catalogues, which are not there when the build starts.
  const {describeSpecs} = await import('../src/editor/help/describe-specs.js')
  const own = filesIn(generated)
  const read = (name: string) => String(own.get(name))
  const licences = [
    readFileSync('LICENSE', 'utf8'),
    readFileSync('NOTICE.md', 'utf8'),
    ...[...own.keys()].filter((name) => name.endsWith('.LICENSE.txt')).map(read),
    ...licencesOf([...page.inputs, ...worker.inputs])
  ]
  const files = new Map<string, Uint8Array | string>([
    ['worker.js', worker.text],
    ['licences.txt', joinLicences(licences)],
    ['vocabulary.json', JSON.stringify(describeSpecs())],
    ['starter.zip', zipped('starter/book')],
    ['sample.zip', zipped('content')],
    ...[...own].filter(([name]) => isRead(name))
  ])

  const scripts = [page.text, ...bookScripts.map(read)]
  const holders = [...files].map(
    ([name, content]) =>
      `<script type="text/plain" data-file="${name}">${gzipSync(content).toString('base64')}</script>`
  )
  const parts: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policyFor(scripts)}">`,
    styles: `<style>${styles.text}</style>`,
    files: `${holders.join('\n')}\n<script>${page.text}</script>`
  }
  const html = readFileSync('src/editor/index.html', 'utf8').replace(/<!--(\w+)-->/g, (_, name) => parts[name] ?? '')
  writeFileSync(path.join(generated, 'editor.html'), html)
}

// Whether the pipeline or the page asks for a generated file.
function isRead(name: string): boolean {
  const themes = ['base', 'board', ...themeNames].map((theme) => `themes/${theme}.css`)
  const others = ['tracker.sha256', ...bookScripts]
  return /^fonts\/.*\.(?:woff2|json)$/.test(name) || [...themes, ...others].includes(name)
}

// The book's frame and the tab that prints inherit this. `connect-src` is for pictures that the author asks for.
function policyFor(scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`)
  return [
    "default-src 'none'",
    `script-src ${hashes.join(' ')}`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'img-src data: blob:',
    'font-src data:',
    'connect-src https: http:',
    "base-uri 'none'",
    "form-action 'none'"
  ].join('; ')
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<{text: string; inputs: string[]}> {
  const {outputFiles, metafile} = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: 'none',
    write: false,
    metafile: true
  })
  // Inside a script, `<!--` can make an HTML parser miss the closing tag.
  return {text: outputFiles[0]?.text.replaceAll('<!--', '\\x3c!--') ?? '', inputs: Object.keys(metafile.inputs)}
}

function zipped(folder: string): Uint8Array {
  // A fixed date keeps the build repeatable.
  return zipSync(Object.fromEntries(filesIn(folder)), {mtime: '2000-01-01T12:00'})
}

function filesIn(folder: string): Map<string, Buffer> {
  const entries = readdirSync(folder, {recursive: true, withFileTypes: true}).filter((entry) => entry.isFile())
  const files = entries.map(({parentPath, name}) => path.join(parentPath, name)).sort()
  return new Map(files.map((file) => [path.relative(folder, file).replaceAll(path.sep, '/'), readFileSync(file)]))
}
