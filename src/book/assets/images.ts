import type {Element, Root} from 'hast'
import {h} from 'hastscript'
import {bleedingPlaces} from '../../remark/directives/art.js'
import {unescapeAddress} from '../address.js'
import type {Picture} from '../host.js'
import type {Place} from '../place.js'
import {eachElement, hasAnyClass, lineOf} from '../tree.js'

declare module 'hast' {
  interface ElementData {
    /** What an `<img>` shows. */
    picture?: Picture
  }
}

/** The widest that art prints, in pixels at 300 dots an inch. */
export const printWidths = {column: 1400, wide: 2200, page: 2650}

/** Embeds every image of a chapter. One that cannot be had becomes a labelled placeholder. */
export async function embedImages(tree: Root, place: Place): Promise<void> {
  const images: [Element, width: number][] = []
  eachElement(tree, (element, ancestors) => {
    if (element.tagName === 'img' || element.tagName === 'image') images.push([element, widthWithin(ancestors)])
  })

  await fewAtATime(images, ([image, width]) => embedImage(image, width, place))
}

/** Enough at once to overlap downloads, and few enough to bound memory. */
export async function fewAtATime<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>
): Promise<Result[]> {
  const results: Result[] = []
  for (let start = 0; start < items.length; start += 4) {
    results.push(...(await Promise.all(items.slice(start, start + 4).map(work))))
  }
  return results
}

async function embedImage(image: Element, width: number, place: Place): Promise<void> {
  const {src, href, xLinkHref, alt = '', ...rest} = image.properties
  const address = String(src ?? href ?? xLinkHref ?? '').trim()
  if (image.tagName === 'image') {
    const embedded = address ? await place.assets.embed(address, place, lineOf(image), width) : undefined
    image.properties = {...rest, href: embedded}
    return
  }
  const picture = address ? await place.assets.picture(address, place, lineOf(image), width) : undefined
  if (picture) {
    image.properties = {...rest, src: picture.address, alt}
    image.data = {picture}
    return
  }
  const fileName = address.startsWith('data:') ? '' : unescapeAddress(address).split('?', 1)[0]?.split('/').at(-1)
  const label = alt || fileName
  Object.assign(image, h('span.mb-placeholder', label ? `Image: ${label}` : 'Image'))
}

function widthWithin(ancestors: Element[]): number {
  const isIn = (...names: string[]) => ancestors.some((element) => hasAnyClass(element, names))
  if (isIn('mb-cover', 'mb-art-page', ...bleedingPlaces.map((place) => `mb-art-${place}`))) return printWidths.page
  return isIn('mb-wide') ? printWidths.wide : printWidths.column
}
