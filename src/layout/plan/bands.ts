import type {Inset, PageShape, Piece} from './block.js'
import {breakCost, gapCost, holeShare} from './costs.js'
import {bottomOf, type Column, stretchCost, stretchFor} from './stack.js'

/** Columns side by side. A band across the page has one. */
export interface Band {
  columns: Column[]
  wide: boolean
}

/** The free part of a column, from the top of the page's text. */
export interface Space {
  top: number
  height: number
}

/** What is left of each column for another band. */
export function spacesUnder(bands: Band[], insets: Inset[], shape: PageShape): Space[] {
  if (bands.length === 0) return spacesBelow(0, insets, shape)
  const margin = bands.at(-1)?.wide ? lastPieceOf(bands)?.block.marginBottom : 0
  return spacesBelow(footOf(bands) + Math.max(shape.bandGap, margin ?? 0), insets, shape)
}

// A column that a picture leaves only a scrap of is given up.
function spacesBelow(used: number, insets: Inset[], {height}: PageShape): Space[] {
  return insets.map((inset) => {
    const top = Math.max(used, inset.top)
    const isScrap = height - inset.top - inset.bottom < holeShare * height
    return isScrap ? {top: used, height: 0} : {top, height: Math.max(0, height - inset.bottom - top)}
  })
}

/** For a page that ends above its foot. Its bands, and the blocks across it, move apart to take up some of the rest. */
export function spreadOut(bands: Band[], insets: Inset[], shape: PageShape): {bands: Band[]; cost: number} {
  const spaces = spacesBelow(footOf(bands), insets, shape)
  const gapsIn = ({wide, columns}: Band) => (wide ? (columns[0]?.stack.gaps ?? 0) : 0)
  const gaps = bands.reduce((sum, band) => sum + gapsIn(band), Math.max(0, bands.length - 1))
  const stretch = stretchFor(Math.min(...spaces.map(({height}) => height)), gaps)

  let shift = 0
  const spread = bands.map((band) => {
    const growth = stretch * gapsIn(band)
    const columns = band.columns.map(({stack, top, height, spreads}) => {
      return {stack, top: top + shift, height: height + growth, spreads: spreads || band.wide}
    })
    shift += growth + stretch
    return {wide: band.wide, columns}
  })
  let cost = breakCost(lastPieceOf(bands), shape.height) + stretchCost(stretch, gaps)
  for (const {height} of spaces) cost += gapCost((height - gaps * stretch) / shape.height)
  return {bands: spread, cost}
}

function footOf(bands: Band[]): number {
  return Math.max(0, ...(bands.at(-1)?.columns ?? []).map(bottomOf))
}

export function lastPieceOf(bands: Band[]): Piece | undefined {
  const column = bands.at(-1)?.columns.findLast(({stack}) => stack.pieces.length > 0)
  return column?.stack.pieces.at(-1)
}

export function isNearlyEmpty([first, ...others]: Band[], pageHeight: number): boolean {
  return others.length === 0 && Boolean(first?.columns.every(({stack}) => stack.height < holeShare * pageHeight))
}
