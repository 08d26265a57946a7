import {type Context, warn} from '../context.js'
import {
  type Attributes,
  curlyList,
  hasClass,
  isPositioned,
  isWide,
  pixels,
  readCurly,
  readTag,
  roleOf
} from '../styles/attributes.js'
import {attributesOf, labelOf, optionsOf} from '../text/lines.js'

export interface Image {
  address: string
  alt: string
  /** As typed: ` "A caption"`. */
  title: string
  attributes: Attributes
}

/** Of their pages, in CSS pixels. */
const columnWidth = 330
const imagePattern = new RegExp(
  `!\\[([^[\\]]{0,300})\\]\\( ?(<[^<>]{1,2000}>|(?:[^\\s()]|\\([^\\s()]{0,100}\\)){0,2000})( "[^"]{0,300}")? ?\\)(?: {0,3}\\{(${curlyList})\\})?|<img\\b[^<>]{0,4000}>`,
  'gi'
)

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
    const opacity = attributes.styles.get('opacity') ?? ''
    const isFaint = Number.parseFloat(opacity) < (opacity.endsWith('%') ? 50 : 0.5)
    const isBackground = isPositioned(attributes) && context.backgrounds.has(address)
    if (
      !address ||
      isFaint ||
      isBackground ||
      roleOf(attributes) === 'decoration' ||
      /^\/assets\/naturalCrit/i.test(address)
    ) {
      warn(context, 'decoration', line)
      return ''
    }
    return write({address, alt: alt ?? attributes.others.get('alt') ?? '', title, attributes}) ?? whole
  })
}

/** An image among text. A small one keeps its size. */
export function inlineImage({address, alt, title, attributes}: Image): string {
  const size = (['width', 'height'] as const)
    .map((side) => [side, pixels(attributes.styles.get(side) ?? attributes.others.get(side))] as const)
    .find(([, length]) => length > 0)
  if (size && size[1] < 250)
    return `<img${attributesOf({src: address})}${attributesOf({alt}) || ' alt=""'}${attributesOf({style: `${size[0]}: ${Math.round(size[1])}px`})}>`
  return `![${alt.replace(/[[\]]/g, '')}](${/[\s()]/.test(address) ? `<${address}>` : address}${title})`
}

/** An image on a line of its own. */
export function blockImage(image: Image): string {
  const {styles, others} = image.attributes
  const place = placeOf(image.attributes)
  if (!place) return inlineImage(image)
  const typed = pixels(styles.get('width') ?? others.get('width'))
  const share = Math.round((100 * typed) / (place === 'wide' ? 2 * columnWidth : columnWidth))
  // Any wider, and the text beside it would have a word or two a line.
  const most = place === 'wide' ? 100 : 60
  const isSized = place !== 'page' && share > 0 && !styles.get('width')?.endsWith('%')
  const width = isSized ? `${Math.min(share, most)}%` : undefined
  return artLine(image, {place, width})
}

export function artLine({alt, address, title}: Image, options: Record<string, string | undefined>): string {
  return `::art${labelOf(alt)}${optionsOf({src: address, place: options.place, ...options, caption: title.slice(2, -1) || undefined})}`
}

// `wrapLeft` says where the text goes.
function placeOf(attributes: Attributes): string | undefined {
  const float = attributes.styles.get('float')?.toLowerCase()
  if (hasClass(attributes, /^full-?page$/i)) return 'page'
  if (float === 'left' || hasClass(attributes, /^wrapRight$/i)) return 'left'
  if (float === 'right' || hasClass(attributes, /^wrapLeft$/i)) return 'right'
  const width = pixels(attributes.styles.get('width') ?? attributes.others.get('width'))
  return isWide(attributes) || width > 1.5 * columnWidth ? 'wide' : undefined
}
