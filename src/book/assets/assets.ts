import {imageDimensionsFromData} from 'image-dimensions'
import * as path from 'pathe'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {bytesInAddress, dataAddress, isRemote, unescapeAddress} from '../address.js'
import type {Host} from '../host.js'
import type {AssetSource, Place} from '../place.js'
import {type BookFolder, readBytes} from '../source/folder.js'
import {printWidths} from './images.js'

const fontTypes = new Map([
  ['wOF2', 'woff2'],
  ['wOFF', 'woff'],
  ['OTTO', 'otf'],
  ['\0\x01\0\0', 'ttf'],
  ['true', 'ttf']
])
const sizeLimit = {bytes: limits.assetBytes, name: `the size limit of ${limits.assetBytes / 1e6} MB a file`}

/** Turns the images and fonts that a book names into data addresses, so that its pages need nothing else. */
export class Assets implements AssetSource {
  private readonly loaded = new Map<string, Promise<string>>()
  private embeddedBytes = 0
  private warnedOfRemote = false

  constructor(
    private readonly host: Host,
    private readonly folder: BookFolder,
    readonly readText: (file: string) => string,
    /** The author's own fonts. */
    readonly fonts: Uint8Array[] = []
  ) {}

  within(folder: BookFolder): Assets {
    return new Assets(this.host, folder, this.readText, this.fonts)
  }

  // CSS is copied into the book as it is, so no other kind of file may pass for it.
  findSheet(name: string, from: string): string {
    const file = this.folder.resolve(name, path.dirname(from))
    if (/\.css$/i.test(file)) return file
    throw new ProblemError('file-refused', `Refused \`${name}\` as a stylesheet: expected a \`.css\` file.`)
  }

  async embed(address: string, place: Place, line?: number, width = printWidths.page): Promise<string | undefined> {
    // A drawing may hold bitmaps and fonts as data, but no other file or drawing, which could be itself.
    if (place.inDrawing && !/^data:/i.test(address)) {
      place.report({
        rule: 'asset-unavailable',
        message: `Left out \`${address.slice(0, 80)}\`: an SVG file cannot load other files.`,
        line
      })
      return undefined
    }
    if (isRemote(address) && !this.host.download) {
      const message = `\`${address}\` and any other images on the web are left out. Build with \`--fetch-images\` to include them.`
      if (!this.warnedOfRemote) place.report({rule: 'asset-remote', message, line})
      this.warnedOfRemote = true
      return undefined
    }
    try {
      const key = `${width} ${path.dirname(place.file)} ${address}`
      const loading = this.loaded.get(key) ?? this.load(address, place, line, width)
      this.loaded.set(key, loading)
      const data = await loading
      this.embeddedBytes += data.length * 0.75
      if (this.embeddedBytes <= limits.embeddedBytes) return data
      throw new ProblemError('limit-exceeded', `The book’s art passes the limit of ${limits.embeddedBytes / 1e6} MB.`)
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
      place.report({
        rule: error.rule === 'limit-exceeded' ? error.rule : 'asset-unavailable',
        message: error.message,
        line
      })
      return undefined
    }
  }

  // The bytes decide what a file is, so that no other kind of file can be smuggled into a book as art.
  private async load(address: string, place: Place, line: number | undefined, width: number): Promise<string> {
    const name = address.slice(0, 80)
    let bytes = await this.read(address, place)
    const font = fontTypes.get(String.fromCharCode(...bytes.subarray(0, 4)))
    if (font) {
      this.fonts.push(bytes)
      return dataAddress(`font/${font}`, bytes)
    }

    const image = imageDimensionsFromData(new Uint8Array(bytes))
    if (!image && !place.inDrawing && /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 200)))) {
      const {cleanSvg} = await import('./svg.js')
      const svg = await cleanSvg(new TextDecoder().decode(bytes), {
        ...place,
        inDrawing: true,
        report: (problem) => place.report({...problem, line})
      })
      if (svg) return dataAddress('image/svg+xml', new TextEncoder().encode(svg))
    }
    if (!image || image.type === 'heic') {
      throw new ProblemError(
        'asset-unavailable',
        `\`${name}\` is not a PNG, JPEG, GIF, WebP, AVIF or SVG image, or a font.`
      )
    }
    if (image.width * image.height > limits.imagePixels) {
      const message = `\`${name}\` is ${image.width} × ${image.height}, past the image limit of ${limits.imagePixels / 1e6} million pixels. Scale it down.`
      throw new ProblemError('limit-exceeded', message)
    }

    const isTooLarge = image.width > width || image.height > 3600
    if (this.host.scaleImage && (isTooLarge || image.type === 'webp' || image.type === 'avif')) {
      bytes = await this.host.scaleImage(bytes, width).catch(() => {
        throw new ProblemError('asset-unavailable', `\`${name}\` is damaged. Save the image again.`)
      })
    }
    return dataAddress(`image/${imageDimensionsFromData(new Uint8Array(bytes))?.type}`, bytes)
  }

  private async read(address: string, place: Place): Promise<Uint8Array> {
    const bytes = isRemote(address) ? await this.host.download?.(address) : bytesInAddress(address)
    if (bytes) return bytes
    // `/art/map.png` starts from the book's folder, as it would on a site.
    const base = address.startsWith('/') ? this.folder.home : path.dirname(place.file)
    const name = unescapeAddress(address.replace(/[?#].*/s, '')).replace(/^\//, '')
    return readBytes(this.host.files, this.folder.resolve(name, base), sizeLimit)
  }
}
