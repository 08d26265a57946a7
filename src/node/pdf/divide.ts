import type {Section} from '../../layout/types.js'

/** How a book is divided among tabs, each of which works on one core. */
export interface Division {
  /** What each tab lays out. */
  groups: Section[][]
  /** Where the first group ends in the section that starts the second: the share of its pages that the first prints. */
  seam?: number
}

/** Below this much HTML, about ten pages, a second tab costs more than it saves. */
const shortestHalf = 60_000
/** Sharing a shorter section gains too little for the second copy of its fonts. */
const shortestShared = 250_000
/** Of a tab's time. The rest is printing. */
const layoutShare = 0.4
const leastGain = 0.1
// A drawing may use a part of one on another page.
const borrowing = /url\(#|<use /

/** Two halves, between sections. A division depends on the book alone, so that every machine gives the same bytes. */
export function halves(sections: Section[]): Division {
  const {index, before, after} = middleOf(sections)
  const start = before > after ? index : index + 1
  const groups = [sections.slice(0, start), sections.slice(start)]
  return {groups: groups.every((group) => sizeOf(group) >= shortestHalf) ? groups : [sections]}
}

/** Likewise, unless a long section stands in the middle. Both tabs then lay that out, and each prints a part of it. */
export function evenHalves(sections: Section[]): Division {
  const plain = halves(sections)
  const {index, before, after, total} = middleOf(sections)
  const {html = ''} = sections[index] ?? {}
  const work = layoutShare * (Math.max(before, after) + html.length) + ((1 - layoutShare) * total) / 2
  const pays = html.length >= shortestShared && work < (1 - leastGain) * Math.max(...plain.groups.map(sizeOf))
  if (!pays || borrowing.test(html)) return plain
  return {groups: [sections.slice(0, index + 1), sections.slice(index)], seam: (total / 2 - before) / html.length}
}

export function sizeOf(sections: Section[]): number {
  return sections.reduce((sum, {html}) => sum + html.length, 0)
}

/** The section in which the middle of the book lies, and how much stands on either side of it. */
function middleOf(sections: Section[]) {
  const total = sizeOf(sections)
  let size = 0
  const index = sections.findIndex(({html}) => {
    size += html.length
    return size >= total / 2
  })
  return {index, total, before: sizeOf(sections.slice(0, index)), after: total - size}
}
