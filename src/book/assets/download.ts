import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'

/** Downloads one file, within the limits on size and time. It sends no cookie and no referrer. */
export async function download(address: string): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(limits.fetchSeconds * 1000)
  try {
    const response = await fetch(withScheme(address), {signal, credentials: 'omit', referrerPolicy: 'no-referrer'})
    if (!response.ok) throw new Error(`the server answered ${response.status}`)
    let size = 0
    const limited = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length
        if (size > limits.assetBytes) controller.terminate()
        else controller.enqueue(chunk)
      }
    })
    const bytes = await new Response(response.body?.pipeThrough(limited)).arrayBuffer()
    if (size > limits.assetBytes) throw new Error(`it passes the size limit of ${limits.assetBytes / 1e6} MB`)
    return new Uint8Array(bytes)
  } catch (error) {
    const reason = signal.aborted
      ? `it passes the time limit of ${limits.fetchSeconds} seconds`
      : reasonOf(error as Error)
    throw new ProblemError('asset-unavailable', `Cannot fetch \`${address}\`: ${reason}.`)
  }
}

export function withScheme(address: string): string {
  return address.replace(/^\/\//, 'https://')
}

// Node gives the cause of a failed request. A browser keeps it from the page.
function reasonOf(error: Error): string {
  if (error.cause instanceof Error) return error.cause.message
  return error instanceof TypeError ? 'its site does not answer, or does not share it with other pages' : error.message
}
