import type {Element} from 'hast'
import {h} from 'hastscript'
import {limits} from '../../diagnostics/limits.js'
import {addTo} from '../../diagnostics/lists.js'
import {nameKey} from '../../diagnostics/name-key.js'
import {capitalize} from '../../diagnostics/words.js'
import {parseChallenge} from '../../model/challenge.js'
import {addClass, eachElement, hasClass, headingDepth, lineOf} from '../tree.js'
import {pageOf} from './links.js'
import type {Part} from './sections.js'
import {isPartTitle, outlineOf, type Target} from './targets.js'

const indexTitles = new Map([
  ['units', 'Stat Blocks by Name'],
  ['cr', 'Stat Blocks by Challenge'],
  ['terms', 'Terms']
])

/** Gives `::toc` and `::index` a title where the author wrote none. It runs before ids, which the titles need too. */
export function titleLists(parts: Part[]): void {
  const present = kindsToIndex(parts.flatMap(({blocks}) => blocks))

  for (const part of parts) {
    part.blocks = part.blocks.flatMap((block, index, blocks) => {
      const isToc = hasClass(block, 'mb-toc')
      if (!isToc && !hasClass(block, 'mb-index')) return block
      const {position} = block
      const heading = (tag: string, title: string) => ({...h(tag, title), position})
      const label = block.properties.dataTitle?.toString()
      const titled = headingDepth(blocks[index - 1]) > 0 && !label
      const tag = index === 0 ? 'h1' : 'h2'
      if (isToc) return titled ? block : [heading(`${tag}.mb-unlisted`, label ?? 'Contents'), block]

      const kinds = String(block.properties.dataOf)
        .split(' ')
        .filter((kind) => present.has(kind))
      const title = label || index === 0 || (!titled && kinds.length > 1) ? [heading(tag, label ?? 'Index')] : []
      const lists = kinds.flatMap((kind) => {
        const list = {...block, properties: {...block.properties, dataOf: kind}, children: []}
        const needsTitle = kinds.length > 1 || (!titled && title.length === 0)
        return needsTitle ? [heading('h3.mb-unlisted', indexTitles.get(kind) ?? ''), list] : list
      })
      return [...title, ...lists]
    })
  }
}

/** The kinds of index that would have an entry. A book that asks for none is not searched. */
function kindsToIndex(blocks: Element[]): Set<string> {
  const kinds = new Set<string>()
  if (!blocks.some((block) => hasClass(block, 'mb-index'))) return kinds
  eachElement({type: 'root', children: blocks}, (element) => {
    if (hasClass(element, 'mb-term')) kinds.add('terms')
    if (hasClass(element, 'mb-stat-block')) kinds.add('units').add('cr')
  })
  return kinds
}

/** Fills every `::toc` and `::index`. */
export function fillLists(parts: Part[], targets: Target[], language: string): void {
  let lists = 0
  for (const {blocks, place} of parts) {
    eachElement({type: 'root', children: blocks}, (element) => {
      const isToc = hasClass(element, 'mb-toc')
      if (!isToc && !hasClass(element, 'mb-index')) return true
      const {dataDepth, dataOf, className, id} = element.properties
      element.properties = {className, id}
      if (++lists <= limits.lists) {
        element.children = isToc
          ? contentsEntries(targets, Number(dataDepth ?? 3))
          : indexEntries(targets, String(dataOf), language)
      } else if (lists === limits.lists + 1) {
        const message = `This passes the limit of ${limits.lists} contents and index lists a book.`
        place.report({rule: 'limit-exceeded', message, line: lineOf(element)})
      }
      return false
    })
  }
}

export function contentsEntries(targets: Target[], deepest: number): Element[] {
  return outlineOf(targets, deepest).map((target) => {
    const {id, title, depth, kind} = target
    const entry = h('li', h('a', {href: `#${id}`}, h('span.mb-toc-title', title), h('span.mb-leader'), pageOf(id)))
    addClass(entry, `mb-depth-${depth}`)
    if (kind === 'stat-block') addClass(entry, 'mb-toc-block')
    if (isPartTitle(target)) addClass(entry, 'mb-toc-part')
    return entry
  })
}

function indexEntries(targets: Target[], kind: string, language: string): Element[] {
  const {compare} = new Intl.Collator([language, 'en'], {numeric: true, sensitivity: 'base'})
  const sorted = targets
    .filter((target) => target.kind === (kind === 'terms' ? 'term' : 'stat-block'))
    .sort((left, right) => compare(left.title, right.title))
  const rating = ({challenge}: Target) => parseChallenge(challenge ?? '') ?? -1
  const listed =
    kind === 'cr'
      ? sorted.filter((target) => rating(target) >= 0).sort((left, right) => rating(left) - rating(right))
      : sorted

  const groups = new Map<string, Target[]>()
  for (const target of listed) addTo(groups, kind === 'terms' ? nameKey(target.title) : target.id, target)
  return [...groups.values()].map((group) => {
    const {id, title, challenge} = group[0] as Target
    return h(
      'li',
      kind === 'cr' ? h('span.mb-index-rating', `CR ${challenge} `) : undefined,
      h('a', {href: `#${id}`}, capitalize(title)),
      h('span.mb-leader'),
      h(
        'span.mb-index-pages',
        group.map((target) => pageOf(target.id, 'a'))
      )
    )
  })
}
