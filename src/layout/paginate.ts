import {limits, tooManyPages} from '../diagnostics/limits.js'
import {create} from './dom.js'
import {joinLayouts} from './join.js'
import {numberPages} from './numbers.js'
import {type SetSection, setSection} from './set-section.js'
import type {Layout, Paginator, Section} from './types.js'

let current: (SetSection & {key: string; side: number})[] = []
let printed: Layout | undefined

Object.assign(window, {musterbook: {paginate, joinBook, printedLayout: () => printed} satisfies Paginator})

// This fires while the pages stand as they are being printed, so the proof sees the very layout that is in the PDF.
matchMedia('print').onchange = ({matches}) => {
  const isLaidOut = current.every(({element}) => element.getBoundingClientRect().height > 0)
  if (matches && isLaidOut) printed = layoutOf(current.map((set) => ({...set, ...set.inspect()})))
}

async function paginate(sections: Section[], provesInPrint = false, firstPage = 1): Promise<Layout> {
  const book = document.querySelector('.mb-pages') ?? document.body
  // A face that loaded after measuring would change every height.
  await Promise.allSettled([...document.fonts].map((face) => face.load()))

  const unused = new Set(current)
  current = []
  let pageCount = 0
  for (const section of sections) {
    const key = `${section.kind} ${section.title} ${section.html}`
    const side = (firstPage + pageCount) % 2
    const kept = [...unused].find(
      (each) => each.key === key && each.faults.length === 0 && (each.side === side || !each.dependsOnSide)
    )
    const set = kept ?? {key, side, ...(await setSection(section, firstPage + pageCount, book, provesInPrint))}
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
  numberPages(allPages(), 1, layout.places)
  return layout
}

function layoutOf(sets: SetSection[]): Layout {
  return joinLayouts(
    sets.map(({element, places, faults}) => ({
      sectionCount: 1,
      layout: {pages: element.childElementCount, places, faults: faults.map((fault) => ({...fault, section: 0}))}
    }))
  )
}

function joinBook(firstPage: number, places: Layout['places'], linked: string[]): void {
  numberPages(allPages(), firstPage, places)
  // Chromium prints a link only if it finds the target, and a target only if it finds a link. These stand in for both.
  const standIns = linked.map((id) => {
    const link = create('a', '')
    link.setAttribute('href', `#${id}`)
    if (!document.getElementById(id)) link.id = id
    return link
  })
  const holder = document.body.appendChild(create('div', ''))
  holder.style.setProperty('display', 'none', 'important')
  for (const link of standIns) holder.append(link)
}

function allPages(): HTMLElement[] {
  return current.flatMap(({element}) => [...element.children] as HTMLElement[])
}
