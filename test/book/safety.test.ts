import {readdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs'
import {createServer} from 'node:http'
import path from 'node:path'
import sharp from 'sharp'
import {expect, onTestFinished, test, vi} from 'vitest'
import {loadBook} from '../../src/build.js'
import {limits} from '../../src/diagnostics/limits.js'
import {inspect, load} from '../support/book.js'
import {useBrowser} from '../support/browser.js'
import {folderWith} from '../support/files.js'

const browser = useBrowser()
const picture = (width, height = width) =>
  sharp({create: {width, height, channels: 3, background: 'red'}})
    .png()
    .toBuffer()
const embedded = (html) =>
  [...html.matchAll(/data:image\/[\w+]+;base64,([\w+/=]+)/g)].map(([, data]) => Buffer.from(data, 'base64'))

async function serve(respond) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    respond(request, response)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close().closeAllConnections())
  return {requests, address: `http://127.0.0.1:${server.address().port}`}
}

test.each([
  '<script>act()</script>',
  '<p onclick="act()">x</p>',
  '<iframe srcdoc="<script>act()</script>"></iframe>',
  '<object data="act()"></object>',
  '<meta http-equiv="refresh" content="0;act()">',
  '[x](javascript:act())',
  '<a href=" JaVa&#9;script:act()">x</a>',
  '[x](data:text/html,act())',
  '<svg onload="act()"></svg>',
  '<svg><script>act()</script></svg>',
  '<svg><use xlink:href="javascript:act()"/><set attributeName="href" to="act()"/></svg>',
  '<form action="javascript:act()"><button formaction="javascript:act()">x</button></form>',
  '<p style="width: expression(act())">x</p>',
  '<style>p { background: url("javascript:act") }</style>'
])('%s is removed with a warning', async (markup) => {
  const {page, book} = await load(`Text\n\n${markup}`)
  expect(page).not.toMatch(/\bact\(|javascript:/i)
  expect(book.diagnostics).toContainEqual(expect.objectContaining({line: 3, severity: 'warning'}))
})

test('names, titles and stylesheets cannot break out of their place', async () => {
  const name = '"><img src=x onerror=act()></title></style>'
  const {page} = await load(
    `---\ntitle: '${name}'\ncss: a.css\n---\n:::unit{base=guard}\nname: '${name}'\n:::`,
    {},
    {'a.css': 'p::after{content:"</style><img src=x>"}'}
  )
  const seen = await browser.withPage(page, (tab) =>
    tab.evaluate(() => [document.title, document.images.length, document.querySelector('.mb-name').textContent])
  )
  expect(seen).toEqual([name, 0, expect.stringContaining('<img src=x onerror=act()>')])
})

test('text that looks like our own attributes is kept', async () => {
  expect((await load('`<p data-line="3">` and data-line=&quot;4&quot;')).text).toContain('<p data-line="3">')
})

test('ordinary HTML and styles survive', async () => {
  const markup =
    '<div class="mine" style="color: red"><table><tbody><tr><td colspan="2">a</td></tr></tbody></table></div>'
  const {html, page, problems} = await load(
    `<style>.mine { margin: 0 }</style>\n\n${markup}\n\nDear <name>, H<sub>2</sub>O`
  )
  expect(problems).toEqual([])
  expect(html).toMatch(/<div class="mine" style="color: red">.*<td colspan="2">a/)
  expect(html).toContain('Dear &#x3C;name>, H<sub>2</sub>O')
  expect(page).toContain('.mine { margin: 0 }')
})

test('an SVG file keeps its drawing and loses its script', async () => {
  const svg =
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="8" height="4" onload="act()"><script>act()</script><path d="M0 0h4"/></svg>'
  const {html, page, problems} = await load('![A map](map.svg)', {}, {'map.svg': svg})
  expect(String(embedded(html)[0])).toMatch(/^(?!.*act).*<path d="M0 0h4"/)
  expect(problems).toEqual(['1 unsafe-removed', '1 unsafe-removed'])
  expect(await browser.withPage(page, (tab) => tab.evaluate(() => document.images[0].naturalWidth))).toBe(8)
})

test.each(['../outside.png', 'link.png', '.git/hidden.png', 'secret.key', 'missing.png', 'file://OUTSIDE', 'OUTSIDE'])(
  'the image %s becomes a labelled placeholder',
  async (address) => {
    const image = await picture(2)
    const folder = folderWith({'outside.png': image, 'book/.git/hidden.png': image, 'book/secret.key': 'secret'})
    symlinkSync('../outside.png', path.join(folder, 'book/link.png'))
    const target = address.replace('OUTSIDE', path.join(folder, 'outside.png'))
    writeFileSync(
      path.join(folder, 'book/a.md'),
      `![The map](${target})\n\n<p style="background: u\\72l(${target})">x</p>`
    )
    const {html, text, problems} = inspect(await loadBook(path.join(folder, 'book')))
    expect(problems).toEqual(['1 asset-unavailable', '3 asset-unavailable'])
    expect(text).toContain('Image: The map')
    expect(html).not.toContain('data:')
  }
)

test('nothing is requested from the network, and one warning names --fetch-images', async () => {
  const {address, requests} = await serve((_, response) => response.end())
  const {book, page, messages} = await load(
    `![a](${address}/a.png)\n\n<img src="${address}/b.png" srcset="${address}/c.png 2x">\n\n<link rel="stylesheet" href="${address}/d.css">\n\n` +
      `<style>@import "${address}/e.css"; p { background: image-set("${address}/f.png" 1x) } :root { --g: "${address}/g.png" } div { background: image-set(var(--g) 1x) }</style>\n\n` +
      `<div>x<svg><image href="${address}/h.png"/></svg></div>`
  )
  expect(messages.match(/--fetch-images/g)).toHaveLength(1)
  await browser.print(book)
  await browser.withPage(page, () => {})
  expect(requests).toEqual([])
})

test('fetched images are cached, and a damaged cache is rebuilt', async () => {
  const image = await picture(3)
  const {address, requests} = await serve((_, response) => response.end(image))
  const cache = folderWith()
  vi.stubEnv('XDG_CACHE_HOME', cache)
  onTestFinished(() => void vi.unstubAllEnvs())
  const fetchBook = () => load(`![a](${address}/a.png)`, {fetchImages: true, cache: true})

  const cold = await fetchBook()
  expect(embedded(cold.html)).toEqual([image])
  expect((await fetchBook()).page).toBe(cold.page)
  expect(requests).toHaveLength(1)

  const [entry] = readdirSync(path.join(cache, 'musterbook/images')).map((name) =>
    path.join(cache, 'musterbook/images', name)
  )
  writeFileSync(entry, readFileSync(entry).subarray(0, 50))
  expect((await fetchBook()).page).toBe(cold.page)
  expect(requests).toHaveLength(2)
})

test('a download that fails, grows too large or stalls becomes a placeholder', async () => {
  const {address} = await serve(({url}, response) => {
    if (url === '/gone') response.writeHead(404).end()
    else if (url === '/large') response.end(Buffer.alloc(2000))
    else response.write('x')
  })
  const usual = {...limits}
  Object.assign(limits, {assetBytes: 1000, fetchSeconds: 2})
  onTestFinished(() => void Object.assign(limits, usual))
  const {messages, text} = await load(
    ['gone', 'large', 'slow'].map((name) => `![${name}](${address}/${name})`).join('\n\n'),
    {fetchImages: true}
  )
  expect(messages).toMatch(/404.*\n.*size limit.*\n.*time limit/)
  expect(text).toBe('Image: gone Image: large Image: slow')
})

test('oversized art is scaled to print resolution', async () => {
  const {html} = await load('![a](a.png)\n\n::art[a]{src=a.png place=wide}', {}, {'a.png': await picture(4200, 420)})
  const widths = await Promise.all(embedded(html).map(async (bytes) => (await sharp(bytes).metadata()).width))
  expect(widths).toEqual([1400, 2200])
})

test('scaled art is the same from the cache as without it', async () => {
  vi.stubEnv('XDG_CACHE_HOME', folderWith())
  onTestFinished(() => void vi.unstubAllEnvs())
  const files = {'a.png': await picture(3000, 300)}
  const pages = []
  for (const cache of [false, true, true]) pages.push((await load('![a](a.png)', {cache}, files)).page)
  expect(readdirSync(path.join(process.env.XDG_CACHE_HOME, 'musterbook/images'))).toHaveLength(1)
  expect(new Set(pages).size).toBe(1)
})

test('an author’s theme, stylesheet and font are embedded', async () => {
  const font = readFileSync(
    'node_modules/@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-braille-400-normal.woff2'
  )
  const {page, problems} = await load({
    'musterbook.yaml': 'theme: look/mine.css',
    'look/mine.css': '@import "more.css"; :root { --mb-accent: teal }',
    'look/more.css': '@font-face { font-family: Dots; src: url(dots.woff2) }',
    'look/dots.woff2': font,
    'a.md': '# Title'
  })
  expect(problems).toEqual([])
  expect(page).toContain(font.toString('base64'))
  const colour = await browser.withPage(page, (tab) =>
    tab.evaluate(() => getComputedStyle(document.querySelector('h1')).color)
  )
  expect(colour).toBe('rgb(0, 128, 128)')
})
