import type {Tag} from '../../../layout/types.js'
import {addKeys, addObject, type PdfObjects, pdfString} from '../objects.js'

/** A tag on its way into the file. */
export interface Element {
  tag: Tag
  reference: string
  number: number
  children: Element[]
  content: Kid[]
}

/** A child or a piece of content as its element lists it, with its turn in the painting of the book. */
interface Kid {
  entry: string
  turn: number
}

/** Even with nothing in them, these keep a table's shape or carry a description. */
const keptEmpty = new Set(['TH', 'TD', 'Figure'])

/** The tree of a PDF's tags, which grows page by page. */
export class Structure {
  private readonly document: number
  private readonly topEntries: string[] = []
  private readonly parentTree: string[] = []
  private turn = 0

  constructor(private readonly pdf: PdfObjects) {
    this.document = addObject(pdf.bodies)
  }

  elementFor(tag: Tag): Element {
    const number = addObject(this.pdf.bodies)
    const children = tag.children?.map((child) => this.elementFor(child)) ?? []
    return {tag, number, reference: `${number} 0 R`, children, content: []}
  }

  addContent(element: Element, entry: string): void {
    element.content.push({entry, turn: this.turn++})
  }

  /** Gives the key by which a stream's content, or a link, leads back to its elements. */
  addParents(entry: string): number {
    return this.parentTree.push(entry) - 1
  }

  addPage(elements: Element[], page: number): void {
    for (const {entry} of this.writeAll(elements, `${this.document} 0 R`, page)) this.topEntries.push(entry)
  }

  finish(language: string): void {
    const {document, parentTree} = this
    const {bodies, root} = this.pdf
    const parents = addObject(bodies, `<</Nums [${parentTree.map((entry, key) => `${key} ${entry}`).join(' ')}]>>`)
    const keys = `/K ${document} 0 R /ParentTreeNextKey ${parentTree.length} /ParentTree ${parents} 0 R`
    const tree = addObject(bodies, `<</Type /StructTreeRoot ${keys}>>`)
    bodies[document] = `<</Type /StructElem /S /Document /P ${tree} 0 R /K [${this.topEntries.join(' ')}]>>`
    addKeys(bodies, root, `/MarkInfo <</Marked true>> /StructTreeRoot ${tree} 0 R /Lang ${pdfString(language)}`)
  }

  private writeAll(elements: Element[], parent: string, page: number): Kid[] {
    const written: Kid[] = []
    for (const {tag, number, reference, children, content} of elements) {
      const kids = content.concat(this.writeAll(children, reference, page))
      if (kids.length === 0 && !keptEmpty.has(tag.role)) continue
      // Blocks keep the order of the page. A link takes its place among the words around it.
      if (content.length > 0 && children.length > 0) kids.sort((left, right) => left.turn - right.turn)
      const list = kids.map(({entry}) => entry).join(' ')
      this.pdf.bodies[number] =
        `<</Type /StructElem /S /${tag.role} /P ${parent} /Pg ${page} 0 R /K [${list}]${keysOf(tag)}>>`
      written.push({entry: reference, turn: kids[0]?.turn ?? written.at(-1)?.turn ?? 0})
    }
    return written
  }
}

function keysOf({role, description, language, scope, spans}: Tag): string {
  let keys = ''
  if (role === 'Figure' && description) keys += ` /Alt ${pdfString(description)}`
  if (language) keys += ` /Lang ${pdfString(language)}`
  let cell = ''
  if (scope) cell += ` /Scope /${scope}`
  if (spans) cell += ` /ColSpan ${spans[0]} /RowSpan ${spans[1]}`
  return cell ? `${keys} /A <</O /Table${cell}>>` : keys
}
