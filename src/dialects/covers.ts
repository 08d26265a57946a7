import {hasClass, isPositioned, pixels, roleOf} from './attributes.js'
import {descendants, isBlock, type Node} from './blocks.js'
import type {Context} from './context.js'
import {type Image, inlineImage, replaceImages} from './images.js'
import {container, isBlank, joinLines, type Line, optionsOf} from './lines.js'
import {render} from './render.js'

/** A cover is one page that cannot flow on. */
const coverLimit = {characters: 1300, lines: 20}

/** A typed page as a `:::cover`, if it is marked as one, or is a first page that is set like one. */
export function asCover(
  nodes: Node[],
  context: Context,
  mayBeCover: boolean,
  hasCoverStyle: boolean
): Line[] | undefined {
  const all = descendants(nodes)
  const blocks = all.filter(isBlock).map(({attributes}) => attributes)
  const marks = blocks.filter((each) => roleOf(each) === 'cover' || roleOf(each) === 'title')
  if (marks.length === 0 && !mayBeCover) return undefined

  const prose = all.flatMap((node) => (isBlock(node) || node.kind ? [] : node))
  const images: Image[] = []
  for (const {text, line} of prose) replaceImages(text, line, context, (image) => String(images.push(image)))
  const masked = blocks.some((each) => roleOf(each) === 'mask') ? images[0] : undefined
  const backdrop = images.find(({attributes}) => isPositioned(attributes) && fillsPage(attributes.styles)) ?? masked
  // Older books make a cover of their first page with a picture or a tall spacer, and little text.
  const isPushedDown = blocks.some(({styles}) => pixels(styles.get('margin-top')) >= 200)
  if (marks.length === 0 && !backdrop && !isPushedDown && !hasCoverStyle) return undefined

  const lines = render(nodes, context, {inCover: true})
  const pictures = new Set(images.map(inlineImage))
  const text = lines.filter((line) => !isBlank(line) && !pictures.has(line.text) && line.kind !== 'comment')
  const length = joinLines(text).replace(/\]\([^()]{0,500}\)|<[^<>]{0,500}>/g, '').length
  const isTooLong = length > coverLimit.characters / (marks.length > 0 ? 1 : 3) || text.length > coverLimit.lines
  if (isTooLong || text.some(({kind}) => kind === 'directive')) return undefined

  const kind = ['part', 'back'].find((name) => marks.some((each) => hasClass(each, new RegExp(`^${name}`, 'i'))))
  const content = lines.filter((line) => !backdrop || line.text !== inlineImage(backdrop))
  return container(`cover${optionsOf({kind, image: backdrop?.address})}`, content, all[0]?.line ?? 1)
}

function fillsPage(styles: Map<string, string>): boolean {
  return (
    ['width', 'height'].every((side) => !styles.has(side)) ||
    ['width', 'height'].some((side) => styles.get(side) === '100%' || pixels(styles.get(side)) >= 750)
  )
}
