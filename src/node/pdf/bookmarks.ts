import type {Bookmark} from '../../book/book.js'
import {addKeys, addObject, type PdfObjects, pdfString} from './objects.js'

interface Item {
  number: number
  depth: number
  keys: string
  children: Item[]
}

/** Chromium's own outline loses the space at each line wrap and takes on `text-transform`, so this one replaces it. */
export function addBookmarks(pdf: PdfObjects, bookmarks: Bookmark[], locate: (id: string) => string | undefined): void {
  const {bodies} = pdf
  const located = bookmarks.map((bookmark) => ({...bookmark, destination: locate(bookmark.id)}))
  if (!located.some(({destination}) => destination)) return

  const root: Item = {number: addObject(bodies), depth: 0, keys: '/Type /Outlines', children: []}
  const open = [root]
  for (const {title, depth, destination} of located) {
    if (!destination) continue
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop()
    const keys = `/Title ${pdfString(title)} /Dest ${destination}`
    const item = {number: addObject(bodies), depth, keys, children: []}
    open.at(-1)?.children.push(item)
    open.push(item)
  }
  write(root, '', bodies)
  addKeys(bodies, pdf.root, `/Outlines ${root.number} 0 R /PageMode /UseOutlines`)
}

function write(item: Item, links: string, bodies: string[]): void {
  const link = (key: string, other: Item | undefined) => (other ? ` /${key} ${other.number} 0 R` : '')
  const {children} = item
  // A negative count shows a chapter closed.
  const count = children.length === 0 ? '' : ` /Count ${item.depth === 0 ? '' : '-'}${children.length}`
  bodies[item.number] = `<<${item.keys}${links}${link('First', children[0])}${link('Last', children.at(-1))}${count}>>`
  for (const [index, child] of children.entries()) {
    write(child, link('Parent', item) + link('Prev', children[index - 1]) + link('Next', children[index + 1]), bodies)
  }
}
