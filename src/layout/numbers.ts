import type {Place} from './types.js'

/** The most page numbers that one entry of an index shows. */
const mostNumbers = 30

/** Numbers the pages, and fills in every page reference from where its target landed. */
export function numberPages(pages: HTMLElement[], firstPage: number, places: Map<string, Place>): void {
  pages.forEach((page, index) => {
    page.classList.toggle('mb-verso', (firstPage + index) % 2 === 0)
    for (const number of page.querySelectorAll('.mb-folio, .mb-page-number')) write(number, firstPage + index)
  })

  const all = (selector: string) => pages.flatMap((page) => [...page.querySelectorAll<HTMLElement>(selector)])
  const pageOf = (reference: HTMLElement) => places.get(reference.dataset.pageOf ?? '')?.page
  for (const list of all('.mb-index-pages')) listPages([...list.children] as HTMLElement[], pageOf)
  for (const reference of all('[data-page-of]:not([hidden])')) write(reference, pageOf(reference) ?? '?')
}

/** Before the pages are known, an index entry takes room for as many numbers as it can come to show. */
export function reserveIndexRoom(source: HTMLElement): void {
  for (const list of source.querySelectorAll('.mb-index-pages')) {
    for (const reference of [...list.children].slice(mostNumbers)) reference.setAttribute('hidden', '')
  }
}

// An index gives a page once, however often the term stands on it, and three or more in a row as `4–6`.
function listPages(references: HTMLElement[], pageOf: (reference: HTMLElement) => number | undefined): void {
  const firstOnPage = new Map<number, HTMLElement>()
  for (const reference of references) {
    const page = pageOf(reference) ?? 0
    if (!firstOnPage.has(page)) firstOnPage.set(page, reference)
  }
  const pages = [...firstOnPage.keys()]
  let runs = runsOf(pages, 1)
  // A term that is nearly everywhere gets ranges that take in a few pages without it.
  for (let step = 2; runs.reduce((count, run) => count + Math.min(2, run.length), 0) > mostNumbers; step++) {
    runs = runsOf(pages, step)
  }

  const shown = new Set(runs.flatMap((run) => [run[0], run.at(-1)]).map((page = 0) => firstOnPage.get(page)))
  const rangeEnds = new Set(runs.filter((run) => run.length > 2).map((run) => firstOnPage.get(run.at(-1) ?? 0)))
  for (const reference of references) {
    reference.toggleAttribute('hidden', !shown.has(reference))
    reference.classList.toggle('mb-range-end', rangeEnds.has(reference))
  }
}

function runsOf(pages: number[], longestStep: number): number[][] {
  const runs: number[][] = []
  for (const page of pages) {
    const run = runs.at(-1)
    if (run && Math.abs(page - (run.at(-1) ?? 0)) <= longestStep) run.push(page)
    else runs.push([page])
  }
  return runs
}

// Writing the same number again would still cost a reflow.
function write(element: Element, value: number | string): void {
  if (element.textContent !== String(value)) element.textContent = String(value)
}
