import type {Host} from '../../book/host.js'
import {memoryFiles} from '../../book/source/memory-files.js'
import {type Embedded, embeddedBytes} from '../embedded.js'
import {inHome} from './reading.js'

const tallestArt = 3600

/** What the pipeline needs, from memory alone. It has no `download`, so no book can reach the network. */
export class BrowserHost {
  private readonly decoded = new Map<string, Uint8Array>()
  private readonly scaled = new WeakMap<Uint8Array, Map<number, Promise<Uint8Array>>>()

  constructor(private readonly embedded: Embedded) {}

  /** A host that has this book's files, and no other's. */
  with(files: Map<string, Uint8Array>): Host {
    return {
      files: memoryFiles(Object.fromEntries([...files].map(([path, bytes]) => [inHome(path), bytes]))),
      bundled: this.bundled,
      scaleImage: this.scaleOnce
    }
  }

  private readonly bundled = (name: string): Uint8Array => {
    const bytes = this.decoded.get(name) ?? embeddedBytes(this.embedded, name)
    this.decoded.set(name, bytes)
    return bytes
  }

  private readonly scaleOnce = (bytes: Uint8Array, width: number): Promise<Uint8Array> => {
    const byWidth = this.scaled.get(bytes) ?? new Map<number, Promise<Uint8Array>>()
    const scaling = byWidth.get(width) ?? scaleImage(bytes, width)
    this.scaled.set(bytes, byWidth.set(width, scaling))
    return scaling
  }
}

async function scaleImage(bytes: Uint8Array, width: number): Promise<Uint8Array> {
  const image = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]))
  const scale = Math.min(1, width / image.width, tallestArt / image.height)
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
  const pen = canvas.getContext('2d', {willReadFrequently: true}) as OffscreenCanvasRenderingContext2D
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  image.close()
  // A PDF keeps a JPEG as it is, and any other format without loss, at many times the size.
  const type = isOpaque(pen.getImageData(0, 0, canvas.width, canvas.height)) ? 'image/jpeg' : 'image/png'
  const blob = await canvas.convertToBlob({type, quality: 0.9})
  return new Uint8Array(await blob.arrayBuffer())
}

function isOpaque({data}: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false
  return true
}
