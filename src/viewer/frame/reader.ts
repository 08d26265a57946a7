import {followEdit} from '../follow-edit.js'
import type {Place, SourcePosition, ViewSection} from '../types.js'

/** One block as it shows. The paginator may have cut it into several parts. */
interface Block {
  line: number
  parts: HTMLElement[]
}

/** Where a line that is asked for comes to stand, in window heights from the top. */
const eyeLevel = 0.3

/** Translates between how far the window is scrolled and positions in the source. */
export class Reader {
  /** Those that are shown. */
  private sections: ViewSection[] = []
  private ownScroll?: number

  onScroll(listener: (place: Place) => void): void {
    addEventListener('scroll', () => {
      if (scrollY === this.ownScroll) return
      this.ownScroll = undefined
      const place = this.place()
      if (place) listener(place)
    })
  }

  /** These are about to be shown. The result takes the reader back to the same words, once they are. */
  expect(sections: ViewSection[]): () => void {
    const earlier = this.sections
    const part = scrollY > 0 ? firstPart() : undefined
    const place = part && this.placeOf(part)
    return () => {
      this.sections = sections
      if (!place) return
      // Most edits leave the page that is being read, and then nothing needs comparing.
      const position = this.positionOf(part)
      this.returnTo(position ? {...place, ...position, section: sectionOf(part)} : followEdit(place, earlier, sections))
    }
  }

  place(): Place | undefined {
    const part = firstPart()
    return part && this.placeOf(part)
  }

  returnTo(place: Place): void {
    const section = this.sections[place.section]?.file === place.file ? place.section : this.sectionAt(place)
    const block = blockAt(this.blocksIn(section), place.line)
    if (!block) return
    const {part, y} = pointIn(block, place.passed)
    const page = part?.closest('.mb-page')?.getBoundingClientRect()
    // Pages hold still while the text moves on them, for as long as that text stays in view.
    const toPage = page && place.pageTop !== undefined ? page.top - place.pageTop * innerHeight : undefined
    if (part && toPage !== undefined && isInView(part, toPage)) this.scrollBy(toPage)
    else this.scrollBy(y - place.top * innerHeight)
  }

  goTo(position: SourcePosition): void {
    const blocks = this.blocksIn(this.sectionAt(position))
    const block = blockAt(blocks, position.line)
    if (!block) return
    // Only the first line of a block is known. The rest of a long list or table is taken to be spread evenly.
    const end = blocks[blocks.indexOf(block) + 1]?.line ?? Number.POSITIVE_INFINITY
    const {y} = pointIn(block, Math.max(0, (position.line - block.line) / (end - block.line)))
    if (y < 0 || y > 0.9 * innerHeight) this.scrollBy(y - eyeLevel * innerHeight)
  }

  positionOf(element: Element): SourcePosition | undefined {
    const section = this.sections[sectionOf(element)]
    const block = element.closest<HTMLElement>('[data-line]')
    if (!section || !block) return undefined
    return {file: section.file, line: section.line + Number(block.dataset.line)}
  }

  private placeOf(part: HTMLElement): Place | undefined {
    const position = this.positionOf(part)
    if (!position) return undefined
    const section = sectionOf(part)
    const {top} = part.getBoundingClientRect()
    const parts = this.blocksIn(section).find(({line}) => line === position.line)?.parts ?? []
    // A pixel in, so that the start of one part is never mistaken for the end of the one before.
    const passed = heightOf(parts.slice(0, parts.indexOf(part))) + Math.max(1, -top)
    const pageTop = part.closest('.mb-page')?.getBoundingClientRect().top
    return {
      ...position,
      section,
      passed: passed / heightOf(parts),
      top: Math.max(0, top + 1) / innerHeight,
      pageTop: pageTop && pageTop / innerHeight
    }
  }

  private sectionAt({file, line}: SourcePosition): number {
    const inFile = this.sections.filter((section) => section.file === file)
    const [nearest] = inFile.filter((section) => section.line <= line).sort((left, right) => right.line - left.line)
    const found = nearest ?? inFile[0]
    return found ? this.sections.indexOf(found) : -1
  }

  /** In the order of their lines. */
  private blocksIn(section: number): Block[] {
    const start = this.sections[section]?.line ?? 0
    const blocks = new Map<number, Block>()
    for (const part of holders()[section]?.querySelectorAll<HTMLElement>('[data-line]') ?? []) {
      if (part.getClientRects().length === 0) continue
      const line = start + Number(part.dataset.line)
      const block = blocks.get(line) ?? {line, parts: []}
      block.parts.push(part)
      blocks.set(line, block)
    }
    return [...blocks.values()].sort((left, right) => left.line - right.line)
  }

  private scrollBy(distance: number): void {
    scrollBy(0, Math.round(distance))
    this.ownScroll = scrollY
  }
}

/** The element of each section, in either edition. */
function holders(): Element[] {
  return [...(document.querySelector('.mb-pages, .mb-book')?.children ?? [])]
}

function sectionOf(element: Element): number {
  return holders().findIndex((holder) => holder.contains(element))
}

/** The first part of a block that is in view. */
function firstPart(): HTMLElement | undefined {
  for (const holder of holders()) {
    const part =
      isAhead(holder.lastElementChild) && [...holder.querySelectorAll<HTMLElement>('[data-line]')].find(isAhead)
    if (part) return part
  }
  return undefined
}

function blockAt(blocks: Block[], line: number): Block | undefined {
  return blocks.findLast((block) => block.line <= line) ?? blocks[0]
}

/** The part in which this share of a block has been passed, and how far down the window that is. */
function pointIn({parts}: Block, share: number): {part?: HTMLElement; y: number} {
  let remaining = share * heightOf(parts)
  for (const part of parts) {
    const {top, height} = part.getBoundingClientRect()
    if (remaining < height || part === parts.at(-1)) return {part, y: top + remaining}
    remaining -= height
  }
  return {y: 0}
}

function heightOf(parts: Element[]): number {
  return parts.reduce((sum, part) => sum + part.getBoundingClientRect().height, 0)
}

/** Whether it shows and has not been scrolled past. */
function isAhead(element: Element | null): boolean {
  const box = element?.getBoundingClientRect()
  return box !== undefined && box.height > 0 && box.bottom > 1
}

function isInView(element: Element, afterScrolling: number): boolean {
  const {top, bottom} = element.getBoundingClientRect()
  return bottom > afterScrolling && top < afterScrolling + innerHeight
}
