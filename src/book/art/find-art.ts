import type {Element, Root} from 'hast'
import {limits} from '../../diagnostics/limits.js'
import {ProblemError} from '../../diagnostics/problem.js'
import {parseLength} from '../../input/lengths.js'
import {formatNumber} from '../../model/numbers.js'
import {artPlaces, bleedingPlaces} from '../../remark/directives/art.js'
import type {SharedByChapters} from '../chapter-file.js'
import type {Picture} from '../host.js'
import {eachElement, hasClass, isTag, lineOf, removeClass} from '../tree.js'
import type {Size, Wishes} from './frame.js'

/** A figure or a cover whose picture has been read. */
export interface Art {
  figure: Element
  image: Element
  picture: Picture
  /** The picture's width over its height. */
  ratio: number
  wishes: Wishes
  paper: Size
}

/** A chapter's pictures with what the author asked of each, and its stains, which are edges with no picture. */
export function findArt(tree: Root, {paper, edges}: SharedByChapters): {pictures: Art[]; stains: Element[]} {
  const pictures: Art[] = []
  const stains: Element[] = []
  eachElement(tree, (figure, ancestors) => {
    const isStain = hasClass(figure, 'mb-stain')
    if (isStain) stains.push(figure)
    if (isStain || figure.properties.dataEdge) countEdge(edges, figure)
    if (!hasClass(figure, 'mb-art') && !hasClass(figure, 'mb-cover')) return

    const image = figure.children.find((child): child is Element => isTag(child, 'img'))
    const picture = image?.data?.picture
    if (!image || !picture?.height) return
    // A picture cannot leave a box for the page. `:::wide` and `:::pin` only pass their class on, and are no boxes.
    const isInBox = !ancestors.every((each) => hasClass(each, 'mb-group'))
    if (isInBox) for (const place of ['page', ...bleedingPlaces]) removeClass(figure, `mb-art-${place}`)
    const ratio = picture.width / picture.height
    pictures.push({figure, image, picture, ratio, wishes: wishesOf(figure, ancestors), paper})
  })
  return {pictures, stains}
}

function wishesOf(figure: Element, ancestors: Element[]): Wishes {
  const {dataWidth, dataHeight, dataFocus} = figure.properties
  const place = artPlaces.find((name) => hasClass(figure, `mb-art-${name}`)) ?? 'column'
  return {
    place,
    isBesideText: place === 'left' || place === 'right',
    width: parseLength(dataWidth),
    height: parseLength(dataHeight),
    mayCrop: dataFocus !== undefined,
    isWide: [figure, ...ancestors].some((each) => hasClass(each, 'mb-wide'))
  }
}

function countEdge(edges: {count: number}, element: Element): void {
  if (++edges.count <= limits.edges) return
  const message = `This passes the limit of ${formatNumber(limits.edges)} drawn edges a book. Split the book.`
  throw new ProblemError('limit-exceeded', message, lineOf(element))
}
