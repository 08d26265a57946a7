import {fromBase64} from '@exodus/bytes/base64.js'
import {gunzipSync} from 'fflate'

/**
 * The files that the build put inside the page, each gzipped and in base 64. `scripts/editor.ts` lists them. The page
 * and the worker each fill this as they start.
 */
export const embedded: Record<string, string> = {}

export function embeddedBytes(name: string): Uint8Array<ArrayBuffer> {
  const encoded = embedded[name]
  if (encoded === undefined) throw new Error(`This copy of the editor lacks \`${name}\`.`)
  return gunzipSync(fromBase64(encoded)) as Uint8Array<ArrayBuffer>
}

export function embeddedText(name: string): string {
  return new TextDecoder().decode(embeddedBytes(name))
}
