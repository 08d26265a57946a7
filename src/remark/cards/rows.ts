import type {RootContent} from 'mdast'
import type {Edition} from '../../model/edition.js'
import type {Unit} from '../../model/unit.js'
import {box, classes} from '../nodes.js'
import {type Card, cardOf} from './card.js'

/** A card with more lines than this would not fit a quarter of a page, and takes the page's width instead. */
const mostLinesInColumn = 39

/**
 * Cards in rows of `across`. Those of a row have one height, so that each cut runs straight across the page. They are
 * to be cut out, so they stand from the shortest to the longest, which wastes the least paper.
 */
export function cardRows(units: Unit[], edition: Edition, across: number): RootContent[] {
  const cards = units.map((unit) => cardOf(unit, edition)).sort((one, other) => one.lines - other.lines)
  const rows: Card[][] = []
  for (const card of cards) {
    const last = rows.at(-1)
    if (last && last.length < across && !isLong(card)) last.push(card)
    else rows.push([card])
  }
  return rows.map((row) => {
    const nodes = row.map(({node}) => node)
    return box('div', classes('mb-cards mb-wide', row.some(isLong) && 'mb-cards-long'), nodes)
  })
}

function isLong({lines}: Card): boolean {
  return lines > mostLinesInColumn
}
