import {limits, tooManyPages} from '../diagnostics/limits.js'
import {numberPages} from './numbers.js'
import {type SetSection, setSection} from './set-section.js'
import type {Layout, Paginator, Section} from './types.js'

let current: (SetSection & {key: string})[] = []

Object.assign(window, {musterbook: {paginate} satisfies Paginator})

async function paginate(sections: Section[]): Promise<Layout> {
  const book = document.querySelector('.mb-pages') ?? document.body
  // A face that loaded after measuring would change every height.
  await Promise.allSettled([...document.fonts].map((face) => face.load()))

  const unused = new Set(current)
  current = []
  let pageCount = 0
  for (const section of sections) {
    // Lines move whenever an earlier chapter grows, and change nothing on the page.
    const key = `${section.kind} ${section.title} ${section.html.replace(/ data-line="\d+"/g, '')}`
    const kept = [...unused].find((each) => each.key === key && each.faults.length === 0)
    const set = kept ?? {key, ...(await setSection(section, book))}
    unused.delete(set)
    current.push(set)
    pageCount += set.element.childElementCount
    if (pageCount <= limits.pages) continue
    const line = Number(set.element.querySelector<HTMLElement>('[data-line]')?.dataset.line ?? 1)
    set.faults.push({
      line,
      rule: 'limit-exceeded',
      message: tooManyPages
    })
    break
  }

  for (const {element} of unused) element.remove()
  // Moving pages lays them out again, so only those that are out of order move.
  const places = new Map([...book.children].map((element, index) => [element, index]))
  current.reduceRight<Element | null>((next, {element}) => {
    if (!next || (places.get(element) ?? 0) < (places.get(next) ?? 0)) return element
    next.before(element)
    places.set(element, places.get(next) ?? 0)
    return element
  }, null)

  const pages = current.flatMap(({element}) => [...element.children] as HTMLElement[])
  numberPages(pages)
  return {
    pages: pages.length,
    places: placesOfHeadings(pages),
    faults: current.flatMap(({faults}, section) => faults.map((fault) => ({...fault, section})))
  }
}

function placesOfHeadings(pages: HTMLElement[]): Layout['places'] {
  return Object.fromEntries(
    pages.flatMap((page, index) => {
      const origin = page.getBoundingClientRect().top
      return [...page.querySelectorAll(':is(h1, h2, h3, h4)[id]')].map((heading) => [
        heading.id,
        {page: index + 1, top: heading.getBoundingClientRect().top - origin}
      ])
    })
  )
}
