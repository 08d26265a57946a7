import type {Layout} from './types.js'

/** Numbers the pages, and fills in every page reference from where its target landed. */
export function numberPages(pages: HTMLElement[], firstPage: number, places: Layout['places']): void {
  const numbers = new Map(places.map(([id, {page}]) => [id, page]))
  pages.forEach((page, index) => {
    page.classList.toggle('mb-verso', (firstPage + index) % 2 === 0)
    for (const number of page.querySelectorAll('.mb-folio, .mb-page-number')) write(number, firstPage + index)
  })

  for (const reference of pages.flatMap((page) => [...page.querySelectorAll<HTMLElement>('[data-page-of]')])) {
    const number = numbers.get(reference.dataset.pageOf ?? '')
    write(reference, number ?? '?')
    // An index gives a page once, however often the term stands on it.
    const before = reference.previousElementSibling
    reference.hidden = Boolean(before?.hasAttribute('data-page-of') && before.textContent === reference.textContent)
  }
}

// Writing the same number again would still cost a reflow.
function write(element: Element | null, value: number | string): void {
  if (element && element.textContent !== String(value)) element.textContent = String(value)
}
