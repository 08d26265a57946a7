import {sharedEnds} from '../layout/shared-ends.js'
import type {Place, ViewSection} from './types.js'

interface Block {
  section: number
  file: string
  line: number
  text: string
}

/** The same place in a later version of a book, where lines may have been added or taken away above it. */
export function followEdit(place: Place, before: ViewSection[], after: ViewSection[]): Place {
  const [oldHtml, newHtml] = [before.map(({html}) => html), after.map(({html}) => html)]
  const section = counterpart(place.section, oldHtml, newHtml)
  const [was, is] = [before[place.section], after[section]]
  if (!was || !is) return place
  if (was.html === is.html) return {...place, section, file: is.file, line: place.line + is.line - was.line}

  // A new heading may have split the section, so the blocks of every section that differs are compared.
  const oldBlocks = blocksOf(before, new Set(newHtml))
  const newBlocks = blocksOf(after, new Set(oldHtml))
  const index = oldBlocks.findIndex((block) => block.section === place.section && block.line === place.line)
  const texts = (blocks: Block[]) => blocks.map(({text}) => text)
  const block = newBlocks[counterpart(index, texts(oldBlocks), texts(newBlocks))]
  if (!block) return {...place, section, file: is.file, line: is.line}
  return {...place, section: block.section, file: block.file, line: block.line}
}

/** Where an item of a list stands once the list has been edited. One that was changed or cut keeps its index. */
function counterpart(index: number, before: string[], after: string[]): number {
  const growth = after.length - before.length
  const {start, fromEnd} = sharedEnds(before, after)
  const end = before.length - fromEnd
  if (index < start) return index
  if (index >= end) return index + growth

  const twins = after.flatMap((item, other) => (item === before[index] && other >= start ? other : []))
  const [nearest] = twins
    .filter((other) => other < end + growth)
    .sort((a, b) => Math.abs(a - index) - Math.abs(b - index))
  const lastChanged = Math.max(start, end + growth - 1)
  return nearest ?? Math.min(index, lastChanged, after.length - 1)
}

function blocksOf(sections: ViewSection[], unchanged: Set<string>): Block[] {
  // Nothing in a template loads or runs.
  const template = document.createElement('template')
  return sections.flatMap(({html, file, line}, section) => {
    if (unchanged.has(html)) return []
    template.innerHTML = html
    const elements = [...template.content.querySelectorAll<HTMLElement>('[data-line]')]
    return elements.map(({dataset, textContent}) => ({
      section,
      file,
      line: line + Number(dataset.line),
      text: textContent
    }))
  })
}
