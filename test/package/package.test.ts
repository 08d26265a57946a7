import {execFileSync} from 'node:child_process'
import {readFileSync} from 'node:fs'
import {isBuiltin} from 'node:module'
import {build} from 'esbuild'
import {expect, test} from 'vitest'
import {examplesIn} from '../../scripts/examples.js'
import {useBrowser} from '../support/browser.js'
import {host} from '../support/remark.js'

const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const browser = useBrowser()

/** Our files and others' packages that some entries can load, at once or later. */
async function reachedFrom(...entryPoints) {
  const external = Object.keys({
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.devDependencies
  })
  const options = {bundle: true, write: false, metafile: true, platform: 'node', format: 'esm', outdir: 'unused'}
  const {inputs} = (await build({...options, entryPoints, external, logLevel: 'error'})).metafile
  const imported = Object.values(inputs).flatMap(({imports}) => imports.filter((each) => each.external))
  const names = imported.flatMap(({path}) => (isBuiltin(path) ? [] : (/^(?:@[^/]+\/)?\w[^/]*/.exec(path) ?? [])))
  return {files: Object.keys(inputs), packages: [...new Set(names)].sort()}
}

test('the plugin’s entry can load no browser code', async () => {
  const {files, packages} = await reachedFrom('dist/lib/index.js')
  expect(files).toContain('dist/lib/remark/plugin.js')
  expect([...files, ...packages].filter((name) => /puppeteer|sharp|\/(?:pdf|layout|book)\//.test(name))).toEqual([])
})

test('the dependencies are just what the library and the command load, and what their types name', async () => {
  const {packages} = await reachedFrom('dist/lib/index.js', 'dist/lib/build.js', 'dist/lib/command/main.js')
  const forTypes = ['@types/hast', '@types/mdast', 'mdast-util-directive', 'mdast-util-to-hast']
  const declared = Object.keys({...manifest.dependencies, ...manifest.optionalDependencies})
  // Bundled packages try these, and do as well without.
  const needed = packages.filter((name) => !['bufferutil', 'supports-color', 'utf-8-validate'].includes(name))
  expect(declared.sort()).toEqual([...new Set([...needed, ...forTypes])].sort())
})

test('the public types name none of Puppeteer’s, which do not compile in a strict project', () => {
  const options = ['--listFilesOnly', '--ignoreConfig', '--module', 'nodenext', '--types', 'node']
  const entries = ['dist/lib/index.d.ts', 'dist/lib/build.d.ts']
  const files = String(execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...options, ...entries]))
  expect(files).toContain('pdf/edition.d.ts')
  expect(files).not.toContain('puppeteer-core')
})

test('blocks.css styles our blocks and nothing else on a page', async () => {
  const ours = examplesIn('md', ['docs/directives.md']).map(({code}) => host(code).html)
  const theirs = host('# A\n\n### B\n\n> *c* [d](#)\n\n- e\n\n| f |\n|---|\n| g |\n\n---\n\n`h`').html
  const page = `<main>${theirs}${ours.join(`${theirs}<aside><figure><small>i</small></figure></aside>`)}${theirs}</main>`
  const css = readFileSync('themes/blocks.css', 'utf8')
  expect(css).not.toMatch(/@import|@font-face|@page|url\(/)

  const {matched, strays} = await browser.withPage(`<style>${css}</style>${page}`, (view) =>
    view.evaluate(() => {
      const selectors = (rules) => [...rules].flatMap((rule) => rule.selectorText ?? selectors(rule.cssRules))
      const all = selectors(document.styleSheets[0].cssRules).map((each) => each.replace(/::(?:before|after)/g, ''))
      const isTheirs = (element) => !element.closest('[class^="mb-"]')
      return {
        matched: document.querySelectorAll(all.join()).length,
        strays: all.filter((each) => !each.includes('.mb-') || [...document.querySelectorAll(each)].some(isTheirs))
      }
    })
  )
  expect(matched).toBeGreaterThan(100)
  expect(strays).toEqual([])
})
