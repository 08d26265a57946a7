/** Pictures are named as if they came from here, unless a host says otherwise. No such name ever resolves. */
export const pictureOrigin = 'https://pictures.invalid'

export function isRemote(address: string): boolean {
  return /^(?:https?:)?\/\//i.test(address)
}

/** `old%20map.png` as `old map.png`. Unlike `decodeURIComponent`, it leaves `100%.png` alone. */
export function unescapeAddress(address: string): string {
  return new URLSearchParams(`=${address.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? ''
}

export function dataAddress(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${btoa(characterForEachByte(bytes))}`
}

export function svgAddress(svg: string): string {
  return dataAddress('image/svg+xml', new TextEncoder().encode(svg))
}

/** A decoder does this many times faster than a loop. */
export function characterForEachByte(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(new Uint16Array(bytes))
}

/** What a `data:` address holds, or nothing for any other address. */
export function bytesInAddress(address: string): Uint8Array | undefined {
  const [header] = /^data:[^,]*,/i.exec(address) ?? []
  if (!header) return undefined
  const content = unescapeAddress(address.slice(header.length))
  if (!header.endsWith('base64,')) return new TextEncoder().encode(content)
  const digits = content.replace(/[^a-z\d+/]/gi, '')
  // A last digit by itself is less than a byte, and `atob` would refuse it.
  const characters = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits)
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index))
}
