/** Numbers the pages, and fills in every page reference from where its target landed. */
export function numberPages(pages: HTMLElement[]): void {
  const numbers = new Map<string, number>()
  pages.forEach((page, index) => {
    page.classList.toggle('mb-verso', index % 2 === 1)
    write(page.querySelector('.mb-folio'), index + 1)
    for (const target of page.querySelectorAll('[id]')) numbers.set(target.id, index + 1)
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
