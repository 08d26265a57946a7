import type {Element, ElementContent, Properties} from 'hast'
import {heldRowNames} from '../charts/draw/grid.js'
import {replaceEach} from '../markdown/replace-each.js'
import {dataAddress, svgAddress} from './address.js'
import type {Picture} from './host.js'
import {addClass, hasClass} from './tree.js'

declare module 'hast' {
  interface ElementData {
    /** Takes the place of the same properties in the web edition. */
    onScreen?: Properties
  }
}

/**
 * The nodes without what only pages need, so that the text reads cleanly without the stylesheet too. Any of `pictures`
 * that it shows are held in the file itself.
 */
export function forScreen(nodes: ElementContent[], pictures?: Map<string, Picture>): ElementContent[] {
  return replaceEach(nodes, (node) => {
    if (node.type !== 'element') return node
    return needsPages(node) ? [] : onScreen(node, pictures)
  })
}

/** One file cannot point two images at the same data, but a style can put it in place of any number, with no script. */
export function sharedPictureRules(pictures: Map<string, Picture>): string {
  const rule = ({hash, type, bytes}: Picture) => `.mb-picture-${hash}{content:url(${dataAddress(type, bytes)})}`
  return [...pictures.values()].filter(isShared).map(rule).join('\n')
}

// The element is copied if anything in it changes.
function onScreen(element: Element, pictures?: Map<string, Picture>): Element {
  const children = forScreen(element.children, pictures)
  const isDrawing = hasClass(element, 'mb-drawing')
  if (children === element.children && !element.data && !isDrawing && element.tagName !== 'img') return element
  const copy = {...element, children}
  if (element.data?.onScreen) copy.properties = {...element.properties, ...element.data.onScreen}
  if (isDrawing) copy.children = [...children, ...children.flatMap(heldRowNames)]
  const picture = element.tagName === 'img' ? pictures?.get(String(element.properties.src)) : undefined
  if (!picture) return copy

  const src = isShared(picture) ? blankLike(picture) : dataAddress(picture.type, picture.bytes)
  copy.properties = {...copy.properties, src}
  if (isShared(picture)) addClass(copy, `mb-picture-${picture.hash}`)
  return copy
}

// An icon costs less to repeat than to share.
function isShared({uses, bytes}: Picture): boolean {
  return uses > 1 && bytes.length > 500
}

function blankLike({width, height}: Picture): string {
  return svgAddress(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`)
}

function needsPages(element: Element): boolean {
  const reference = hasClass(element, 'mb-paged-only') ? element.children[1] : element
  return reference?.type === 'element' && reference.properties.dataPageOf !== undefined
}
