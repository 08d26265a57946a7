import {ratingOf} from '../../battle/rating/rating.js'
import type {Book} from '../../book/book.js'
import {eachElement, hasClass, isTag, lineOf, textOf} from '../../book/tree.js'
import type {Library, StatBlock} from '../../catalogue/library.js'
import {locate} from '../../diagnostics/diagnostic.js'
import {nameKey} from '../../diagnostics/name-key.js'
import {parseMarkdown} from '../../markdown/parse.js'
import {formatChallenge} from '../../model/challenge.js'
import {formatNumber} from '../../model/numbers.js'
import {directiveNames} from '../../remark/directives/index.js'
import {defineDocuments} from '../../remark/expand.js'
import type {Figures, Rating} from './reading.js'

/** The measured rating of each stat block that one chapter prints. */
export function ratingsIn({library, parts}: Book, file: string): Rating[] {
  // The library has the figures and the trees have the lines. Both are in the book's order.
  const waiting = [...library.printed]
  const ratings: Rating[] = []
  for (const part of parts) {
    eachElement({type: 'root', children: part.blocks}, (element) => {
      if (!hasClass(element, 'mb-stat-block')) return !isTag(element, 'p', 'table', 'svg')
      const heading = element.children.find((child) => hasClass(child, 'mb-name'))
      const index = waiting.findIndex(({creature}) => heading && nameKey(creature.name) === nameKey(textOf(heading)))
      const [block] = index < 0 ? [] : waiting.splice(index, 1)
      const figures = block && part.file === file && figuresOf(block, library)
      if (figures) ratings.push({...figures, line: lineOf(element) ?? part.line})
      return false
    })
  }
  return ratings
}

/** Expands one directive as if it stood in the book, and gives its figures or its first error. */
export function tryOut(source: string, library: Library): {rating?: Figures; fault?: string} {
  const errors: string[] = []
  const tree = parseMarkdown(source, directiveNames)
  const count = library.printed.length
  const expand = defineDocuments(
    [{tree, source, report: (problem) => locate(problem, '').severity === 'error' && errors.push(problem.message)}],
    library
  )
  expand(tree)
  const made = library.printed[count]
  return made && errors.length === 0 ? {rating: figuresOf(made, library)} : {fault: errors[0]}
}

function figuresOf({creature, unit}: StatBlock, {findSpell}: Library): Figures | undefined {
  const {ac, hp} = creature
  if (ac === undefined || hp === undefined) return undefined
  const {measured, xp} = ratingOf(unit ?? creature, findSpell)
  return {
    measured: formatChallenge(measured),
    figures: `AC ${ac}, ${formatNumber(hp)} hit points, ${formatNumber(xp)} XP`
  }
}
