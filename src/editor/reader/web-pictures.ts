import {addressesIn} from '../../book/assets/remote-images.js'
import type {Manuscript} from '../../book/read.js'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'

/** The editor's only use of the network. It runs when the author asks, and sends no cookie and no referrer. */
export async function downloadPicture(address: string): Promise<Uint8Array> {
  const refuse = (reason: string) => new ProblemError('asset-unavailable', `Cannot fetch \`${address}\`: ${reason}.`)
  const response = await fetch(withScheme(address), {
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal: AbortSignal.timeout(limits.fetchSeconds * 1000)
  }).catch(() => {
    throw refuse('its site does not answer, or does not share it with other pages')
  })
  if (!response.ok) throw refuse(`its site answered ${response.status}`)

  let size = 0
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length
      if (size > limits.assetBytes) controller.terminate()
      else controller.enqueue(chunk)
    }
  })
  const bytes = await new Response(response.body?.pipeThrough(limited)).arrayBuffer().catch(() => {
    throw refuse('the download broke off')
  })
  if (size > limits.assetBytes) throw refuse(`it passes the size limit of ${limits.assetBytes / 1e6} MB`)
  return new Uint8Array(bytes)
}

export function pictureSites({chapters}: Manuscript): string[] {
  const addresses = chapters.flatMap(addressesIn).map(([address]) => withScheme(address))
  return [...new Set(addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address).host))]
}

function withScheme(address: string): string {
  return address.replace(/^\/\//, 'https://')
}
