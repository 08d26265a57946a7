import type {Layout} from './types.js'

/** The layouts of consecutive runs of sections, as one. */
export function joinLayouts(parts: {sectionCount: number; layout: Layout}[]): Layout {
  const whole: Layout = {pages: 0, places: [], faults: []}
  let sectionsBefore = 0
  for (const {sectionCount, layout} of parts) {
    for (const [id, {page, top}] of layout.places) whole.places.push([id, {page: whole.pages + page, top}])
    for (const fault of layout.faults) whole.faults.push({...fault, section: sectionsBefore + fault.section})
    whole.pages += layout.pages
    sectionsBefore += sectionCount
  }
  return whole
}
