import {execFileSync} from 'node:child_process'
import {chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {build} from 'esbuild'
import {joinLicences, licencesOf} from './licences.js'

/** Bundles the command as one script with its bytecode, which starts several times sooner than hundreds of modules. */
export async function buildCommand(folder: string): Promise<void> {
  const options = {bundle: true, platform: 'node', format: 'cjs', target: 'node20'} as const
  const launcher = path.resolve(folder, 'musterbook.js')
  await build({...options, entryPoints: ['src/cli/launch.ts'], outfile: launcher})
  chmodSync(launcher, 0o755)
  writeFileSync(`${folder}/package.json`, '{"type": "commonjs"}\n')

  const {metafile} = await build({
    ...options,
    entryPoints: ['src/cli/main.ts'],
    outdir: folder,
    minifyWhitespace: true,
    metafile: true,
    external: ['sharp', '@foundryvtt/foundryvtt-cli', 'fontkit', '@puppeteer/browsers'],
    // A script cannot import, and has no address. Its folder's stands in, from where the package finds itself by name.
    supported: {'dynamic-import': false},
    define: {'import.meta.url': 'folderUrl'},
    banner: {js: `'use strict';const folderUrl=require('node:url').pathToFileURL(__dirname).href;`}
  })
  escapePatterns(`${folder}/main.js`)
  const licences = joinLicences(licencesOf(Object.keys(metafile.inputs)))
  writeFileSync(`${folder}/LICENSES.txt`, `The command bundles these packages.\n\n${licences}`)
  keepBytecode(launcher)
}

// A script in ASCII needs no decoding. esbuild escapes all but patterns, where an escape means the same too.
function escapePatterns(file: string): void {
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped))
}

// V8 compiles a function when it is first called, so the bytecode is taken after building a small book.
function keepBytecode(launcher: string): void {
  const out = mkdtempSync(path.join(tmpdir(), 'musterbook-'))
  const program = `const {script, bytecodeFile} = require(process.argv[1])
    process.on('exit', () => require('node:fs').writeFileSync(bytecodeFile, script.createCachedData()))`
  execFileSync(
    process.execPath,
    ['-e', program, launcher, 'build', 'starter/book', '--format', 'html', '--no-cache', '--out', out],
    {stdio: 'pipe'}
  )
  rmSync(out, {recursive: true})
}
