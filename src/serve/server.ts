import {readFileSync} from 'node:fs'
import type {IncomingMessage, Server, ServerResponse} from 'node:http'
import {type WebSocket, WebSocketServer} from 'ws'
import * as z from 'zod'
import {trackerSource} from '../book/editions.js'
import {bundledText} from '../book/host.js'
import {nodeHost} from '../node/host.js'
import {generatedFile} from '../node/package-file.js'
import {themeNames} from '../settings/theme-names.js'
import type {Preview} from './preview.js'
import {Tab} from './tab.js'

// No address ever becomes a path.
const ownFiles = new Map([
  ['/', ['preview/index.html', 'text/html']],
  ['/preview.css', ['preview/preview.css', 'text/css']],
  ['/preview.js', ['preview/preview.js', 'text/javascript']],
  ['/viewer-frame.js', ['viewer-frame.js', 'text/javascript']]
] as [string, [file: string, type: string]][])

const frameSource = `'sha256-${bundledText(nodeHost(), 'viewer-frame.sha256')}'`
const headers = new Map(
  Object.entries({
    'Cache-Control': 'no-store',
    'Content-Security-Policy':
      `default-src 'none'; script-src 'self' ${frameSource} ${trackerSource(nodeHost())}; ` +
      "style-src 'self' 'unsafe-inline'; img-src data: blob:; font-src data:; connect-src 'self'; " +
      "frame-ancestors 'self'; base-uri 'none'; form-action 'none'",
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff'
  })
)

const layoutReport = z.object({
  version: z.int(),
  faults: z.array(
    z.object({section: z.int(), line: z.int(), rule: z.enum(['layout-failed', 'limit-exceeded']), message: z.string()})
  )
})

/** Makes a server answer a preview's requests. `refresh` asks for the book to be read again. */
export function servePreview(server: Server, preview: Preview, refresh: () => void): void {
  server.on('request', (request, response) => {
    response.setHeaders(headers)
    answer(request, response, preview).catch(() => reply(response, 400, 'This request cannot be read.'))
  })

  // A browser keeps only six requests open to one server, which a stream of events for each tab would soon use up.
  const sockets = new WebSocketServer({noServer: true})
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    if (!request.url?.startsWith('/updates?') || !isOurs(request)) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    sockets.handleUpgrade(request, socket, head, (connection) => {
      connect(connection, request, preview)
      refresh()
    })
  })
}

async function answer(request: IncomingMessage, response: ServerResponse, preview: Preview): Promise<void> {
  const {pathname, searchParams} = addressOf(request)
  const route = `${request.method} ${pathname}`
  // Other sites may link to the page, and ask for nothing else.
  const isAllowed = route === 'GET /' ? isLocal(request) : isOurs(request)
  if (!isAllowed) return reply(response, 403, 'This preview answers only its own page, at localhost.')

  const [file, type] = (/^(?:GET|HEAD) /.test(route) && ownFiles.get(pathname)) || []
  if (file) return reply(response, 200, readFileSync(generatedFile(file)), `${type}; charset=utf-8`)
  const picture = route === 'GET /picture' && preview.picture(searchParams.get('address') ?? '')
  if (picture) return reply(response, 200, picture.bytes, picture.type)
  if (route === 'POST /pdf') {
    const pdf = await preview.print(themeIn(searchParams))
    return typeof pdf === 'string' ? reply(response, 422, pdf) : reply(response, 200, pdf, 'application/pdf')
  }
  return reply(response, 404, 'There is nothing here.')
}

function connect(connection: WebSocket, request: IncomingMessage, preview: Preview): void {
  const {searchParams} = addressOf(request)
  const edition = searchParams.get('edition') === 'web' ? 'web' : 'pages'
  const tab = new Tab(edition, themeIn(searchParams), (update) => connection.send(JSON.stringify(update)))
  preview.tabs.add(tab)
  connection.on('close', () => preview.tabs.delete(tab))
  connection.on('error', () => connection.terminate())
  connection.on('message', (message) => {
    try {
      preview.hear(tab, layoutReport.parse(JSON.parse(String(message))))
    } catch {
      connection.close(1007, 'This report cannot be read.')
    }
  })
}

function addressOf({url = '/'}: IncomingMessage): URL {
  return new URL(url, 'http://localhost')
}

function themeIn(query: URLSearchParams): string | undefined {
  return themeNames.find((name) => name === query.get('theme'))
}

// `Host` stops a site whose name points at this machine.
function isLocal({headers: {host = ''}}: IncomingMessage): boolean {
  return /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?$/i.test(host)
}

function isOurs(request: IncomingMessage): boolean {
  const {host, origin, 'sec-fetch-site': site} = request.headers
  const isOurOrigin = !origin || origin === `http://${host}`
  return isLocal(request) && isOurOrigin && (!site || site === 'same-origin' || site === 'none')
}

function reply(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain; charset=utf-8'
) {
  response.writeHead(status, {'Content-Type': type}).end(body)
}
