import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {dataAddress, pictureOrigin} from '../address.js'
import type {Asset, Host, Picture} from '../host.js'

/** Chromium drops a custom property that is longer than about this. */
const longestProperty = 2_000_000

/** What a book's art and fonts add to it. Each is held once, however often and by whatever name it is used. */
export class AssetStore {
  /** By their addresses. */
  readonly pictures = new Map<string, Picture>()
  /** The author's own. */
  readonly fonts: Uint8Array[] = []
  private readonly byHash = new Map<string, Picture>()
  private readonly hashes = new WeakMap<Asset, string>()
  private readonly inCss = new Set<string>()
  private readonly properties = new Map<string, string>()
  private size = 0

  constructor(private readonly host: Host) {}

  /** Declares the pictures that CSS uses more than once. */
  get css(): string {
    return [...this.properties].map(([name, value]) => `:root{${name}:${value}}`).join('')
  }

  addPicture(asset: Asset): Picture {
    const hash = this.hashOf(asset)
    let picture = this.byHash.get(hash)
    if (!picture) {
      this.count(asset)
      const address = this.host.pictureAddress?.({...asset, hash}) ?? `${pictureOrigin}/${hash}`
      picture = {...asset, hash, address, uses: 0}
      this.byHash.set(hash, picture)
      this.pictures.set(address, picture)
    }
    picture.uses++
    return picture
  }

  /** A `data:` address, for where nothing can be passed by reference. */
  addCopy(asset: Asset): string {
    this.count(asset)
    if (asset.type.startsWith('font/')) this.fonts.push(asset.bytes)
    return dataAddress(asset.type, asset.bytes)
  }

  /** A CSS value: the data itself at first, and then a custom property that holds it. */
  addToCss(asset: Asset): string {
    const name = `--mb-picture-${this.hashOf(asset)}`
    const canShare = asset.type.startsWith('image/') && (asset.bytes.length * 4) / 3 < longestProperty
    const isFirstUse = !this.inCss.has(name)
    this.inCss.add(name)
    if (isFirstUse || !canShare) return `url(${this.addCopy(asset)})`
    if (!this.properties.has(name)) this.properties.set(name, `url(${this.addCopy(asset)})`)
    return `var(${name})`
  }

  private hashOf(asset: Asset): string {
    const hash = this.hashes.get(asset) ?? fingerprint(asset.bytes)
    this.hashes.set(asset, hash)
    return hash
  }

  private count({bytes}: Asset): void {
    this.size += bytes.length
    if (this.size <= limits.embeddedBytes) return
    throw new ProblemError('limit-exceeded', `The book’s art passes the limit of ${limits.embeddedBytes / 1e6} MB.`)
  }
}

// FNV-1a with the length. It only tells a book's own pictures apart, and Web Crypto is missing from insecure pages.
function fingerprint(bytes: Uint8Array): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193)
  return `${(hash >>> 0).toString(36)}-${bytes.length.toString(36)}`
}
