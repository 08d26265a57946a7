import type {Tag} from '../../../layout/types.js'
import {ContentWriter, type WidthsFor} from '../content-writer.js'
import {addKeys, addObject, dictionaryOf, listIn, pdfString, referenceIn, referencesIn, unpack} from '../objects.js'
import {type Matrix, numbersIn, type Painting, type Point, paintingsIn, placeOf, transform} from './paintings.js'
import {elementAt, type Region, regionsOf} from './regions.js'
import type {Element, Structure} from './structure.js'

/** What tagging needs of the file. */
export interface Tagging {
  bodies: string[]
  structure: Structure
  /** From a page's own coordinates to those of its tags. */
  toPixels: Matrix
  widthsFor: WidthsFor
  write(stream: number, content: Buffer): void
}

interface TaggedPage extends Tagging {
  number: number
  regions: Record<'text' | 'figures' | 'links', Region[]>
}

/** Paintings in a row that share one mark. With no owner they are decoration. */
interface Run {
  start: number
  end: number
  paintings: Painting[]
  owner?: Element
  /** A group with text of its own, such as one that is half transparent. It is marked within. */
  group?: Painting
}

/** In bytes, with its end. */
const longestMark = 50

/** Gives all that a page paints to the smallest tag around it, and shrinks its text on the way. */
export function tagPage(number: number, tags: Tag[], tagging: Tagging): void {
  const {bodies, structure, toPixels} = tagging
  const elements = tags.map((tag) => structure.elementFor(tag))
  const all = regionsOf(elements)
  const regions = {
    text: all.filter(({element}) => !element.tag.isPicture),
    figures: all.filter(({element}) => element.tag.role === 'Figure'),
    links: all.filter(({element}) => element.tag.role === 'Link')
  }
  const page = {...tagging, number, regions}
  markStream(referenceIn(bodies[number] ?? '', 'Contents'), number, toPixels, page)
  tagLinks(page)
  structure.addPage(elements, number)
}

/** `holder` is the page, for its own stream, and otherwise the stream itself. */
function markStream(stream: number, holder: number, matrix: Matrix, page: TaggedPage): void {
  const {bodies, structure} = page
  const content = unpack(bodies[stream] ?? '')
  const runs = runsOf(content.toString('latin1'), matrix, page)
  const writer = new ContentWriter(content, longestMark * runs.length, page.widthsFor)
  const owners: string[] = []
  for (const {start, end, paintings, owner, group} of runs) {
    if (group?.object) {
      markStream(group.object, group.object, group.matrix, page)
      continue
    }
    writer.insertAt(start, owner ? `/${owner.tag.role} <</MCID ${owners.length}>> BDC\n` : '/Artifact BMC\n')
    for (const {glyphs} of paintings) if (glyphs) writer.joinGlyphs(glyphs)
    writer.insertAt(end, 'EMC\n')
    if (!owner) continue
    const mark = owners.push(owner.reference) - 1
    structure.addContent(owner, holder === stream ? `<</Type /MCR /Stm ${stream} 0 R /MCID ${mark}>>` : String(mark))
  }
  const list = addObject(bodies, `[${owners.join(' ')}]`)
  addKeys(bodies, holder, `/StructParents ${structure.addParents(`${list} 0 R`)}`)
  page.write(stream, writer.finish())
}

function runsOf(content: string, matrix: Matrix, page: TaggedPage): Run[] {
  const runs: Run[] = []
  for (const painting of paintingsIn(content, matrix)) {
    const {start, end} = painting
    const last = runs.at(-1)
    const group = mayHaveText(painting, page) ? painting : undefined
    const owner = group ? undefined : ownerOf(painting, content, page)
    if (last && !last.group && !group && last.owner === owner && !painting.standsApart) {
      last.end = end
      last.paintings.push(painting)
    } else {
      runs.push({start, end, paintings: [painting], owner, group})
    }
  }
  return runs
}

// A group that draws others may have text in those. One that is marked already starts with its key.
function mayHaveText({object}: Painting, {bodies}: TaggedPage): boolean {
  const body = object ? bodies[object] : undefined
  if (!body?.startsWith('<</Type /XObject\n/Subtype /Form')) return false
  return /^BT$|^\/X\d+ Do$/m.test(unpack(body).toString('latin1'))
}

function ownerOf(painting: Painting, content: string, {regions, bodies}: TaggedPage): Element | undefined {
  const {letter, object, matrix} = painting
  if (letter) {
    // A bullet, for one, hangs outside its item.
    const owner = elementAt(regions.text, letter, Infinity)
    return owner?.tag.role === 'Artifact' ? undefined : owner
  }
  if (regions.figures.length === 0) return undefined
  const middle = object ? middleOf(dictionaryOf(bodies[object] ?? ''), 'BBox', matrix) : undefined
  return elementAt(regions.figures, middle ?? placeOf(painting, content), 1)
}

function tagLinks({bodies, number, regions, structure, toPixels}: TaggedPage): void {
  for (const link of referencesIn(bodies[number] ?? '', 'Annots')) {
    const middle = middleOf(bodies[link] ?? '', 'Rect', toPixels)
    const owner = middle && elementAt(regions.links, middle, Infinity)
    if (!owner) continue
    structure.addContent(owner, `<</Type /OBJR /Obj ${link} 0 R>>`)
    const description = pdfString(owner.tag.description ?? '')
    addKeys(bodies, link, `/StructParent ${structure.addParents(owner.reference)} /Contents ${description}`)
  }
}

// Of a rectangle such as `/BBox [0 0 612 792]`.
function middleOf(dictionary: string, key: string, matrix: Matrix): Point | undefined {
  const corners = listIn(dictionary, key)
  if (!corners) return undefined
  const [left = 0, bottom = 0, right = 0, top = 0] = numbersIn(corners)
  return transform(matrix, (left + right) / 2, (bottom + top) / 2)
}
