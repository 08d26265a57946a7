import type {Inset} from '../plan/block.js'
import type {Galley} from './galley.js'

/** A picture that reaches no further than this into a column leaves it alone, in pixels. */
const tolerance = 4

/** What each bleeding picture takes from each column. The theme's CSS places it, and text keeps a gap from its margins. */
export function coversOf(pictures: HTMLElement[], galley: Galley): Map<HTMLElement, Inset[]> {
  if (pictures.length === 0) return new Map()
  galley.page.prepend(...pictures)
  const text = galley.body.getBoundingClientRect()
  const columns = galley.columns.map((column) => column.getBoundingClientRect())

  const covers = new Map<HTMLElement, Inset[]>()
  for (const picture of pictures.filter((each) => !each.matches('.mb-overlay'))) {
    const box = marginBoxOf(picture)
    const above = Math.max(0, box.top - galley.shape.bandGap - text.top)
    const below = Math.max(0, text.bottom - galley.shape.bandGap - box.bottom)
    const insets = columns.map(({left, right}): Inset => {
      const overlap = Math.min(right, box.right) - Math.max(left, box.left)
      if (overlap <= tolerance || Math.max(above, below) >= text.height) return {top: 0, bottom: 0}
      if (above + below === 0) return {top: text.height / 2, bottom: text.height / 2}
      return above < below ? {top: text.height - below, bottom: 0} : {top: 0, bottom: text.height - above}
    })
    covers.set(picture, insets)
  }
  return covers
}

function marginBoxOf(element: HTMLElement) {
  const {top, right, bottom, left} = element.getBoundingClientRect()
  const style = getComputedStyle(element)
  return {
    top: top - Number.parseFloat(style.marginTop),
    right: right + Number.parseFloat(style.marginRight),
    bottom: bottom + Number.parseFloat(style.marginBottom),
    left: left - Number.parseFloat(style.marginLeft)
  }
}
