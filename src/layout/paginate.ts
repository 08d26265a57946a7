import {limits} from '../diagnostics/limits.js'
import {create} from './dom.js'
import {openGalley} from './galley.js'
import {measure} from './measure.js'
import {numberPages} from './numbers.js'
import {buildPages} from './pages.js'
import {planPages} from './plan.js'
import {prove, recordOriginals} from './proof.js'
import type {Fault, Layout, Paginator, Section} from './types.js'

interface SetSection {
  key: string
  /** Holds the section's pages. */
  element: HTMLElement
  faults: Omit<Fault, 'section'>[]
}

/** A longer footnote stays in the text, where it can be split. */
const longestFootnote = 900

let current: SetSection[] = []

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
      message: `This chapter passes the page limit of ${limits.pages}. Split the book.`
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

// An author's CSS can make a block taller on the page than in the galley. Shorter columns then absorb it.
async function setSection(section: Section, book: Element): Promise<Omit<SetSection, 'key'>> {
  let set = await attempt(section, book, 0)
  for (const reserve of [20, 60, 160]) {
    if (set.faults.length === 0) break
    set.element.remove()
    set = await attempt(section, book, reserve)
  }
  return set
}

async function attempt(section: Section, book: Element, reserve: number): Promise<Omit<SetSection, 'key'>> {
  const source = create('div', '')
  source.innerHTML = section.html
  await Promise.allSettled([...source.querySelectorAll('img')].map((image) => image.decode()))
  const children = [...source.children] as HTMLElement[]
  const originals = recordOriginals(children.filter((child) => !child.matches('.mb-page-break, .mb-column-break')))

  const pages =
    section.kind === 'cover' ? [create('div', 'mb-page mb-cover-page', ...children)] : flow(children, section, reserve)
  const element = create('div', 'mb-section-pages', ...pages)
  book.append(element)
  if (section.kind === 'cover') for (const cover of children) fitCover(cover)
  return {element, faults: prove(originals, pages)}
}

function flow(children: HTMLElement[], section: Section, reserve: number): HTMLElement[] {
  const isNote = (child: HTMLElement) => child.matches('.mb-footnote[id]') && child.textContent.length < longestFootnote
  const elements = children.filter((child) => !isNote(child))
  const notes = children.filter(isNote)
  const galley = openGalley(section.kind, reserve)
  const pages = buildPages(planPages(measure(elements, notes, galley), galley.shape), elements, notes, section)
  galley.page.remove()
  return pages
}

// A cover is one page by definition, so its text shrinks until it fits.
function fitCover(cover: HTMLElement): void {
  const text = cover.querySelector<HTMLElement>('.mb-cover-text')
  for (
    let zoom = 0.95;
    text && zoom > 0.3 && cover.offsetHeight > (cover.parentElement?.clientHeight ?? 0);
    zoom -= 0.05
  ) {
    text.style.zoom = String(zoom)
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
