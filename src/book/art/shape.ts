import type {Element, Root} from 'hast'
import {h} from 'hastscript'
import {bleedingPlaces} from '../../remark/directives/art.js'
import type {ChapterFile} from '../chapter-file.js'
import {addClass, addStyle, hasClass, lineOf, removeClass, textOf} from '../tree.js'
import {edges} from './edges.js'
import {type Art, findArt} from './find-art.js'
import {allSides, bleedingFrame, canCarryCaption, canFill, type Frame, flowingFrame, hasOneColumn} from './frame.js'

/** A cover is made to be trimmed, so it may lose more than other art: 2:3 fills Letter. */
const mostLostFromCover = 0.15
/** A picture that is nearer to a square than this gains too little by being turned. */
const leastTurned = 1.2
/** Height over width. */
const tallestOnScreen = 1.5

/** Fits each picture to its place, now that its shape is known, and draws its edge. */
export async function shapeArt(tree: Root, {place, book}: ChapterFile): Promise<void> {
  const {pictures, stains} = findArt(tree, book)
  for (const stain of stains) shapeStain(stain)
  for (const art of pictures) {
    const {figure, image, wishes} = art
    const [across, down] = String(figure.properties.dataFocus).split(' ').map(Number)
    if (wishes.mayCrop) addStyle(image, `object-position:${across}% ${down}%`)

    if (hasClass(figure, 'mb-cover')) shapeCover(art)
    else if (wishes.place === 'page') shapePlate(art)
    else if (bleedingPlaces.some((name) => name === wishes.place)) shapeBleeding(art)
    else if (wishes.isBesideText) shapeBesideText(art, await place.assets.outline(art.picture, place, lineOf(figure)))
    else shapeFlowing(art)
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
  // On the web nothing bleeds, and a strip as tall as a page can be cropped less.
  const height = Math.min(frame.height, frame.width * Math.max(tallestOnScreen, 1 / ratio))
  putInFrame(art, frame).data = {onScreen: {style: frameStyle(art, {width: frame.width, height, open: allSides})}}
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

/** The frame crops the picture, carries its edge and holds a map's marks. */
function putInFrame(art: Art, frame: Frame): Element {
  const {figure, image} = art
  const framed = [image, ...figure.children.filter((child) => hasClass(child, 'mb-map-marks'))]
  const element = h('div.mb-frame', {style: frameStyle(art, frame)}, framed)
  figure.children = [element, ...figure.children.filter((child) => !framed.includes(child))]
  return element
}

function frameStyle({figure, picture}: Art, frame: Frame): string {
  const edge = edges.get(String(figure.properties.dataEdge))?.(frame, Number.parseInt(picture.hash, 36)) ?? ''
  return `--mb-ratio:${rounded(frame.width / frame.height)};${edge}`
}

// A blot of colour. Its own style gives its size and its place, and so makes it differ from the next.
function shapeStain(stain: Element): void {
  const seed = new TextEncoder().encode(String(stain.properties.style)).reduce((sum, byte) => sum + byte, 0)
  addStyle(stain, edges.get('watercolor')?.({width: 290, height: 290, open: allSides}, seed) ?? '')
}

function rounded(value: number): number {
  return Number(value.toFixed(3))
}
