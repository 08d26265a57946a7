import {limits} from '../diagnostics/limits.js'
import {ProblemError} from '../diagnostics/problem.js'

/** Downloads one file, within the limits on size and time. */
export async function download(address: string): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(limits.fetchSeconds * 1000)
  try {
    const response = await fetch(address.replace(/^\/\//, 'https://'), {signal})
    if (!response.ok) throw new Error(`the server answered ${response.status}`)
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length
      if (size > limits.assetBytes) throw new Error(`it passes the size limit of ${limits.assetBytes / 1e6} MB`)
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    const {message, cause} = error as Error & {cause?: Error}
    const reason = signal.aborted
      ? `it passes the time limit of ${limits.fetchSeconds} seconds`
      : (cause?.message ?? message)
    throw new ProblemError('asset-unavailable', `Cannot fetch \`${address}\`: ${reason}.`)
  }
}
