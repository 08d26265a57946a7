import {once} from 'node:events'
import {createServer, type Server} from 'node:http'
import type {AddressInfo} from 'node:net'
import type {Diagnostic} from '../diagnostics/diagnostic.js'
import {Preview, type PreviewOptions} from '../serve/preview.js'
import {servePreview} from '../serve/server.js'
import {checkArguments} from './arguments.js'
import {plain, printDiagnostics, say} from './diagnostics.js'
import {exitCodes, explain, UsageError} from './failure.js'
import {openInBrowser} from './open-in-browser.js'
import {watchBook} from './watch/watch.js'

interface ServeOptions extends Omit<PreviewOptions, 'explain' | 'onDiagnostics'> {
  port: string
  open?: boolean
}

export default async function serve(bookPath: string, options: ServeOptions): Promise<number> {
  checkArguments([bookPath], options)
  const server = await listen(options.port)
  const preview = new Preview(bookPath, {...options, explain, onDiagnostics: printerOfChanges()})
  let timer: NodeJS.Timeout | undefined
  const watching = watchBook(bookPath, async (watchFiles, changed, overtaken) => {
    clearTimeout(timer)
    const patience = await preview.draft(changed)
    if (patience === undefined) watchFiles(await preview.refresh(overtaken))
    else timer = setTimeout(refresh, patience)
  })
  async function refresh(): Promise<void> {
    const run = await watching
    run()
  }
  servePreview(server, preview, refresh)
  await watching.catch((error) => {
    server.close()
    throw error
  })

  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  say(`Showing ${plain(bookPath)} at ${address}\nEach save updates it. Press Ctrl-C to stop.`)
  if (options.open) await openInBrowser(address)
  return exitCodes.done
}

/** Prints a book's diagnostics whenever they differ from the last. */
function printerOfChanges(): (diagnostics: Diagnostic[]) => void {
  let printed = '[]'
  return (diagnostics) => {
    const found = JSON.stringify(diagnostics)
    if (found === printed) return
    printed = found
    if (diagnostics.length === 0) say('No problems found.')
    printDiagnostics(diagnostics)
  }
}

async function listen(port: string): Promise<Server> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`Unexpected \`--port ${port}\`, expected a whole number up to 65535.`)
  }
  const server = createServer().listen(Number(port), '127.0.0.1')
  await once(server, 'listening').catch(({code}: NodeJS.ErrnoException) => {
    const reason = code === 'EADDRINUSE' ? 'is in use, perhaps by another preview' : `cannot be opened (${code})`
    throw new UsageError(`Port ${port} ${reason}. Choose another with \`--port N\`, or any free one with \`--port 0\`.`)
  })
  return server
}
