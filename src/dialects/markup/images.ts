import {type Context, warn} from '../context.js'
import {
  type Attributes,
  curlyList,
  hasClass,
  isPositioned,
  isWide,
  opacityOf,
  pixels,
  readCurly,
  readTag,
  roleOf,
  typedLength
} from '../styles/attributes.js'
import {attributesOf, type Line, labelOf, optionsOf} from '../text/lines.js'

export interface Image {
  address: string
  alt: string
  /** As typed: ` "A caption"`. */
  title: string
  attributes: Attributes
}

/** Of their pages, in CSS pixels. */
const columnWidth = 330
const addressPattern = String.raw`<[^<>]{1,2000}>|(?:[^\s()]|\([^\s()]{0,100}\)){0,2000}`
// `![A map](map.png "The ford"){width:100%}`, or `<img src="map.png">`
const imagePattern = new RegExp(
  String.raw`!\[(?<alt>[^[\]]{0,300})\]\( ?(?<typed>${addressPattern})(?<title> "[^"]{0,300}")? ?\)` +
    String.raw`(?: {0,3}\{(?<list>${curlyList})\})?|<img\b[^<>]{0,4000}>`,
  'gi'
)
/** An image once it has been translated. */
export const writtenImage = /!\[[^[\]]{0,300}\]\([^()]{0,2000}\)|<img[^<>]{0,4000}>/gi
/** A smaller image keeps its size among text. */
const largestKept = 250

/**
 * Rewrites each image of a line, in Markdown or HTML. One that `write` gives nothing for stays as it is. The tool's own
 * decoration is left out.
 */
export function replaceImages(
  text: string,
  line: number,
  context: Context,
  write: (image: Image) => string | undefined
): string {
  if (!text.includes('![') && !/<img/i.test(text)) return text
  return text.replace(imagePattern, (whole, alt?: string, typed = '', title = '', list = '') => {
    const attributes = alt === undefined ? readTag(whole) : readCurly(list)
    const address: string = (attributes.others.get('src') ?? typed.replace(/^<|>$/g, '')).trim()
    if (!address || isDecoration(address, attributes, context)) {
      warn(context, 'decoration', line)
      return ''
    }
    return write({address, alt: alt ?? attributes.others.get('alt') ?? '', title, attributes}) ?? whole
  })
}

export function imagesIn({text, line, kind}: Line, context: Context): Image[] {
  const images: Image[] = []
  if (!kind) replaceImages(text, line, context, (image) => void images.push(image))
  return images
}

function isDecoration(address: string, attributes: Attributes, {backgrounds}: Context): boolean {
  const isBackground = isPositioned(attributes) && backgrounds.has(address)
  const isTheirs = roleOf(attributes) === 'decoration' || /^\/assets\/naturalCrit/i.test(address)
  return opacityOf(attributes) < 0.5 || isBackground || isTheirs
}

/** An image among text. */
export function inlineImage({address, alt, title, attributes}: Image): string {
  const side = ['width', 'height'].find((each) => sizeOf(attributes, each) > 0)
  if (side && sizeOf(attributes, side) < largestKept) {
    const style = `${side}: ${Math.round(sizeOf(attributes, side))}px`
    return `<img${attributesOf({src: address})}${attributesOf({alt}) || ' alt=""'}${attributesOf({style})}>`
  }
  return `![${alt.replace(/[[\]]/g, '')}](${/[\s()]/.test(address) ? `<${address}>` : address}${title})`
}

/** An image on a line of its own. */
export function blockImage(image: Image): string {
  const place = placeOf(image.attributes)
  if (!place) return inlineImage(image)
  const typed = sizeOf(image.attributes, 'width')
  const share = Math.round((100 * typed) / (place === 'wide' ? 2 * columnWidth : columnWidth))
  // Any wider, and the text beside it would have a word or two a line.
  const most = place === 'wide' ? 100 : 60
  const isSized = place !== 'page' && share > 0 && !image.attributes.styles.get('width')?.endsWith('%')
  const width = isSized ? `${Math.min(share, most)}%` : undefined
  return artLine(image, {place, width})
}

export function artLine({alt, address, title}: Image, options: Record<string, string | undefined>): string {
  const caption = title.slice(2, -1) || undefined
  return `::art${labelOf(alt)}${optionsOf({src: address, place: options.place, ...options, caption})}`
}

// `wrapLeft` says where the text goes.
function placeOf(attributes: Attributes): string | undefined {
  const float = attributes.styles.get('float')?.toLowerCase()
  if (hasClass(attributes, /^full-?page$/i)) return 'page'
  if (float === 'left' || hasClass(attributes, /^wrapRight$/i)) return 'left'
  if (float === 'right' || hasClass(attributes, /^wrapLeft$/i)) return 'right'
  return isWide(attributes) || sizeOf(attributes, 'width') > 1.5 * columnWidth ? 'wide' : undefined
}

function sizeOf(attributes: Attributes, side: string): number {
  return pixels(typedLength(attributes, side))
}
