import {imageDimensionsFromData} from 'image-dimensions'
import * as path from 'pathe'
import {visit} from 'unist-util-visit'
import {ProblemError} from '../../diagnostics/problem.js'
import {readTag} from '../../dialects/styles/attributes.js'
import {isRemote} from '../address.js'
import type {Host} from '../host.js'
import type {Chapter} from '../read.js'
import {fewAtATime} from './images.js'

/** A downloaded image, and its name from the book's folder. */
export interface SavedImage {
  name: string
  bytes: Uint8Array
}

type Download = NonNullable<Host['download']>

/** Downloads the images that chapters link to, by address. One that cannot be had is reported and keeps its link. */
export async function fetchImages(
  chapters: Chapter[],
  takenNames: string[],
  download: Download
): Promise<Map<string, SavedImage>> {
  const uses = chapters.flatMap((chapter) => addressesIn(chapter).map(([address, line]) => ({address, chapter, line})))
  const wanted = [...new Map(uses.map((use) => [use.address, use])).values()]
  const images = await fewAtATime(wanted, ({address, chapter, line}) =>
    downloadImage(address, download).catch((error) => {
      if (!(error instanceof ProblemError)) throw error
      chapter.report({rule: error.rule, message: error.message, line})
    })
  )
  const taken = new Set(takenNames.map((name) => name.toLowerCase()))
  const saved = new Map<string, SavedImage>()
  for (const [index, {address}] of wanted.entries()) {
    const image = images[index]
    if (image) saved.set(address, {bytes: image.bytes, name: freeName(address, image.type, taken)})
  }
  return saved
}

/** A chapter's text with its links to saved images made local. `chapter` is its name from the book's folder. */
export function relink(text: string, chapter: string, images: Map<string, SavedImage>): string {
  if (images.size === 0) return text
  return text.replace(/(?:https?:)?\/\/(?:[^\s"<>()]|\([^\s"<>()]{0,100}\)){1,4000}/gi, (typed) => {
    const address = typed.replace(/'$/, '')
    const image = images.get(address) ?? images.get(address.replaceAll('&amp;', '&'))
    if (!image) return typed
    return path.relative(path.dirname(chapter), image.name) + typed.slice(address.length)
  })
}

export function addressesIn({tree}: Chapter): [address: string, line: number | undefined][] {
  const found: [string, number | undefined][] = []
  visit(tree, (node) => {
    const tags =
      node.type === 'html' ? (node.value.replace(/<!--[^>]*>/g, '').match(/<img\b[^<>]{0,4000}>/gi) ?? []) : []
    const addresses = node.type === 'image' ? [node.url] : tags.map((tag) => readTag(tag).others.get('src') ?? '')
    for (const address of addresses) if (isRemote(address)) found.push([address, node.position?.start.line])
  })
  return found
}

async function downloadImage(address: string, download: Download): Promise<{bytes: Uint8Array; type: string}> {
  const bytes = await download(address.replaceAll('&amp;', '&'))
  const head = new TextDecoder().decode(bytes.subarray(0, 2000))
  const isDrawing = head.includes('<svg') && !/<html/i.test(head)
  const type = imageDimensionsFromData(new Uint8Array(bytes))?.type ?? (isDrawing ? 'svg' : undefined)
  if (type) return {bytes, type: type === 'jpeg' ? 'jpg' : type}
  throw new ProblemError('asset-unavailable', `\`${address.slice(0, 80)}\` is not an image, so it was not saved.`)
}

// Only letters and digits of the address are used, and the bytes decide the ending.
function freeName(address: string, type: string, taken: Set<string>): string {
  const words = path.parse(address.replace(/[?#].*/s, '')).name.match(/[a-z\d]+/gi) ?? ['image']
  const stem = `images/${words.join('-').slice(0, 60)}`
  let name = `${stem}.${type}`
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}.${type}`
  taken.add(name.toLowerCase())
  return name
}
