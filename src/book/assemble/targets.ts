import GithubSlugger, {slug} from 'github-slugger'
import type {Element} from 'hast'
import {nameKey} from '../../diagnostics/name-key.js'
import {eachElement, hasAnyClass, hasClass, headingDepth, textOf} from '../tree.js'
import type {Part} from './sections.js'

/** Something that a link, the contents or the index can lead to. */
export interface Target {
  kind: 'heading' | 'stat-block' | 'term' | 'anchor'
  /** Distinct in the whole book. */
  id: string
  /** The id that it would have if its file stood alone, which is what an author's link says. */
  localId: string
  title: string
  /** Its level in the contents, or 0 if it has no place there. */
  depth: number
  element: Element
  part: Part
  challenge?: string
  /** For a block's name, the depth of a heading over it that has the same words. */
  repeatsDepth?: number
}

/** Gives ids to headings, stat blocks and marked terms, in document order. Authors' own ids are kept where they can be. */
export function findTargets(parts: Part[]): Target[] {
  const ids = new GithubSlugger()
  const localIds = new Map<string, GithubSlugger>()
  const targets: Target[] = []
  let depth = 0

  for (const part of parts) {
    const local = localIds.get(part.place.file) ?? new GithubSlugger()
    localIds.set(part.place.file, local)
    // Those that stand over the place that has been reached, by their depth.
    const headings: string[] = []
    eachElement({type: 'root', children: part.blocks}, (element, ancestors) => {
      if (element.tagName === 'svg') return false
      const kind = kindOf(element, ancestors.at(-1))
      if (!kind) return true
      const title = kind === 'anchor' ? '' : String(element.properties.dataTerm ?? textOf(element))
      const typed = element.properties.id === undefined ? undefined : String(element.properties.id)
      const words = kind === 'term' ? `term ${title}` : title
      const stem = slug(words) ? words : 'section'
      const id = typed && !(typed in ids.occurrences) ? typed : ids.slug(typed ?? stem)
      ids.occurrences[id] ??= 0
      element.properties.id = id

      const listed = isListed(element, ancestors, part)
      const isName = hasClass(element, 'mb-name')
      if (listed && !isName) {
        // A `###` is as often part of the stat block before it as the title of the next.
        if (headingDepth(element) <= 2) depth = headingDepth(element)
        headings.length = headingDepth(element)
        headings.push(nameKey(title))
      }
      const ownDepth = isName ? depth + 1 : headingDepth(element)
      const repeatsDepth = isName && headings.includes(nameKey(title)) ? headings.indexOf(nameKey(title)) : undefined
      const challenge = ancestors.at(-1)?.properties.dataChallenge as string | undefined
      targets.push({
        kind,
        id,
        localId: typed ?? local.slug(stem),
        title,
        depth: listed ? ownDepth : 0,
        element,
        part,
        challenge,
        repeatsDepth
      })
      return true
    })
  }
  return targets
}

/** What the contents list, down to a depth. A block that repeats its heading is listed once. */
export function outlineOf(targets: Target[], deepest: number): Target[] {
  return targets.filter(({depth, repeatsDepth = Infinity}) => depth > 0 && depth <= deepest && repeatsDepth > deepest)
}

/** The title of a part's cover, which stands above the chapters that follow it. */
export function isPartTitle({part}: Target): boolean {
  return part.kind === 'cover'
}

function kindOf(element: Element, parent: Element | undefined): Target['kind'] | undefined {
  if (hasClass(element, 'mb-term')) return 'term'
  if (hasClass(parent, 'mb-stat-block') && headingDepth(element))
    return hasClass(element, 'mb-name') ? 'stat-block' : undefined
  if (headingDepth(element)) return 'heading'
  return element.properties.id === undefined ? undefined : 'anchor'
}

// The book's own title, and headings inside boxes, are not part of its outline.
function isListed(element: Element, ancestors: Element[], part: Part): boolean {
  if (!headingDepth(element) || hasClass(element, 'mb-unlisted') || !textOf(element)) return false
  if (part.kind === 'cover') return hasClass(ancestors[0], 'mb-cover-part') && headingDepth(element) === 1
  const boxes = ['mb-note', 'mb-read-aloud', 'mb-handout', 'mb-table', 'mb-spell-list', 'mb-footnote']
  return hasClass(element, 'mb-name') || !ancestors.some((ancestor) => hasAnyClass(ancestor, boxes))
}
