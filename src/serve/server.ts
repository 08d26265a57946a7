import {readFileSync} from 'node:fs'
import type {IncomingMessage, RequestListener, ServerResponse} from 'node:http'
import {json} from 'node:stream/consumers'
import * as z from 'zod'
import {trackerSource} from '../book/editions.js'
import {nodeHost} from '../node/host.js'
import {generatedFile} from '../node/package-file.js'
import {themeNames} from '../settings/theme-names.js'
import type {Preview} from './preview.js'
import {Viewer} from './viewer.js'

// No address ever becomes a path. The book's images and fonts travel inside its HTML.
const ownFiles = new Map([
  ['/', ['preview/index.html', 'text/html']],
  ['/frame.html', ['preview/frame.html', 'text/html']],
  ['/preview.css', ['preview/preview.css', 'text/css']],
  ['/preview.js', ['preview/preview.js', 'text/javascript']],
  ['/paginator.js', ['paginator.js', 'text/javascript']]
] as [string, [file: string, type: string]][])

const headers = new Map(
  Object.entries({
    'Cache-Control': 'no-store',
    'Content-Security-Policy':
      `default-src 'none'; script-src 'self' ${trackerSource(nodeHost())}; style-src 'self' 'unsafe-inline'; ` +
      "img-src data:; font-src data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; " +
      "base-uri 'none'; form-action 'none'",
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff'
  })
)

const faultReport = z.object({
  id: z.string(),
  faults: z.array(
    z.object({section: z.int(), line: z.int(), rule: z.enum(['layout-failed', 'limit-exceeded']), message: z.string()})
  )
})

/** Answers a preview's requests. `refresh` asks for the book to be read again. */
export function previewListener(preview: Preview, refresh: () => void): RequestListener {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const {pathname, searchParams} = new URL(request.url ?? '/', 'http://localhost')
    const route = `${request.method} ${pathname}`
    const theme = themeNames.find((name) => name === searchParams.get('theme'))
    if (!isOurs(request, route)) return reply(response, 403, 'This preview answers only its own page, at localhost.')

    const [file, type] = (/^(?:GET|HEAD) /.test(route) && ownFiles.get(pathname)) || []
    if (file) return reply(response, 200, readFileSync(generatedFile(file)), `${type}; charset=utf-8`)

    if (route === 'GET /events') {
      const edition = searchParams.get('edition') === 'web' ? 'web' : 'pages'
      const viewer = new Viewer(edition, theme, (update) => response.write(`data: ${JSON.stringify(update)}\n\n`))
      response.writeHead(200, {'Content-Type': 'text/event-stream'}).write('retry: 500\n\n')
      preview.viewers.add(viewer)
      response.on('close', () => preview.viewers.delete(viewer))
      return refresh()
    }
    if (route === 'POST /faults') {
      const {id, faults} = faultReport.parse(await json(request))
      preview.reportFaults(id, faults)
      return reply(response, 200, '')
    }
    if (route === 'POST /pdf') {
      const pdf = await preview.print(theme)
      return typeof pdf === 'string' ? reply(response, 422, pdf) : reply(response, 200, pdf, 'application/pdf')
    }
    return reply(response, 404, 'There is nothing here.')
  }

  return (request, response) => {
    response.setHeaders(headers)
    answer(request, response).catch(() => reply(response, 400, 'This request cannot be read.'))
  }
}

// `Host` stops a site whose name points at this machine. Other sites may link to the page, and ask for nothing else.
function isOurs({headers: {host = '', origin, 'sec-fetch-site': site}}: IncomingMessage, route: string): boolean {
  if (!/^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?$/i.test(host)) return false
  if (route === 'GET /') return true
  return (!origin || origin === `http://${host}`) && (!site || site === 'same-origin' || site === 'none')
}

function reply(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain; charset=utf-8'
) {
  response.writeHead(status, {'Content-Type': type}).end(body)
}
