import {imageDimensionsFromData} from 'image-dimensions'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {characterForEachByte} from '../address.js'
import {type Asset, type Host, tallestArt} from '../host.js'

const outlineWidth = 200
// The tag by which a camera says that it was held on its side, in either byte order.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are bytes.
const heldSideways = /\x01\x12\0\x03\0\0\0\x01\0[\x05-\x08]|\x12\x01\x03\0\x01\0\0\0[\x05-\x08]\0/

/** A PNG, JPEG, GIF, WebP or AVIF image, no larger than print needs. Nothing if the bytes are none of these. */
export async function readBitmap(host: Host, bytes: Uint8Array, name: string, widest: number) {
  const image = describe(bytes)
  if (!image) return undefined
  const {type, width, height} = image
  if (width * height > limits.imagePixels) {
    const message = `\`${name}\` is ${width} × ${height}, past the image limit of ${limits.imagePixels / 1e6} million pixels. Scale it down.`
    throw new ProblemError('limit-exceeded', message)
  }
  const damaged = new ProblemError('asset-unavailable', `\`${name}\` is damaged or cut short. Save the image again.`)
  if (isCutShort(image)) throw damaged

  // A PDF would hold WebP and AVIF without loss, at many times the size.
  const isFit = width <= widest && height <= tallestArt && !/webp|avif/.test(type)
  if (isFit || !host.scaleImage) return image
  const scaled = await host.scaleImage(bytes, widest).then(describe, () => undefined)
  if (!scaled) throw damaged
  return scaled
}

/** A copy that is just large enough for text to follow. Nothing for a picture that has no transparency. */
export async function outlineOf(host: Host, picture: Asset): Promise<Asset | undefined> {
  if (picture.type === 'image/jpeg') return undefined
  if (picture.type === 'image/svg+xml' || !host.scaleImage) return picture
  const small = await host.scaleImage(picture.bytes, outlineWidth).then(describe, () => undefined)
  return small?.type === 'image/png' ? small : undefined
}

function describe(bytes: Uint8Array): Asset | undefined {
  // The reader ignores a view's offset into its buffer.
  const image = imageDimensionsFromData(bytes.byteOffset === 0 ? bytes : new Uint8Array(bytes))
  if (!image || image.type === 'heic') return undefined
  const isTurned = image.type === 'jpeg' && heldSideways.test(characterForEachByte(bytes.subarray(0, 1000)))
  const [width, height] = isTurned ? [image.height, image.width] : [image.width, image.height]
  return {type: `image/${image.type}`, bytes, width, height}
}

// A browser shows as much of a picture as has arrived, and says nothing.
function isCutShort({type, bytes}: Asset): boolean {
  if (type === 'image/png') return !holds(bytes, 'IEND', 0)
  if (type === 'image/gif') return !holds(bytes, '\0;', bytes.length - 32)
  if (type === 'image/webp') return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) > bytes.length - 8
  return type === 'image/jpeg' && !holds(bytes, '\xff\xd9', startOfScan(bytes))
}

// A JPEG's headers may hold a whole thumbnail, so its own end is sought only after them.
function startOfScan(bytes: Uint8Array): number {
  let index = 2
  while (bytes[index] === 0xff && bytes[index + 1] !== 0xda) {
    const isPadding = bytes[index + 1] === 0xff
    index += isPadding ? 1 : 2 + (bytes[index + 2] ?? 0) * 256 + (bytes[index + 3] ?? 0)
  }
  return index
}

function holds(bytes: Uint8Array, mark: string, from: number): boolean {
  for (let index = bytes.length - mark.length; index >= from; index--) {
    if (bytes[index] !== mark.charCodeAt(0)) continue
    if (characterForEachByte(bytes.subarray(index, index + mark.length)) === mark) return true
  }
  return false
}
