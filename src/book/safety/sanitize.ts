import type {Element, Parents} from 'hast'
import {checkNesting} from '../../markdown/nesting.js'
import type {Place} from '../place.js'
import {lineOf, mapChildren} from '../tree.js'
import {activeTags, htmlProperties, htmlTags, svgTags} from './allowed.js'

/**
 * Leaves only elements and attributes that cannot act, and reports what it removes. Every tree passes through here,
 * whether its markup came from Markdown, HTML, SVG or a directive. The addresses in CSS and images are judged later.
 */
export function sanitize(parent: Parents, place: Place, inSvg = false, depth = 0): void {
  mapChildren(parent, (node) => {
    if (node.type !== 'element') return node.type === 'text' ? node : []
    const {tagName} = node
    if (activeTags.has(tagName)) reportRemoved(`\`<${tagName}>\``, node, place)
    if (tagName === 'script' || tagName === 'metadata') return []

    const isSvg = inSvg || tagName === 'svg'
    // Markdown nests a list and its item, and HTML may stand inside that.
    checkNesting(depth / 4, lineOf(node))
    sanitize(node, place, isSvg, depth + 1)
    const isCheckbox = tagName !== 'input' || node.properties.type === 'checkbox'
    if (!(isSvg ? svgTags : htmlTags).has(tagName) || !isCheckbox) return node.children
    // These hold only text when the page is parsed again, so markup inside them could come alive.
    if (tagName === 'style' || tagName === 'title' || tagName === 'desc')
      node.children = node.children.filter(({type}) => type === 'text')
    cleanProperties(node, isSvg, place)
    return node
  })
}

function cleanProperties(element: Element, isSvg: boolean, place: Place): void {
  const {properties, tagName} = element
  if (tagName === 'a' && properties.name) properties.id ??= properties.name
  for (const key in properties) {
    const value = properties[key]
    let allowed = isSvg ? /^[a-z][a-z\d]*$/i.test(key) : htmlProperties.has(key) || /^(?:aria|data)[A-Z]\w*$/.test(key)
    if (/^on./i.test(key)) {
      reportRemoved(`the event handler \`${key.toLowerCase()}\``, element, place)
      allowed = false
    } else if (key === 'src') {
      allowed = tagName === 'img'
    } else if (/href$/i.test(key) && tagName !== 'image') {
      allowed &&= isSvg ? String(value).startsWith('#') : tagName === 'a' && isSafeLink(String(value))
      if (!allowed)
        reportRemoved('a link that is not to a web page, a mail address or a place in the book', element, place)
    }
    if (!allowed || key === 'xmlBase') delete properties[key]
  }
}

function reportRemoved(what: string, element: Element, place: Place): void {
  const message = `Removed ${what}: a book cannot run or load anything.`
  place.report({rule: 'unsafe-removed', message, line: lineOf(element)})
}

function isSafeLink(address: string): boolean {
  // The URL parser sees through the tabs and control characters that can hide a scheme.
  const protocol = URL.parse(address, 'https://book.invalid/')?.protocol
  return protocol === 'https:' || protocol === 'http:' || protocol === 'mailto:' || protocol === 'tel:'
}
