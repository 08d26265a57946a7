/** Trim sizes in points. */
export const papers = {
  letter: {width: 612, height: 792},
  a4: {width: 595.276, height: 841.89},
  a5: {width: 419.528, height: 595.276}
}

export type PaperName = keyof typeof papers

export interface Sheet {
  /** The page with its bleed, in points. */
  width: number
  height: number
  bleed: number
  /** What Chromium prints. It rounds any other size, so it prints a little more, and the rest is cropped away. */
  printedWidth: number
  printedHeight: number
}

export function sheetFor(paper: PaperName, bleed: number): Sheet {
  return sheetOf(papers[paper], bleed)
}

export function sheetOf(trim: {width: number; height: number}, bleed: number): Sheet {
  const width = trim.width + 2 * bleed
  const height = trim.height + 2 * bleed
  // Six points is a whole number of both CSS pixels and printer dots.
  const roundUp = (points: number) => 6 * Math.ceil(points / 6)
  return {width, height, bleed, printedWidth: roundUp(width), printedHeight: roundUp(height)}
}
