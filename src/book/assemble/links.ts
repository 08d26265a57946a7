import {slug} from 'github-slugger'
import type {Element} from 'hast'
import {h} from 'hastscript'
import * as path from 'pathe'
import {addTo} from '../../diagnostics/lists.js'
import {nameKey} from '../../diagnostics/name-key.js'
import type {Fix, Problem} from '../../diagnostics/problem.js'
import {askAbout, findFix} from '../../diagnostics/suggest.js'
import {unescapeAddress} from '../address.js'
import {pathFrom} from '../source/find-files.js'
import {eachElement, hasClass, lineOf} from '../tree.js'
import type {Part} from './sections.js'
import type {Target} from './targets.js'

/** Targets under every key that a link may use, so that a book of equal headings costs no more than any other. */
type Lookup = Map<string, Target[]>

interface Index {
  lookup: Lookup
  /** The number that stands for each part in a key. */
  places: Map<Part, number>
}

type Suggest = (found: string, key: 'id' | 'title') => Fix | undefined

/** Finding a likely fix reads every name in the book, which is not worth doing without end. */
const mostSuggestions = 50
/** Every draft of a book links to the same targets. */
const indexes = new WeakMap<Target[], Index>()

/** Points links and `:ref`s at the ids that their targets have in the whole book. */
export function resolveLinks(parts: Part[], targets: Target[], excused: Set<string>): void {
  const {lookup, places} = indexOf(targets)
  let suggestions = 0
  const suggest = (found: string, key: 'id' | 'title') =>
    ++suggestions > mostSuggestions
      ? undefined
      : findFix(
          found,
          targets.map((target) => target[key])
        )
  for (const part of parts) {
    const index = places.get(part) ?? -1
    eachElement({type: 'root', children: part.blocks}, (element) => {
      const {dataTo, href} = element.properties
      let problem: Problem | undefined
      if (dataTo !== undefined && hasClass(element, 'mb-reference')) {
        if (!excused.has(nameKey(String(dataTo)))) problem = resolveReference(element, index, lookup, suggest)
      } else if (element.tagName === 'a' && href !== undefined) {
        problem = resolveLink(element, part.place.file, lookup, suggest)
      }
      if (problem) part.place.report({...problem, line: lineOf(element)})
    })
  }
}

function indexOf(targets: Target[]): Index {
  const known = indexes.get(targets)
  if (known) return known
  const places = new Map(targets.map(({part}, index) => [part, index]))
  const lookup: Lookup = new Map()
  for (const target of targets) {
    const {kind, id, localId, title, part} = target
    const name = kind === 'heading' || kind === 'stat-block' ? nameKey(title) : undefined
    const names = name ? [`name ${name}`, `${kind} ${name}`, `part ${places.get(part)} ${name}`] : []
    const addresses = [`id ${id}`, `local ${localId}`, `file ${part.place.file}#`, `file ${part.place.file}#${localId}`]
    for (const key of [...addresses, ...names]) addTo(lookup, key, target)
  }
  indexes.set(targets, {lookup, places})
  return {lookup, places}
}

/** Room for the number, which the paginator fills in from the final layout. */
export function pageOf(id: string, tag = 'span'): Element {
  return h(tag, {dataPageOf: id, href: tag === 'a' ? `#${id}` : undefined}, '000')
}

function resolveReference(element: Element, part: number, lookup: Lookup, suggest: Suggest): Problem | undefined {
  const name = String(element.properties.dataTo)
  const key = nameKey(name)
  // A unit's leader has a page only where the book prints its stat block.
  if (element.properties.dataIfPrinted !== undefined) {
    const [printed] = lookup.get(name.startsWith('#') ? `id ${name.slice(1)}` : `stat-block ${key}`) ?? []
    return printed && pointAt(element, printed)
  }
  // A heading and the stat block under it often share a name. The stat block is what a reader wants.
  const keys = [`name ${key}`, `stat-block ${key}`, `part ${part} ${key}`]
  const found = (lookup.has(`name ${key}`) ? keys : [`id ${name.replace(/^#/, '')}`]).map(
    (each) => lookup.get(each) ?? []
  )
  const [target] = found.find((list) => list.length === 1) ?? []
  if (target) return pointAt(element, target)
  const [namesakes = []] = found
  if (namesakes.length === 0) {
    const fix = suggest(name, 'title')
    return {rule: 'unknown-reference', message: `No heading or stat block is called \`${name}\`.${askAbout(fix)}`, fix}
  }
  const choices = namesakes.slice(0, 5).map(({id}) => `\`{to="#${id}"}\``)
  const message = `\`${name}\` names ${namesakes.length} places. Choose one: ${choices.join(', ')}.`
  return {rule: 'unknown-reference', message}
}

function pointAt(element: Element, {id}: Target): undefined {
  element.tagName = 'a'
  element.properties = {className: ['mb-reference'], href: `#${id}`}
  element.children.push(h('span.mb-paged-only', ' (page\u00a0', pageOf(id), ')'))
}

function resolveLink(element: Element, ownFile: string, lookup: Lookup, suggest: Suggest): Problem | undefined {
  const address = String(element.properties.href)
  const [name = '', fragment = ''] = address.split('#').map((each) => unescapeAddress(each).normalize('NFC'))
  if (/^[a-z][a-z\d+.-]*:|^\/\//i.test(name) || (name && !/\.(?:md|markdown|txt)$/i.test(name))) return undefined

  const file = name ? pathFrom(path.dirname(ownFile), name) : ownFile
  const keys = [fragment, slug(fragment)].flatMap((id) => [
    `file ${file}#${id}`,
    ...(name ? [] : [`id ${id}`, `local ${id}`])
  ])
  const target = keys.map((key) => lookup.get(key)?.[0]).find(Boolean)
  element.properties.href = target && `#${target.id}`
  if (target) return undefined
  element.tagName = 'span'
  const fix = suggest(fragment, 'id')
  return {rule: 'broken-link', message: `The link to \`${address}\` leads nowhere in the book.${askAbout(fix)}`, fix}
}
