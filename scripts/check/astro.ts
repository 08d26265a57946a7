// Builds a real Astro site with the set-up that docs/plugin.md shows, beside another plugin's directives.
import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import path from 'node:path'
import {examplesIn, pluginExample} from '../examples.js'
import {folderWith, pack, run} from './scratch.js'

const page = `---
layout: ../layouts/Page.astro
save_dc: 18
---

# The Levy

They muster at 6:45.

:::tip
Another plugin owns this.
:::

::unit[Town Watch]{base=guard count=20}

::unit[Pikes]{base=guard rules=platoon wide}

:::read-aloud
Drums roll beyond the river.
:::
`
const config = pluginExample('astro.config.mjs')
  .replace('export default', "import remarkCallouts from '@microflash/remark-callout-directives'\n\nexport default")
  .replace(
    '[remarkDirective, remarkMusterbook,',
    "[remarkDirective, remarkMusterbook, [remarkCallouts, {aliases: {tip: 'note'}}],"
  )
const site = folderWith('site', {
  'package.json': '{"type": "module"}',
  'astro.config.mjs': config,
  'src/layouts/Page.astro': examplesIn('astro', ['docs/plugin.md'])[0]?.code ?? '',
  'src/pages/index.md': page
})
run(site, 'npm', 'install', pack(), 'astro@5', 'remark-directive', '@microflash/remark-callout-directives')
run(site, 'node_modules/.bin/astro', 'build')

const html = readFileSync(path.join(site, 'dist/index.html'), 'utf8')
assert.match(html, /Town Watch.*220 \(40d8 \+ 40\)/s)
assert.match(html, /DC 18/)
assert.match(html, /class="callout.*Another plugin owns this/s)
assert.match(html, /They muster at 6:45\./)
assert.match(html, /rel="stylesheet"|\.mb-stat-block/)
assert.doesNotMatch(html, /class="mb-error/)
console.log('The plugin works in Astro.')
