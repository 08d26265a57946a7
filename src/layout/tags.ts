import type {Box, Tag} from './types.js'

/** PDF's names for the elements that hold text, and for those that hold others. */
const textRoles = rolesOf({P: 'p pre dt dd summary', Caption: 'caption figcaption', LBody: 'li', TH: 'th', TD: 'td'})
const groupRoles = rolesOf({
  Sect: 'section article',
  Div: 'aside figure dl',
  BlockQuote: 'blockquote',
  L: 'ul ol',
  Table: 'table',
  TR: 'tr'
})

/** What a screen reader is told of a laid-out page, with where each part of it lies. */
export function tagsOf(page: Element): Tag[] {
  const origin = page.getBoundingClientRect()

  function boxOf({left, top, right, bottom}: DOMRect): Box {
    return [
      tenths(left - origin.left),
      tenths(top - origin.top),
      tenths(right - origin.left),
      tenths(bottom - origin.top)
    ]
  }

  // An element with no role passes on its children's tags.
  function collect(parent: Element, isInText: boolean, tags: Tag[]): Tag[] {
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      const tag = describe(element, isInText)
      if (!tag) collect(element, isInText, tags)
      else if (tag.role === 'LBody') tags.push({role: 'LI', children: [locate(tag, element)]})
      else tags.push(locate(tag, element))
    }
    return tags
  }

  function locate(tag: Tag, element: Element): Tag {
    const holdsContent = !groupRoles.has(element.localName) || tag.role === 'Artifact' || hasOwnText(element)
    if (holdsContent) tag.boxes = framesOf(element, tag).filter(hasArea).map(boxOf)
    const isOpaque = tag.role === 'Figure' || tag.role === 'Artifact'
    if (element.firstElementChild && !isOpaque) tag.children = collect(element, holdsContent, [])
    return tag
  }

  return collect(page, false, [])
}

function describe(element: Element, isInText: boolean): Tag | undefined {
  const name = element.localName
  const role = /^h\d$/.test(name) ? name.toUpperCase() : (textRoles.get(name) ?? groupRoles.get(name))
  const tag = (element.hasAttributes() ? byAttributes(element, role) : undefined) ?? (role ? {role} : undefined)
  if (tag?.role === 'TH') tag.scope = scopeOf(element)
  return tag ?? (!isInText && hasOwnText(element) ? {role: 'P'} : undefined)
}

function byAttributes(element: Element, role: string | undefined): Tag | undefined {
  if (element.ariaHidden === 'true') return {role: 'Artifact'}
  const language = element.getAttribute('lang') ?? undefined
  if (element instanceof HTMLTableCellElement && role) {
    return {role, language, spans: [element.colSpan, element.rowSpan]}
  }
  if (element instanceof HTMLImageElement) {
    return element.alt ? {role: 'Figure', description: element.alt, isPicture: true} : undefined
  }
  if (element.matches('svg, [role="img"]')) {
    const description = element.ariaLabel ?? element.querySelector(':scope > title')?.textContent
    if (description) return {role: 'Figure', description}
  }
  if (element.matches('a[href]')) return {role: 'Link', language, description: element.textContent}
  return language ? {role: role ?? 'Span', language} : undefined
}

// A header with no `scope` heads its row if there are plain cells beside it.
function scopeOf(cell: Element): Tag['scope'] {
  const scope = cell.getAttribute('scope')
  const headsRow = scope ? scope.startsWith('row') : cell.nextElementSibling?.localName === 'td'
  return headsRow ? 'Row' : 'Column'
}

// The frame of a link that runs over two lines would take in the words before and after it.
function framesOf(element: Element, {role}: Tag): DOMRect[] {
  if (role === 'Link' || role === 'Span') return [...element.getClientRects()]
  if (role === 'Artifact') return [element, ...element.children].map((each) => each.getBoundingClientRect())
  return [element.getBoundingClientRect()]
}

function hasOwnText(element: Element): boolean {
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text && /\S/.test(node.data)) return true
  }
  return false
}

function hasArea({width, height}: DOMRect): boolean {
  return width > 0 && height > 0
}

function tenths(pixels: number): number {
  return Math.round(10 * pixels) / 10
}

function rolesOf(elements: Record<string, string>): Map<string, string> {
  const entries = Object.entries(elements).flatMap(([role, names]) => names.split(' ').map((name) => [name, role]))
  return new Map(entries as [string, string][])
}
