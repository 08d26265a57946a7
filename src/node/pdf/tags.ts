import {type PdfObjects, referenceIn} from './objects.js'

const wrapper = /^<<\/Type \/StructElem\s\/S \/NonStruct\s\/P (\d+) 0 R\s\/Pg (\d+) 0 R\s\/K (\d+|\[[\d ]+\])>>$/

/**
 * Chromium wraps every run of text in a tag that means nothing, and these are most of a book's objects. Their content
 * passes to the paragraph or cell above, and they are left empty, which drops them from the file.
 */
export function unwrapTextTags(bodies: string[]): void {
  const wrappers = new Map<string, {parent: string; content: string}>()
  const pageOfParent = new Map<string, string>()
  bodies.forEach((body, number) => {
    const [, parent, page, content] = wrapper.exec(body) ?? []
    if (!parent || !page || !content) return
    // Content is numbered by page, so a parent can take over only that of one page.
    if (!pageOfParent.has(parent))
      pageOfParent.set(parent, /^[^[]*?\/Pg (\d+)/.exec(bodies[Number(parent)] ?? '')?.[1] ?? page)
    if (pageOfParent.get(parent) !== page) return
    wrappers.set(String(number), {parent, content: content.replace(/[[\]]/g, '')})
    bodies[number] = ''
  })

  const reference = /\b(\d+) 0 R/g
  for (const [parent, page] of pageOfParent) {
    const body = bodies[Number(parent)] ?? ''
    const ownPage = /^[^[]*?\/Pg /.test(body) ? '' : `/Pg ${page} 0 R `
    bodies[Number(parent)] = body.replace(/\/K (?:\[([^\]]*)\]|(\d+ 0 R))/, (_, list?: string, only?: string) => {
      const children = (list ?? only ?? '').replace(reference, (whole, child) => wrappers.get(child)?.content ?? whole)
      return `${ownPage}/K [${children}]`
    })
  }

  // The only bare arrays that Chromium writes as objects lead from each page's content back to its tags.
  bodies.forEach((body, number) => {
    if (!body.startsWith('[')) return
    bodies[number] = body.replace(reference, (whole, tag) =>
      wrappers.has(tag) ? `${wrappers.get(tag)?.parent} 0 R` : whole
    )
  })
}

/** Chromium uses some tags from PDF 2.0, which an older reader knows only if the file says what they are like. */
export function mapNewerTags({bodies, root}: PdfObjects): void {
  const tree = referenceIn(bodies[root] ?? '', 'StructTreeRoot')
  const body = bodies[tree]
  if (body && !body.includes('/RoleMap'))
    bodies[tree] = body.replace('<<', '<</RoleMap <</Strong /Span /Em /Span /Aside /Div>> ')
}
