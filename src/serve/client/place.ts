/** Where a reader is, by the headings near by. The first that still exists after a change decides. */
export interface Place {
  scrolled: number
  marks: {id: string; top: number; pageTop?: number}[]
}

export function placeIn(view: Window): Place {
  const marks = [...view.document.querySelectorAll(':is(h1, h2, h3, h4)[id]')].map((heading) => ({
    id: heading.id,
    top: heading.getBoundingClientRect().top,
    pageTop: heading.closest('.mb-page')?.getBoundingClientRect().top
  }))
  const inSight = marks.filter(({top}) => top >= 0 && top < view.innerHeight)
  const passed = marks.filter(({top}) => top < 0).reverse()
  return {scrolled: view.scrollY, marks: view.scrollY > 0 ? [...inSight, ...passed] : []}
}

export function returnTo({scrolled, marks}: Place, view: Window): void {
  for (const {id, top, pageTop} of marks) {
    const heading = view.document.getElementById(id)
    if (!heading) continue
    // Pages hold still while the text moves on them.
    const page = heading.closest('.mb-page')
    const moved =
      page && pageTop !== undefined
        ? page.getBoundingClientRect().top - pageTop
        : heading.getBoundingClientRect().top - top
    view.scrollBy(0, moved)
    return
  }
  view.scrollTo(0, scrolled)
}
