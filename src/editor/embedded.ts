/** The files that the build put inside the page, each as base 64. `scripts/editor.ts` lists them. */
export type Embedded = Record<string, string>

export function embeddedFiles(): Embedded {
  const holders = [...document.querySelectorAll<HTMLScriptElement>('script[data-file]')]
  return Object.fromEntries(holders.map(({dataset, text}) => [dataset.file, text]))
}

export function embeddedBytes(files: Embedded, name: string): Uint8Array<ArrayBuffer> {
  const characters = atob(files[name] ?? '')
  const bytes = new Uint8Array(characters.length)
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index)
  return bytes
}

export function embeddedText(files: Embedded, name: string): string {
  return new TextDecoder().decode(embeddedBytes(files, name))
}

/** One of those that the build compresses. */
export function unpacked(files: Embedded, name: string): Response {
  const packed = new Blob([embeddedBytes(files, `${name}.gz`)])
  const headers = {'Content-Type': name.endsWith('.js') ? 'text/javascript' : 'text/plain'}
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')), {headers})
}
