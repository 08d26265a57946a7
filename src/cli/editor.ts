import {readFileSync} from 'node:fs'
import {pathToFileURL} from 'node:url'
import {cacheFolder} from '../node/cache-folder.js'
import {generatedFile} from '../node/package-file.js'
import {writeWhole} from '../node/write-whole.js'
import {plain, say} from './diagnostics.js'
import {exitCodes} from './failure.js'
import {openInBrowser} from './open-in-browser.js'

export default async function editor({out}: {out?: string}): Promise<number> {
  // Firefox keeps a page's books by its path, so it opens from one that no new version of the package changes.
  const file = out ?? cacheFolder('editor.html')
  writeWhole([{file, content: readFileSync(generatedFile('editor.html'))}])
  if (out) {
    say(`Wrote ${plain(out)}`)
    return exitCodes.done
  }

  const address = pathToFileURL(file).href
  say(`Opening ${address}`)
  await openInBrowser(address)
  return exitCodes.done
}
