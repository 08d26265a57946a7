// Puppeteer's pages, launchers and downloader take longer to load than a short book takes to set, so this is only its
// connection. That is no public interface, so package.json names one exact version.
import {Connection} from 'puppeteer-core/internal/cdp/Connection.js'
import {PipeTransport} from 'puppeteer-core/internal/node/PipeTransport.js'
import type {BrowserProcess} from './process.js'

export type {CDPSession as Session} from 'puppeteer-core/internal/api/CDPSession.js'
export type {Connection}

/** Resolves once the browser answers. */
export async function connectTo({input, output}: BrowserProcess): Promise<Connection> {
  // Time limits are the caller's, which knows the size of the book.
  const [delay, timeLimit] = [0, 0]
  const connection = new Connection('', new PipeTransport(input, output), delay, timeLimit)
  await connection.send('Browser.getVersion')
  return connection
}
