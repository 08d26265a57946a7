import {limits, tooManyPages} from '../diagnostics/limits.js'
import {joinLayouts} from './join.js'
import {numberPages} from './numbers.js'
import {contentOf} from './proof.js'
import {retouch} from './retouch.js'
import {placesIn, type SetSection, setSection} from './set-section.js'
import type {Layout, Paginator, Place, Seam, Section} from './types.js'

interface Kept extends SetSection {
  section: Section
  side: number
  isRough?: boolean
  /** The ids whose pages it names. */
  named?: string[]
  /** The numbers that were last written on its pages. */
  numbers?: string
}

let current: Kept[] = []

Object.assign(window, {musterbook: {paginate} satisfies Paginator})

export async function paginate(sections: Section[], provesInPrint = false, firstPage = 1): Promise<Layout> {
  const book = document.querySelector('.mb-pages') ?? document.body
  // A face that loaded after measuring would change every height.
  await Promise.allSettled([...document.fonts].map((face) => face.load()))

  const earlier = current
  const unused = new Set(earlier)
  current = []
  let pageCount = 0
  // Pages are set where they will stay, as moving them would lay them out again.
  function insert(pages: Element): void {
    const previous = current.at(-1)
    if (previous) previous.element.after(pages)
    else book.prepend(pages)
  }
  for (const [index, section] of sections.entries()) {
    const side = (firstPage + pageCount) % 2
    const sound = [...unused].filter(
      (set) => set.faults.length === 0 && !set.isRough && (set.side === side || !set.dependsOnSide)
    )
    const inItsPlace = sound.find((set) => set === earlier[index])
    const kept = sound.find((set) => isSame(set.section, section)) ?? (await retouched(inItsPlace, section))
    const set = kept ?? {section, side, ...(await setSection(section, firstPage + pageCount, insert, provesInPrint))}
    unused.delete(set)
    current.push(set)
    pageCount += set.element.childElementCount
    if (pageCount <= limits.pages) continue
    const line = Number(set.element.querySelector<HTMLElement>('[data-line]')?.dataset.line ?? 1)
    set.faults.push({line, rule: 'limit-exceeded', message: tooManyPages})
    break
  }

  for (const {element} of unused) element.remove()
  // Moving pages lays them out again, so only those that are out of order move.
  const order = new Map([...book.children].map((element, index) => [element, index]))
  current.reduceRight<Element | null>((next, {element}) => {
    if (!next || (order.get(element) ?? 0) < (order.get(next) ?? 0)) return element
    next.before(element)
    order.set(element, order.get(next) ?? 0)
    return element
  }, null)

  const layout = layoutOf(current)
  numberSections(new Map(layout.places))
  return layout
}

// Looking through every page of a long book would take longer than an edit does.
function numberSections(places: Map<string, Place>): void {
  let firstPage = 1
  for (const set of current) {
    const {element} = set
    set.named ??= [...element.querySelectorAll('[data-page-of]')].map((each) => each.getAttribute('data-page-of') ?? '')
    const numbers = [firstPage, ...set.named.map((id) => places.get(id)?.page)].join()
    if (numbers !== set.numbers) numberPages([...element.children] as HTMLElement[], firstPage, places)
    set.numbers = numbers
    firstPage += element.childElementCount
  }
}

function isSame(left: Section, right: Section): boolean {
  return left.kind === right.kind && left.title === right.title && left.html === right.html
}

/** Gives the set if a small edit could be made on its pages. If that was only rough, it shows while they are set again. */
async function retouched(set: Kept | undefined, section: Section): Promise<Kept | undefined> {
  const outcome = set && retouch(set.element, set.section, section)
  if (!set || outcome === 'untouched') return undefined
  if (outcome === 'final') return Object.assign(set, {section, named: undefined, numbers: undefined})
  set.isRough = true
  await nextPaint()
  return undefined
}

// A tab that is out of sight never paints.
function nextPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, 50)
  })
}

function layoutOf(sets: SetSection[]): Layout {
  return joinLayouts(
    sets.map(({element, places, faults}) => ({
      sectionCount: 1,
      layout: {pages: element.childElementCount, places, faults: faults.map((fault) => ({...fault, section: 0}))}
    }))
  )
}

/** Proves the pages as they are laid out at this moment. */
export function inspectPages(): Layout {
  return layoutOf(current.map((set) => ({...set, ...set.inspect()})))
}

export function keepPages(side: 'before' | 'after', share: number): {seam: Seam; layout: Layout} {
  const set = current.at(side === 'before' ? -1 : 0) as Kept
  const pages = [...set.element.children]
  const pagesBefore = Math.max(1, Math.round(share * pages.length))
  const next = pages[pagesBefore]
  for (const page of side === 'before' ? pages.slice(pagesBefore) : pages.slice(0, pagesBefore)) page.remove()
  set.places = placesIn(set.element)
  return {seam: {pagesBefore, nextPage: next && contentOf(next)}, layout: layoutOf(current)}
}

export function allPages(): HTMLElement[] {
  return current.flatMap(({element}) => [...element.children] as HTMLElement[])
}
