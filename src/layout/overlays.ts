/** The block beside which an overlay was written, and whether it comes after that block. */
export interface Anchor {
  block: HTMLElement
  follows: boolean
}

/**
 * An overlay takes no room. It goes on the page where the block before it ends or, after a typed page break, where the
 * next begins. One that has neither is left out of the result, and gets a page like any bleeding picture.
 */
export function anchorOverlays(elements: HTMLElement[]): Map<HTMLElement, Anchor> {
  const anchors = new Map<HTMLElement, Anchor>()
  let before: HTMLElement | undefined
  let waiting: HTMLElement[] = []
  for (const element of elements) {
    if (element.matches('.mb-page-break')) {
      before = undefined
      waiting = []
    } else if (element.matches('.mb-overlay')) {
      if (before) anchors.set(element, {block: before, follows: true})
      else waiting.push(element)
    } else if (!element.matches('.mb-column-break')) {
      for (const overlay of waiting.splice(0)) anchors.set(overlay, {block: element, follows: false})
      before = element
    }
  }
  return anchors
}

export function placeOverlays(anchors: Map<HTMLElement, Anchor>, pages: HTMLElement[]): void {
  for (const [overlay, {block, follows}] of anchors) {
    const holds = (page: HTMLElement) => page.querySelector(`[data-block="${block.dataset.block}"]`)
    const page = follows ? pages.findLast(holds) : pages.find(holds)
    page?.insertBefore(overlay, page.querySelector('.mb-footer'))
  }
  setFooters(pages)
}

// `::footer` is an overlay that shows nothing itself.
function setFooters(pages: HTMLElement[]): void {
  let words: string | undefined
  for (const page of pages) {
    words = [...page.querySelectorAll<HTMLElement>('[data-footer]')].at(-1)?.dataset.footer ?? words
    const title = page.querySelector('.mb-running-title')
    if (title && words) title.textContent = words
  }
}
