import * as path from 'pathe'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {bytesInAddress, characterForEachByte, isRemote, unescapeAddress} from '../address.js'
import type {Asset, Host} from '../host.js'
import type {Place} from '../place.js'
import {type BookFolder, readBytes} from '../source/folder.js'
import {tryQuietly} from '../source/reporter.js'
import {decodeBytes} from '../source/text.js'
import {readBitmap} from './bitmap.js'

const fontTypes = new Map([
  ['wOF2', 'woff2'],
  ['wOFF', 'woff'],
  ['OTTO', 'otf'],
  ['\0\x01\0\0', 'ttf'],
  ['true', 'ttf']
])
const sizeLimit = {bytes: limits.assetBytes, name: `the size limit of ${limits.assetBytes / 1e6} MB a file`}

/** The bytes decide what a file is, so that no other kind of file can be smuggled into a book as art. */
export async function readAsset(host: Host, folder: BookFolder, address: string, place: Place, width: number) {
  const name = address.startsWith('data:') ? address.slice(0, 40) : unescapeAddress(address).slice(0, 80)
  const given = isRemote(address) ? await host.download?.(address) : bytesInAddress(address)
  const bytes = given ?? readBytes(host.files, findFile(folder, address, place), sizeLimit)
  const asset =
    readFont(bytes) ?? (await readBitmap(host, bytes, name, width)) ?? (await readDrawing(bytes, name, place))
  if (asset) return asset
  throw new ProblemError(
    'asset-unavailable',
    `\`${name}\` is not a PNG, JPEG, GIF, WebP, AVIF or SVG image, or a font.`
  )
}

// `#`, `?` and `%` are part of the name in `map #2.png`, and not in `font.woff?v=2` or `old%20map.png`.
function findFile(folder: BookFolder, address: string, place: Place): string {
  // `/art/map.png` starts from the book's folder, as it would on a site.
  const base = address.startsWith('/') ? folder.home : path.dirname(place.file)
  const typed = address.replace(/^\//, '')
  const whole = unescapeAddress(typed)
  for (const name of [whole, typed, unescapeAddress(typed.replace(/(?<=.)[?#].*/s, ''))]) {
    const file = tryQuietly(() => folder.resolve(name, base))
    if (file) return file
  }
  // This says why it cannot be had.
  return folder.resolve(whole, base)
}

function readFont(bytes: Uint8Array): Asset | undefined {
  const type = fontTypes.get(characterForEachByte(bytes.subarray(0, 4)))
  return type ? {type: `font/${type}`, bytes, width: 0, height: 0} : undefined
}

async function readDrawing(bytes: Uint8Array, name: string, place: Place): Promise<Asset | undefined> {
  if (place.inDrawing || !/^\s*</.test(decodeBytes(bytes.subarray(0, 200)))) return undefined
  const {readSvg} = await import('./svg.js')
  return readSvg(decodeBytes(bytes), name, {...place, inDrawing: true})
}
