import {execSync} from 'node:child_process'
import {existsSync, readFileSync, writeFileSync} from 'node:fs'
import path from 'node:path'
import {pathToFileURL} from 'node:url'
import type {Job} from './measure.js'

const modules = path.resolve('bench/peers/node_modules')

/** md-to-pdf and pagedjs-cli on the same file and browser, set in two columns of 9 pt Libre Baskerville on tinted Letter. */
export async function peerJobs(book: string, browser: string): Promise<Record<string, Job>> {
  if (!existsSync(modules)) execSync('npm ci --ignore-scripts', {cwd: 'bench/peers', stdio: 'inherit'})
  const stem = book.replace(/\.md$/, '')
  const faces = ['400-normal', '400-italic', '700-normal'].map((variant) => {
    const [weight, style] = variant.split('-')
    const font = readFileSync(
      `${modules}/@fontsource/libre-baskerville/files/libre-baskerville-latin-${variant}.woff2`,
      'base64'
    )
    return `@font-face{font-family:Book;font-weight:${weight};font-style:${style};src:url(data:font/woff2;base64,${font})}`
  })
  const css = `${faces.join('')}
    @page{size:letter;margin:.65in;background:#f6eeda}
    html{font:9pt/1.35 Book}
    h1{column-span:all;break-before:page}
    blockquote,table{break-inside:avoid;margin:1em 0;width:100%}`
  writeFileSync(`${stem}.css`, `${css} body{columns:2}`)

  // pagedjs-cli reads only HTML. The conversion is not counted against it.
  const {marked} = await import(pathToFileURL(`${modules}/marked/lib/marked.esm.js`).href)
  const html = marked.parse(readFileSync(book, 'utf8'))
  writeFileSync(
    `${stem}.paged.html`,
    `<!doctype html><meta charset="utf-8"><style>${css} main{columns:2}</style><main>${html}</main>`
  )

  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']
  if (process.getuid?.() === 0) args.push('--no-sandbox')
  process.env.PUPPETEER_EXECUTABLE_PATH = browser
  return {
    'md-to-pdf': [
      `${modules}/md-to-pdf/dist/cli.js`,
      book,
      ...['--basedir', path.dirname(book), '--stylesheet', `${stem}.css`],
      ...['--launch-options', JSON.stringify({executablePath: browser, headless: 'shell', args})],
      ...['--pdf-options', JSON.stringify({preferCSSPageSize: true, printBackground: true, timeout: 0})]
    ],
    'pagedjs-cli': [
      `${modules}/pagedjs-cli/src/cli.js`,
      `${stem}.paged.html`,
      '-o',
      `${stem}.paged.pdf`,
      '--browserArgs',
      args.join()
    ]
  }
}
