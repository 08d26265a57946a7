import {buildPages} from './build/pages.js'
import {create} from './dom.js'
import {openGalley} from './measure/galley.js'
import {measure} from './measure/measure.js'
import {reserveIndexRoom} from './numbers.js'
import {anchorOverlays, placeOverlays} from './overlays.js'
import {planPages, splitsOverleaf} from './plan/plan.js'
import {prove, recordOriginals} from './proof.js'
import type {Fault, Layout, Section} from './types.js'

export interface SetSection extends Findings {
  /** Holds the section's pages. */
  element: HTMLElement
  /** Whether they would be set in another way if the first were on the other side of its spread. */
  dependsOnSide: boolean
  /** Proves the pages again, as they are laid out at this moment. */
  inspect(): Findings
}

export interface Findings {
  faults: Omit<Fault, 'section'>[]
  /** With its first page as 1. */
  places: Layout['places']
}

/** Sets one section on pages, and proves the result unless that is left for `later`. */
export async function setSection(
  section: Section,
  firstPage: number,
  insert: (pages: Element) => void,
  later: boolean
): Promise<SetSection> {
  const source = create('div', '')
  // The line ends between a table's tags are half of its nodes, and show nothing.
  const html = section.html.replace(/(?<=<\/?(?:table|thead|tbody|tr)>|<\/t[dh]>)\n(?=<)/g, '')
  fill(source, html)
  await Promise.all([...source.querySelectorAll('img')].map(arrival))
  const originals = recordOriginals(blocksIn(source))
  const element = create('div', 'mb-section-pages')
  insert(element)

  // Setting changes the blocks, so each try after the first takes fresh ones.
  function freshBlocks(): HTMLElement[] {
    fill(source, html)
    recordOriginals(blocksIn(source))
    return blocksIn(source)
  }

  // Nothing needs measuring after this, so a document that is only for printing may hide what is marked as set.
  function finished(faults: Findings['faults'], dependsOnSide = false): SetSection {
    // Places that are read again in print are not worth a layout now.
    if (later) element.classList.add('mb-set')
    const places = placesIn(element)
    element.classList.add('mb-set')
    // Some may be dropped later, for another tab to print.
    const pages = blocksIn(element)
    return {
      element,
      dependsOnSide,
      faults,
      places,
      inspect: () => ({faults: prove(originals, pages), places: placesIn(element)})
    }
  }

  if (section.kind === 'cover') {
    const covers = blocksIn(source)
    element.append(create('div', 'mb-page mb-cover-page', ...covers))
    for (const cover of covers) fitCover(cover)
    return finished(prove(originals, blocksIn(element)))
  }

  let flowed = flow(blocksIn(source), section, firstPage, 0)
  element.append(...flowed.pages)
  let faults = later ? [] : prove(originals, flowed.pages)

  // An author's CSS can make a block taller on the page than in the galley. Shorter columns then absorb it.
  for (const reserve of [20, 60, 160]) {
    if (faults.length === 0) break
    flowed = flow(freshBlocks(), section, firstPage, reserve)
    element.replaceChildren(...flowed.pages)
    faults = prove(originals, flowed.pages)
  }
  return finished(faults, flowed.dependsOnSide)
}

function fill(source: HTMLElement, html: string): void {
  source.innerHTML = html
  reserveIndexRoom(source)
  // A PDF's figure is a picture with a description. These hold a table, or a picture that is tagged by itself.
  for (const figure of source.querySelectorAll('figure:not([role])')) figure.role = 'group'
  // Nothing on paper can be unfolded. Of those that share a name, only one could be open.
  for (const details of source.querySelectorAll('details')) {
    details.removeAttribute('name')
    details.open = true
  }
}

export function placesIn(element: HTMLElement): Layout['places'] {
  return blocksIn(element).flatMap((page, index) => {
    const origin = page.getBoundingClientRect().top
    return [...page.querySelectorAll('[id]:not(svg *)')].map((target): Layout['places'][number] => [
      target.id,
      {page: index + 1, top: target.getBoundingClientRect().top - origin}
    ])
  })
}

function flow(elements: HTMLElement[], section: Section, firstPage: number, reserve: number) {
  const galley = openGalley(section.kind, reserve)
  const anchors = anchorOverlays(elements)
  const placed = elements.filter((element) => !anchors.has(element))
  const blocks = measure(placed, galley)
  // Most plans hold on either side of a spread, and need not be made again when an earlier chapter grows by a page.
  const sideless = planPages(blocks, galley.shape)
  const dependsOnSide = splitsOverleaf(sideless)
  const plan = dependsOnSide ? planPages(blocks, {...galley.shape, firstPage}) : sideless
  const pages = buildPages(plan, placed, section, reserve)
  placeOverlays(anchors, pages)
  galley.page.remove()
  return {pages, dependsOnSide}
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

// Only its size is needed. `decode` would hold the pixels of every photograph in the chapter at once.
function arrival(image: HTMLImageElement): Promise<unknown> | undefined {
  if (image.complete) return undefined
  return new Promise((resolve) => {
    for (const event of ['load', 'error']) image.addEventListener(event, resolve)
  })
}
