import path from 'node:path'
import {imageDimensionsFromData} from 'image-dimensions'
import {visit} from 'unist-util-visit'
import {ProblemError} from '../../diagnostics/problem.js'
import {readTag} from '../../dialects/styles/attributes.js'
import type {Chapter} from '../read.js'
import {fetchBytes, isRemote} from './fetch.js'

/** A downloaded image, and its name from the book's folder. */
export interface SavedImage {
  name: string
  bytes: Buffer
}

/** Downloads the images that chapters link to, by address. One that cannot be had is reported and keeps its link. */
export async function fetchImages(chapters: Chapter[], takenNames: string[]): Promise<Map<string, SavedImage>> {
  const wanted = [
    ...new Map(chapters.flatMap((chapter) => addressesIn(chapter).map(([address, line]) => [address, {chapter, line}])))
  ]
  const taken = new Set(takenNames.map((name) => name.toLowerCase()))
  const saved = new Map<string, SavedImage>()
  for (let start = 0; start < wanted.length; start += 4) {
    const batch = wanted.slice(start, start + 4)
    const results = await Promise.all(
      batch.map(([address, {chapter, line}]) =>
        download(address).catch((error) => {
          if (!(error instanceof ProblemError)) throw error
          chapter.report({rule: error.rule, message: error.message, line})
        })
      )
    )
    for (const [index, [address]] of batch.entries()) {
      const image = results[index]
      if (image) saved.set(address, {bytes: image.bytes, name: freeName(address, image.type, taken)})
    }
  }
  return saved
}

function addressesIn({tree}: Chapter): [address: string, line: number | undefined][] {
  const found: [string, number | undefined][] = []
  visit(tree, (node) => {
    const tags =
      node.type === 'html' ? (node.value.replace(/<!--[^>]*>/g, '').match(/<img\b[^<>]{0,4000}>/gi) ?? []) : []
    const addresses = node.type === 'image' ? [node.url] : tags.map((tag) => readTag(tag).others.get('src') ?? '')
    for (const address of addresses) if (isRemote(address)) found.push([address, node.position?.start.line])
  })
  return found
}

async function download(address: string): Promise<{bytes: Buffer; type: string}> {
  const bytes = await fetchBytes(address.replaceAll('&amp;', '&'))
  const head = bytes.toString('utf8', 0, 2000)
  const isDrawing = head.includes('<svg') && !/<html/i.test(head)
  const type = imageDimensionsFromData(new Uint8Array(bytes))?.type ?? (isDrawing ? 'svg' : undefined)
  if (type) return {bytes, type: type === 'jpeg' ? 'jpg' : type}
  throw new ProblemError('asset-unavailable', `\`${address.slice(0, 80)}\` is not an image, so it was not saved.`)
}

// Only letters and digits of the address are used, and the bytes decide the ending.
function freeName(address: string, type: string, taken: Set<string>): string {
  const stem =
    path.posix
      .parse(address.split(/[?#]/, 1)[0] ?? '')
      .name.match(/[a-z\d]+/gi)
      ?.join('-')
      .slice(0, 60) ?? 'image'
  for (let count = 1; ; count++) {
    const name = `images/${stem}${count > 1 ? `-${count}` : ''}.${type}`
    if (taken.size < taken.add(name.toLowerCase()).size) return name
  }
}
