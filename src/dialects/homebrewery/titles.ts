import {asBlock, headingOf, isBlank, isTitle, joinLines, type Line} from '../text/lines.js'

/** The most characters above a title that are not worth a page of their own. */
const longestLead = 600
// A picture, a `<div>`, or either fence of a `:::wide`
const ornament = /^(?:!\[|<img|::art|<\/?div|:{3,}(?:wide)?$)/

/** A chapter's title starts a page here, and would leave the art or the `## Chapter 1` above it alone on another. */
export function raiseTitle(page: Line[], isFirstPage: boolean): Line[] {
  const index = page.findIndex(isTitle)
  const title = page[index]
  if (!title) return page
  const above = page.slice(0, index)
  const fences = above.filter(({kind, text}) => kind === 'directive' && /^:{3,}.*$/.test(text))
  const isInBox = fences.length % 2 === 1
  // Further on in a book, words above a title end the chapter before, unless they are set across the page.
  const mayLead = isFirstPage || fences.some(({text}) => text.endsWith('wide'))
  const words = wordsIn(above)
  if (isInBox || words.length > (mayLead ? longestLead : 0) || /^::(?:toc|:+cover)/m.test(words)) return page
  return [...asBlock(title), ...page.toSpliced(index, 1, {...title, text: ''})]
}

/** Whether a page opens with only the last few lines of a chapter, which had better join the page before. */
export function opensWithTail(page: Line[]): boolean {
  const above = page.slice(0, Math.max(0, page.findIndex(isTitle)))
  const {length} = wordsIn(above)
  return length > 0 && length <= longestLead && !above.some(({text}) => /^::(?:art|toc)/.test(text))
}

/** Adds lines at the top of a page, but under a heading that opens it. `#####` titles a table, and stays with that. */
export function underTitle(page: Line[], added: Line[]): Line[] {
  const first = page.findIndex((line) => !isUnprinted(line))
  const isTitled = opensChapter(page[first]) || (headingOf(page[first])?.depth ?? 6) < 5
  const index = isTitled ? first + 1 : 0
  return [...page.slice(0, index), ...added, ...page.slice(index)]
}

export function opensChapter(line: Line | undefined): boolean {
  return isTitle(line) || Boolean(line?.text.startsWith('::toc'))
}

export function isUnprinted(line: Line): boolean {
  return isBlank(line) || line.kind === 'comment' || line.kind === 'space' || line.kind === 'column'
}

function wordsIn(lines: Line[]): string {
  return joinLines(lines.filter((line) => !isUnprinted(line) && !headingOf(line) && !ornament.test(line.text)))
}
