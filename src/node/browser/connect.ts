// These leave out Puppeteer's launchers and downloader, which are most of its load time. They are no public interface,
// so package.json names one exact version.
import {PipeTransport} from 'puppeteer-core/internal/node/PipeTransport.js'
import {type Browser, connect} from 'puppeteer-core/internal/puppeteer-core-browser.js'
import type {BrowserProcess} from './process.js'

export type Puppeteer = Browser

export function connectTo({input, output}: BrowserProcess): Promise<Puppeteer> {
  // Time limits are the caller's, which knows the size of the book.
  return connect({
    transport: new PipeTransport(input, output),
    defaultViewport: null,
    networkEnabled: false,
    protocolTimeout: 0
  })
}
