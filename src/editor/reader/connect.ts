import {type Remote, wrap} from 'comlink'
import {embedded, embeddedBytes} from '../embedded.js'
import type {Reader} from './reader.js'

/** Starts the pipeline in a worker, so that no key ever waits for it. */
export async function startReader(): Promise<Remote<Reader>> {
  const script = new Blob([embeddedBytes('worker.js')], {type: 'text/javascript'})
  const worker = new Worker(URL.createObjectURL(script))
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({message}) => reject(new Error(message || 'This browser does not start the editor’s worker.'))
  })
  const RemoteReader = wrap<typeof Reader>(worker)
  return Promise.race([new RemoteReader(embedded), failed])
}
