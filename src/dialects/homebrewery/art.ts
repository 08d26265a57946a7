import {clamp} from '../../model/numbers.js'
import {type Context, warn} from '../context.js'
import {blocksIn, isBlock, type Node} from '../markup/block-builder.js'
import {artLine, type Image, replaceImages} from '../markup/images.js'
import {wordsOf} from '../markup/render.js'
import {type Attributes, isPositioned, merged, roleOf} from '../styles/attributes.js'
import {asBlock, type Line} from '../text/lines.js'
import {lengthOf, type PageText, type Placement, page, placeMasked, placePositioned, quartersOf} from './placement.js'

interface Art extends Placement {
  image: Image
  line: number
  credit?: string
}

/** A page with less room than this to spare had its text on top of any picture that filled it. */
const leastRoom = 0.15

/**
 * Takes the masked and positioned pictures out of a page's tree, and gives them as `::art` that bleeds where they did.
 * Those that fit no such place stay, and flow with the text.
 */
export function liftArt(nodes: Node[], text: PageText, context: Context): Line[] {
  const {room} = text
  const lifted: Art[] = []
  const taken = new Set<string>()
  // A stain is often used on page after page, and must not be taken for a background before it has made its edge.
  const withBackgrounds = {...context, backgrounds: new Set<string>()}

  function lift(image: Image, line: number, mask?: Attributes): string | undefined {
    const below = lifted.at(-1)
    const isLayer = below && !mask && /\.png(?:$|\?)/i.test(image.address)
    // GM Binder has no masks. A picture gets its edge from a page-sized stain that is laid over it.
    if (isLayer && coversPage(image.attributes)) {
      Object.assign(below, {edge: 'watercolor'}, stainedHeight(below, room))
      return ''
    }
    const placement = mask ? placeMasked(mask) : placePositioned(image.attributes, text)
    const quarters = quartersOf(placement?.place)
    const isTaken = quarters.some((quarter) => taken.has(quarter))
    const isUnderText = room < leastRoom && coversPage(image.attributes)
    const isBackground = !mask && (isUnderText || context.backgrounds.has(image.address))
    // What lies over the stain in turn is a part of the picture, cut out to stand over its edge.
    if (isBackground || (isLayer && isTaken && below.edge)) {
      warn(context, 'decoration', line)
      return ''
    }
    if (!placement || isTaken) return undefined
    if (!placement.place) return artLine(image, {...placement, place: room > 0.6 ? 'wide' : undefined})
    for (const quarter of quarters) taken.add(quarter)
    lifted.push({...placement, image, line})
    return ''
  }

  function visit(children: Node[], holder?: Attributes): void {
    for (const node of children) {
      if (isBlock(node)) {
        const isFrame = roleOf(node.attributes) === 'mask' || (isPositioned(node.attributes) && !wordsOf(node, context))
        visit(node.children, isFrame ? node.attributes : holder)
      } else if (!node.kind) {
        const mask = holder && roleOf(holder) === 'mask' ? holder : undefined
        node.text = replaceImages(node.text, node.line, withBackgrounds, (image) => {
          const attributes = holder && !mask ? merged(image.attributes, holder) : image.attributes
          return mask || isPositioned(attributes) ? lift({...image, attributes}, node.line, mask) : undefined
        })
        if (node.text.trimStart().startsWith('::art')) Object.assign(node, {text: node.text.trim(), kind: 'directive'})
      }
    }
  }

  visit(nodes)
  takeCredits(nodes, lifted, context)
  return lifted.flatMap(({image, line, ...options}) =>
    asBlock({text: artLine(image, options), line, kind: 'directive'})
  )
}

function coversPage(picture: Attributes): boolean {
  const [width = 0, height = 0, top = 0] = ['width', 'height', 'top'].map((property) => lengthOf(picture, property))
  return (width >= 0.95 * page.width && top < page.height / 4) || height >= 0.95 * page.height
}

// The stain hid all of the picture that would lie under the text.
function stainedHeight({place, height}: Placement, room: number): Placement {
  if (height || (place !== 'top' && place !== 'bottom')) return {}
  return {height: `${Math.round(100 * clamp(room, 0.25, 0.55))}%`}
}

/** Each `{{artist` goes to a picture, in the order in which both were typed. */
function takeCredits(nodes: Node[], lifted: Art[], context: Context): void {
  const credits = blocksIn(nodes, 'credit').filter(({attributes}) => attributes.styles.get('position') !== 'relative')
  for (const [index, art] of lifted.entries()) {
    const block = credits[index]
    const words = block && wordsOf(block, context, ', ')
    if (!block || !words || words.length > 200) continue
    art.credit = words
    block.children = []
  }
}
