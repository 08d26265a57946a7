import type {Context} from '../context.js'
import {blocksIn, isBlock, linesIn, type Node} from '../markup/block-builder.js'
import {imagesIn, inlineImage} from '../markup/images.js'
import {render} from '../markup/render.js'
import {hasClass, isPositioned, pixels, readCurly, roleOf} from '../styles/attributes.js'
import {container, isBlank, joinLines, type Line, optionsOf, shownText} from '../text/lines.js'

/** A cover cannot flow on, and more text than this would have to shrink too far. */
const coverLimit = {characters: 2400, lines: 30}

/** What is known of a book's first page. */
export interface Opening {
  /** Whether other pages follow. */
  mayBeCover: boolean
  /** Whether the CSS has rules for it alone. */
  hasCoverStyle: boolean
}

/** A typed page as a `:::cover`, if it is marked as one, or is a first page that is set like one. */
export function asCover(nodes: Node[], context: Context, opening?: Opening): Line[] | undefined {
  const blocks = blocksIn(nodes).map(({attributes}) => attributes)
  const marks = blocks.filter((each) => roleOf(each) === 'cover' || roleOf(each) === 'title')
  if (marks.length === 0 && !opening?.mayBeCover) return undefined

  if (blocks.some((each) => roleOf(each) === 'contents')) return undefined

  const images = linesIn(nodes).flatMap((line) => imagesIn(line, context))
  const masked = blocks.some((each) => roleOf(each) === 'mask') ? images[0] : undefined
  const backdrop = images.find(({attributes}) => isPositioned(attributes) && fillsPage(attributes.styles)) ?? masked
  // Older books make a cover of their first page with a picture or a tall spacer, and little text.
  const isPushedDown = blocks.some(({styles}) => pixels(styles.get('margin-top')) >= 200)
  const isMarked = marks.length > 0
  // A mask that shows only part of the page is a chapter's art.
  const isPictured = backdrop && !masked
  if (!isMarked && !isPictured && !isPushedDown && !opening?.hasCoverStyle) return undefined

  const logos = logoLines(nodes)
  const logo = images.find((image) => logos.some(({text}) => text.includes(image.address)))
  const lines = render(nodes, context, {inCover: true})
  const pictures = new Map(images.map((image) => [inlineImage(image), image]))
  const text = lines.filter((line) => !isBlank(line) && !pictures.has(line.text) && line.kind !== 'comment')
  const length = shownText(joinLines(text)).length
  const isTooLong = length > coverLimit.characters / (isMarked ? 1 : 6) || text.length > coverLimit.lines
  if (isTooLong || text.some(({kind}) => kind === 'directive')) return undefined

  const kind = ['inside', 'part', 'back'].find((name) =>
    marks.some((each) => hasClass(each, new RegExp(`^${name}`, 'i')))
  )
  // Logos and ornaments lay over one another there. Here they stand one below another, and must fit on it.
  const height = Math.round(Math.min(160, 360 / images.length))
  const content = lines.flatMap((line) => {
    const image = pictures.get(line.text)
    if (!image) return line
    if (image.address === backdrop?.address || image.address === logo?.address) return []
    if (line.text.startsWith('<img')) return line
    return {...line, text: inlineImage({...image, attributes: readCurly(`height:${height}px`)})}
  })
  const options = optionsOf({kind, image: backdrop?.address, focus: backdrop && 'center', logo: logo?.address})
  return container(`cover${options}`, content, nodes[0]?.line ?? 1)
}

function logoLines(nodes: Node[]): Line[] {
  const logos = blocksIn(nodes).filter(({attributes}) => hasClass(attributes, /^logo$/i))
  return logos.flatMap(({children}) => children.flatMap((node) => (isBlock(node) ? [] : node)))
}

function fillsPage(styles: Map<string, string>): boolean {
  const given = ['width', 'height'].flatMap((side) => styles.get(side) ?? [])
  return given.length === 0 || given.some((length) => length === '100%' || pixels(length) >= 750)
}
