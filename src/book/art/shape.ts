import type {Element, Root} from 'hast'
import {h} from 'hastscript'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {parseLength} from '../../input/lengths.js'
import {formatNumber} from '../../model/numbers.js'
import {artPlaces, bleedingPlaces} from '../../remark/directives/art.js'
import type {ChapterFile} from '../chapter-file.js'
import type {Picture} from '../host.js'
import {addClass, addStyle, eachElement, hasClass, isTag, lineOf, removeClass, textOf} from '../tree.js'
import {edges} from './edges.js'
import {
  allSides,
  bleedingFrame,
  canCarryCaption,
  canFill,
  type Frame,
  flowingFrame,
  hasOneColumn,
  type Size,
  type Wishes
} from './frame.js'

/** A figure or a cover whose picture has been read. */
interface Art {
  figure: Element
  image: Element
  picture: Picture
  /** The picture's width over its height. */
  ratio: number
  wishes: Wishes
  paper: Size
}

/** A cover is made to be trimmed, so it may lose more than other art: 2:3 fills Letter. */
const mostLostFromCover = 0.15
/** A picture that is nearer to a square than this gains too little by being turned. */
const leastTurned = 1.2
/** Height over width. */
const tallestOnScreen = 1.5

/** Fits each picture to its place, now that its shape is known, and draws its edge. */
export async function shapeArt(tree: Root, {place, book}: ChapterFile): Promise<void> {
  const {paper} = book
  const found: Art[] = []
  eachElement(tree, (figure, ancestors) => {
    const hasEdge = hasClass(figure, 'mb-stain') || figure.properties.dataEdge !== undefined
    if (hasEdge && ++book.edges.count > limits.edges) {
      const message = `This passes the limit of ${formatNumber(limits.edges)} drawn edges a book. Split the book.`
      throw new ProblemError('limit-exceeded', message, lineOf(figure))
    }
    if (hasClass(figure, 'mb-stain')) shapeStain(figure)
    if (!hasClass(figure, 'mb-art') && !hasClass(figure, 'mb-cover')) return
    const image = figure.children.find((child): child is Element => isTag(child, 'img'))
    const picture = image?.data?.picture
    if (!image || !picture?.height) return
    // `:::wide` and `:::pin` only pass their class on, and are no boxes.
    const isInBox = !ancestors.every((each) => hasClass(each, 'mb-group'))
    if (isInBox) for (const name of ['page', ...bleedingPlaces]) removeClass(figure, `mb-art-${name}`)
    const isWide = [figure, ...ancestors].some((each) => hasClass(each, 'mb-wide'))
    found.push({figure, image, picture, ratio: picture.width / picture.height, wishes: wishesOf(figure, isWide), paper})
  })

  for (const art of found) {
    const {figure, image, wishes} = art
    const [across, down] = String(figure.properties.dataFocus).split(' ').map(Number)
    if (wishes.mayCrop) addStyle(image, `object-position:${across}% ${down}%`)
    const isBesideText = wishes.place === 'left' || wishes.place === 'right'

    if (hasClass(figure, 'mb-cover')) shapeCover(art)
    else if (wishes.place === 'page') shapePlate(art)
    else if (bleedingPlaces.some((name) => name === wishes.place)) shapeBleeding(art)
    else if (isBesideText) shapeBesideText(art, await place.assets.outline(art.picture, place, lineOf(figure)))
    else shapeFlowing(art)
  }
}

function wishesOf(figure: Element, isWide: boolean): Wishes {
  const {dataWidth, dataHeight, dataFocus} = figure.properties
  return {
    place: artPlaces.find((name) => hasClass(figure, `mb-art-${name}`)) ?? 'column',
    width: parseLength(dataWidth),
    height: parseLength(dataHeight),
    mayCrop: dataFocus !== undefined,
    isWide
  }
}

function shapeCover({figure, ratio, wishes, paper}: Art): void {
  if (!wishes.mayCrop && !canFill(ratio, paper, mostLostFromCover)) addClass(figure, 'mb-fitted')
}

function shapePlate(art: Art): void {
  const {figure, ratio, wishes, paper} = art
  if (wishes.mayCrop || (canFill(ratio, paper) && !hasClass(figure, 'mb-map'))) {
    putInFrame(art, {...paper, open: allSides})
    return
  }
  addClass(figure, 'mb-fitted')
  if (ratio >= leastTurned && !hasClass(figure, 'mb-upright')) addClass(figure, 'mb-turned')
  const width = Math.min(paper.width, paper.height * ratio)
  putInFrame(art, {width, height: width / ratio, open: allSides})
  figure.children = [h('div.mb-plate', figure.children)]
}

function shapeBleeding(art: Art): void {
  const {figure, ratio, paper} = art
  let {wishes} = art
  if (wishes.place.startsWith('side') && hasOneColumn(paper)) {
    // No text could stand beside it.
    removeClass(figure, `mb-art-${wishes.place}`)
    wishes = {...wishes, place: wishes.place === 'side-left' ? 'bottom-left' : 'bottom-right'}
    addClass(figure, `mb-art-${wishes.place}`)
  }
  const frame = bleedingFrame(wishes, ratio, paper)
  addClass(figure, 'mb-bleed')
  for (const side of allSides) if (!frame.open.includes(side)) addClass(figure, `mb-off-${side}`)
  if (!canCarryCaption(frame, textOf(figure))) addClass(figure, 'mb-caption-apart')
  addStyle(figure, `--mb-art-width:${rounded(frame.width)}pt;--mb-art-height:${rounded(frame.height)}pt`)
  putInFrame(art, frame)
}

// A cut-out floats by itself and its caption after it, as an outline would be stretched over both.
function shapeBesideText(art: Art, outline: string | undefined): void {
  const {figure, image, ratio, wishes, paper} = art
  const frame = flowingFrame(wishes, ratio, paper)
  addStyle(figure, `--mb-art-share:${rounded(100 * frame.share)}%`)
  const isWhole = canFill(ratio, frame) && !figure.properties.dataEdge
  if (!outline || !isWhole) {
    putInFrame(art, frame)
    return
  }
  addClass(figure, 'mb-cut-out')
  addStyle(image, `shape-outside:${outline}`)
  for (const child of figure.children) if (child.type === 'element') addStyle(child, `float:${wishes.place}`)
}

function shapeFlowing(art: Art): void {
  const {figure, ratio, wishes, paper} = art
  if (!wishes.width && !wishes.height && !figure.properties.dataEdge && !hasClass(figure, 'mb-map')) return
  const frame = flowingFrame(wishes, ratio, paper)
  addStyle(figure, `--mb-art-share:${rounded(100 * frame.share)}%`)
  putInFrame(art, frame)
}

/** The frame crops the picture, carries its edge and holds a map's marks. On the web nothing bleeds. */
function putInFrame({figure, image, picture}: Art, frame: Frame): void {
  const marks = figure.children.filter((child) => hasClass(child, 'mb-map-marks'))
  const drawEdge = edges.get(String(figure.properties.dataEdge))
  const styleFor = (each: Frame) => {
    const edge = drawEdge?.(each, Number.parseInt(picture.hash, 36)) ?? ''
    return `--mb-ratio:${rounded(each.width / each.height)};${edge}`
  }
  const element = h('div.mb-frame', {style: styleFor(frame)}, image, marks)
  if (frame.open !== allSides) {
    // A strip as tall as a page is cropped less where it can be any shape.
    const height = Math.min(frame.height, frame.width * Math.max(tallestOnScreen, picture.height / picture.width))
    element.data = {onScreen: {style: styleFor({width: frame.width, height, open: allSides})}}
  }
  figure.children = [element, ...figure.children.filter((child) => child !== image && !marks.includes(child))]
}

// A blot of colour, whose size is up to its own style. Its line makes it differ from the next.
function shapeStain(stain: Element): void {
  const frame = {width: 290, height: 290, open: allSides}
  addStyle(stain, edges.get('watercolor')?.(frame, lineOf(stain) ?? 1) ?? '')
}

function rounded(value: number): number {
  return Number(value.toFixed(3))
}
