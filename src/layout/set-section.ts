import {create} from './dom.js'
import {openGalley} from './galley.js'
import {measure} from './measure.js'
import {buildPages} from './pages.js'
import {planPages} from './plan.js'
import {prove, recordOriginals} from './proof.js'
import type {Fault, Layout, Section} from './types.js'

export interface SetSection extends Findings {
  /** Holds the section's pages. */
  element: HTMLElement
  /** Proves the pages again, as they are laid out at this moment. */
  inspect(): Findings
}

export interface Findings {
  faults: Omit<Fault, 'section'>[]
  /** With its first page as 1. */
  places: Layout['places']
}

interface Manner {
  /** Whether a stat block taller than a column spans both, or else continues in the next. */
  widensTall: boolean
  /** Height kept free under every band. */
  reserve: number
}

interface Flow {
  pages: HTMLElement[]
  hasHoles: boolean
  cost: number
}

/** A longer footnote stays in the text, where it can be split. */
const longestFootnote = 900

/** Sets one section on pages at the end of the book, and proves the result unless that is left for `later`. */
export async function setSection(section: Section, book: Element, later: boolean): Promise<SetSection> {
  const source = create('div', '')
  // The line ends between a table's tags are half of its nodes, and show nothing.
  const html = section.html.replace(/(?<=<\/?(?:table|thead|tbody|tr)>|<\/t[dh]>)\n(?=<)/g, '')
  source.innerHTML = html
  await Promise.allSettled([...source.querySelectorAll('img')].map((image) => image.decode()))
  const isContent = (child: HTMLElement) => !child.matches('.mb-page-break, .mb-column-break')
  const originals = recordOriginals(blocksIn(source).filter(isContent))
  const element = book.appendChild(create('div', 'mb-section-pages'))

  // Setting changes the blocks, so each try after the first takes fresh ones.
  function freshBlocks(): HTMLElement[] {
    source.innerHTML = html
    recordOriginals(blocksIn(source).filter(isContent))
    return blocksIn(source)
  }

  // Nothing needs measuring after this, so a document that is only for printing may hide what is marked as set.
  function finished(faults: Findings['faults']): SetSection {
    if (later) element.classList.add('mb-set')
    const places = placesIn(element)
    element.classList.add('mb-set')
    return {
      element,
      faults,
      places,
      inspect: () => ({faults: prove(originals, blocksIn(element)), places: placesIn(element)})
    }
  }

  if (section.kind === 'cover') {
    const covers = blocksIn(source)
    element.append(create('div', 'mb-page mb-cover-page', ...covers))
    for (const cover of covers) fitCover(cover)
    return finished(prove(originals, blocksIn(element)))
  }

  const manner = {widensTall: true, reserve: 0}
  let best = flow(blocksIn(source), section, manner)
  if (best.hasHoles && best.pages.some((page) => page.querySelector('.mb-stat-block.mb-widened'))) {
    const narrow = flow(freshBlocks(), section, {...manner, widensTall: false})
    manner.widensTall = best.cost <= narrow.cost
    if (!manner.widensTall) best = narrow
  }
  element.append(...best.pages)
  if (later) return finished([])
  let faults = prove(originals, best.pages)

  // An author's CSS can make a block taller on the page than in the galley. Shorter columns then absorb it.
  for (const reserve of [20, 60, 160]) {
    if (faults.length === 0) break
    const {pages} = flow(freshBlocks(), section, {...manner, reserve})
    element.replaceChildren(...pages)
    faults = prove(originals, pages)
  }
  return finished(faults)
}

function placesIn(element: HTMLElement): Layout['places'] {
  return blocksIn(element).flatMap((page, index) => {
    const origin = page.getBoundingClientRect().top
    return [...page.querySelectorAll('[id]:not(svg *)')].map((target): Layout['places'][number] => [
      target.id,
      {page: index + 1, top: target.getBoundingClientRect().top - origin}
    ])
  })
}

function flow(children: HTMLElement[], section: Section, {widensTall, reserve}: Manner): Flow {
  const isNote = (child: HTMLElement) => child.matches('.mb-footnote[id]') && child.textContent.length < longestFootnote
  const elements = children.filter((child) => !isNote(child))
  const notes = children.filter(isNote)
  const galley = openGalley(section.kind, reserve)
  const plan = planPages(measure(elements, notes, galley, widensTall), galley.shape)
  const pages = buildPages(plan.pages, elements, notes, section)
  galley.page.remove()
  return {...plan, pages}
}

function blocksIn(parent: HTMLElement): HTMLElement[] {
  return [...parent.children] as HTMLElement[]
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
