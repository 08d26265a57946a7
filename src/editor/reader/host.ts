import {type Host, tallestArt} from '../../book/host.js'
import {memoryFiles} from '../../book/source/memory-files.js'
import {Memo} from '../../model/memo.js'
import {embeddedBytes} from '../embedded.js'
import type {Content} from '../files/content.js'
import {inHome} from './reading.js'

const unpacked = new Memo<Uint8Array>(Number.POSITIVE_INFINITY)
const scaled = new WeakMap<Uint8Array, Memo<Promise<Uint8Array>>>()

/** What the pipeline needs, from memory alone. It has no `download`, so no book can reach the network. */
export function hostWith(files: [path: string, content: Content][]): Host {
  return {
    files: memoryFiles(Object.fromEntries(files.map(([path, content]) => [inHome(path), content]))),
    bundled: (name) => unpacked.get(name, () => embeddedBytes(name)),
    scaleImage(bytes, width) {
      const byWidth = scaled.get(bytes) ?? new Memo<Promise<Uint8Array>>(Number.POSITIVE_INFINITY)
      scaled.set(bytes, byWidth)
      return byWidth.get(String(width), () => scaleImage(bytes, width))
    }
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
