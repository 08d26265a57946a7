import {gunzipSync} from 'fflate'

/** The files that the build put inside the page, each gzipped and in base 64. `scripts/editor.ts` lists them. */
export type Embedded = Record<string, string>

export function embeddedFiles(): Embedded {
  const holders = [...document.querySelectorAll<HTMLScriptElement>('script[data-file]')]
  return Object.fromEntries(holders.map(({dataset, text}) => [dataset.file, text]))
}

export function embeddedBytes(files: Embedded, name: string): Uint8Array<ArrayBuffer> {
  const encoded = files[name]
  if (encoded === undefined) throw new Error(`This copy of the editor lacks \`${name}\`.`)
  const characters = atob(encoded)
  const bytes = new Uint8Array(characters.length)
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index)
  return gunzipSync(bytes) as Uint8Array<ArrayBuffer>
}

export function embeddedText(files: Embedded, name: string): string {
  return new TextDecoder().decode(embeddedBytes(files, name))
}
