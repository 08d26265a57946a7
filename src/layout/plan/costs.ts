import {heightOf, type Piece} from './block.js'

/** What a reader would mind, in one currency. The planner finds the pages that cost least. */
export const costs = {
  page: 2,
  /** For a gap as tall as the page. It falls with the square of the gap. */
  gap: 190,
  hole: 22,
  /** For columns of a last page that differ by its whole height. */
  uneven: 3,
  nearlyEmptyPage: 6,
  /** For a gap between blocks that has grown as far as it may. It falls with the square too. */
  stretchedGap: 1.7,
  /** For each hundredth by which a block's type is smaller. */
  smallerType: 0.3,
  wideForm: 2.5,
  /** For a wide block with text of its own entry both above and below it, where the eye may lose its way. */
  interruption: 4,
  splitText: 0.05,
  splitTable: 6,
  splitStatBlock: 11,
  scrap: 16,
  tableOverleaf: 8,
  /** For a stat block that continues on the next page, by whether the reader has to turn a leaf for it. */
  statBlockOverleaf: {facing: 4, unknown: 24, turn: 90},
  /** For each block of text, and each lesser heading, that runs ahead of a float. */
  passedByText: 0.4,
  passedByHeading: 6,
  floatOnNextPage: 3,
  /** For a page that ends in the first few lines of an entry, with its block on the next. */
  openingEndsPage: 9,
  pictureOnOtherPage: 8,
  pictureAlone: 60,
  taglineEndsColumn: 4,
  taglineEndsPage: 40,
  late: 120,
  astray: 200,
  strandedHeading: 300
}

/** A way to set a column or a page that costs this much more than the best is not worth following up. */
export const widestMargin = 80

/** A gap above this share of the page reads as a hole. */
export const holeShare = 0.105

/** For empty height, as a share of the page. */
export function gapCost(share: number): number {
  return costs.gap * share ** 2 + (share > holeShare ? costs.hole : 0)
}

/** For ending a column with this piece. */
export function breakCost(last: Piece | undefined, pageHeight: number): number {
  if (!last) return 0
  const {block, to} = last
  if (block.role === 'heading') return costs.strandedHeading
  if (block.isTagline) return costs.taglineEndsColumn
  if (!to) return 0
  if (block.role === 'text' || (block.divisible && block.height > pageHeight)) return costs.splitText
  const leavesScrap = Math.min(heightOf(last), block.height - to.top) < holeShare * pageHeight
  return (block.divisible ? costs.splitTable : costs.splitStatBlock) + (leavesScrap ? costs.scrap : 0)
}

/** For setting a block in its wide form, in which one half may end above the other. */
export function wideFormCost({wideForm}: Piece, pageHeight: number): number {
  if (!wideForm) return 0
  // The gap runs on through the foot of the box and the space under it.
  return costs.wideForm + (wideForm.halves ? gapCost(wideForm.halves.shortfall / pageHeight + 0.04) : 0)
}

/** How the next page lies to this one. */
export type NextPage = keyof typeof costs.statBlockOverleaf

/** For ending a page with this piece, on top of ending its column. */
export function pageBreakCost({block, to}: Piece, pageHeight: number, nextPage: NextPage): number {
  if (block.isTagline) return costs.taglineEndsPage
  if (!to || block.role === 'text') return 0
  if (!block.divisible) return costs.statBlockOverleaf[nextPage]
  return block.height > pageHeight || nextPage === 'facing' ? 0 : costs.tableOverleaf
}
