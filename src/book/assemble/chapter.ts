import type {Element, Root} from 'hast'
import {toHast} from 'mdast-util-to-hast'
import {embedImages} from '../assets/images.js'
import type {Place} from '../place.js'
import type {Chapter} from '../read.js'
import {sanitize} from '../safety/sanitize.js'
import {cleanStyles} from '../safety/styles.js'
import {attempt} from '../source/reporter.js'
import {eachElement, isTag} from '../tree.js'
import {blocksOf} from './blocks.js'
import {placeFootnotes} from './footnotes.js'
import {setType} from './typography.js'

export interface RenderedChapter {
  blocks: Element[]
  /** From its `<style>` elements. */
  css: string
}

/** One chapter as HTML blocks that are safe, self-contained and ready to be placed. */
export async function renderChapter(
  {tree: markdown, source}: Chapter,
  place: Place,
  book: {language: string; footnotes: {count: number}}
): Promise<RenderedChapter> {
  if (source.includes('[^')) placeFootnotes(markdown, book.footnotes, place.report)
  // An HTML parser is slow to load and to run, and most chapters have no HTML.
  const rawHtml = /<[a-z/!?]/i.test(source) ? await import('../safety/raw-html.js') : undefined
  const tree = attempt(place.report, 1, () => {
    const converted = toHast(markdown, {allowDangerousHtml: true}) as Root
    const parsed = rawHtml?.parseRawHtml(converted, source) ?? converted
    sanitize(parsed, place)
    return parsed
  })
  if (!tree) return {blocks: [], css: ''}

  const sheets = await cleanStyles(tree, place)
  if (sheets.length > 0) removeSheets(tree)
  await embedImages(tree, place)
  setType(tree, book.language)
  const css = sheets.flatMap(({children}) => children.map((child) => (child.type === 'text' ? child.value : '')))
  return {blocks: blocksOf(tree), css: css.join('\n')}
}

function removeSheets(tree: Root): void {
  tree.children = tree.children.filter((child) => !isTag(child, 'style'))
  eachElement(tree, (element) => {
    element.children = element.children.filter((child) => !isTag(child, 'style'))
  })
}
