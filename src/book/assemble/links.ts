import path from 'node:path'
import {unescape as unescapeAddress} from 'node:querystring'
import {slug} from 'github-slugger'
import type {Element} from 'hast'
import {h} from 'hastscript'
import {nameKey} from '../../diagnostics/name-key.js'
import {didYouMean} from '../../diagnostics/suggest.js'
import {eachElement, hasClass, lineOf} from '../tree.js'
import type {Part} from './sections.js'
import type {Target} from './targets.js'

type Lookup = Map<string, Target[]>

/** Points links and `:ref`s at the ids that their targets have in the whole book. */
export function resolveLinks(parts: Part[], targets: Target[], excused: Set<string>): void {
  const byId = lookup(targets, ({id, localId}) => [id, localId])
  const byTitle = lookup(targets, ({kind, title}) =>
    kind === 'heading' || kind === 'stat-block' ? [nameKey(title)] : []
  )
  const byFile = lookup(targets, ({part}) => [part.place.file])

  for (const part of parts) {
    eachElement({type: 'root', children: part.blocks}, (element) => {
      if (excused.has(nameKey(String(element.properties.dataTo ?? '?')))) return
      if (hasClass(element, 'mb-reference')) resolveReference(element, part, byTitle, byId)
      else if (element.tagName === 'a' && element.properties.href !== undefined)
        resolveLink(element, part, byId, byFile)
    })
  }
}

/** Room for the number, which the paginator fills in from the final layout. */
export function pageOf(id: string, tag = 'span'): Element {
  return h(tag, {dataPageOf: id, href: tag === 'a' ? `#${id}` : undefined}, '000')
}

function resolveReference(element: Element, part: Part, byTitle: Lookup, byId: Lookup): void {
  const name = String(element.properties.dataTo)
  const found =
    (name.startsWith('#') ? undefined : byTitle.get(nameKey(name))) ?? byId.get(name.replace(/^#/, '')) ?? []
  const exact = name.startsWith('#') ? found.filter(({id}) => id === name.slice(1)) : []
  // A heading and the stat block under it often share a name. The stat block is what a reader wants.
  const blocks = found.filter(({kind}) => kind === 'stat-block')
  const nearby = found.filter((target) => target.part === part)
  const [target] = [exact, found, blocks, nearby].find((list) => list.length === 1) ?? []
  if (target) {
    element.tagName = 'a'
    element.properties = {className: ['mb-reference'], href: `#${target.id}`}
    element.children.push(h('span.mb-paged-only', ' (page\u00a0', pageOf(target.id), ')'))
    return
  }
  const titles = [...byTitle.values()].map(([first]) => first?.title ?? '')
  const message =
    found.length > 0
      ? `\`${name}\` names ${found.length} places. Choose one: ${found
          .slice(0, 5)
          .map(({id}) => `\`{to="#${id}"}\``)
          .join(', ')}.`
      : `No heading or stat block is called \`${name}\`.${didYouMean(name, titles)}`
  part.place.report({rule: 'unknown-reference', message, line: lineOf(element)})
}

function resolveLink(element: Element, {place}: Part, byId: Lookup, byFile: Lookup): void {
  const address = String(element.properties.href)
  const [name = '', fragment = ''] = address.split('#').map((each) => unescapeAddress(each).normalize('NFC'))
  if (/^[a-z][a-z\d+.-]*:|^\/\//i.test(name) || (name && !/\.(?:md|markdown|txt)$/i.test(name))) return

  const file = name ? path.resolve(path.dirname(place.file), name) : place.file
  const found = (fragment ? (byId.get(fragment) ?? byId.get(slug(fragment))) : byFile.get(file)) ?? []
  const own = found.filter(({part}) => part.place.file === file)
  const target = own.find(({localId}) => localId === fragment) ?? own[0] ?? (name ? undefined : found[0])
  element.properties.href = target && `#${target.id}`
  if (target) return
  element.tagName = 'span'
  const message = `The link to \`${address}\` leads nowhere in the book.${didYouMean(fragment, byId.keys())}`
  place.report({rule: 'broken-link', message, line: lineOf(element)})
}

function lookup(targets: Target[], keysOf: (target: Target) => string[]): Lookup {
  const map: Lookup = new Map()
  for (const target of targets) {
    for (const key of new Set(keysOf(target))) {
      const list = map.get(key)
      if (list) list.push(target)
      else map.set(key, [target])
    }
  }
  return map
}
