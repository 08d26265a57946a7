import {isBreak, textNodesIn} from './dom.js'
import {openGalley} from './measure/galley.js'
import {sharedEnds} from './shared-ends.js'
import {type SourceBlock, sourceBlocks} from './source-blocks.js'
import type {Section} from './types.js'

/** `final`: the pages are those of a new layout. `rough`: they show the new words, and still need one. */
type Outcome = 'final' | 'rough' | 'untouched'

interface Block extends SourceBlock {
  /** What its parts on the pages have as `data-block`. A typed break has no part. */
  number?: number
}

/** Where these stand within a paragraph matters to the plan, or to other pages. */
const placed = '[id], img, svg, .mb-footnote-call'
/** More than this would push too much of a column off its page, if only for a moment. */
const mostBlocks = 4
/** In letters. */
const longestTyping = 80
const context = 12

/**
 * Puts a small edit to the text straight onto a section's pages. Most keys change one paragraph and leave it as tall
 * as it was, and then the plan of the pages still holds.
 */
export function retouch(pages: HTMLElement, before: Section, after: Section): Outcome {
  if (before.kind !== after.kind) return 'untouched'
  const [oldBlocks, newBlocks] = [blocksIn(before), blocksIn(after)]
  const {above, stale, fresh} = changedRun(oldBlocks, newBlocks)
  // Another title may mean another chapter.
  const isRetitled = before.title !== after.title
  if (isRetitled && stale.length !== 1) return 'untouched'
  const partsOf = (block?: Block) => [...pages.querySelectorAll<HTMLElement>(`[data-block="${block?.number}"]`)]
  const shown = stale.flatMap(partsOf)
  const isWhole = shown.length === stale.length && shown.every((part) => part.matches('.mb-column > *'))
  const isPaired = stale.length === fresh.length

  if (isPaired && isWhole && !isRetitled && swapInPlace(shown, stale, fresh, after.kind)) {
    const lines = newBlocks.filter(({number}) => number !== undefined).map(({line}) => line)
    for (const {dataset} of pages.querySelectorAll<HTMLElement>('[data-block][data-line]')) {
      dataset.line = lines[Number(dataset.block)]
    }
    return 'final'
  }

  if (fresh.length > mostBlocks) return 'untouched'
  const anchor = shown.at(-1) ?? partsOf(above).at(-1)
  if (isWhole && anchor?.matches('.mb-column > *') && [...stale, ...fresh].every(isText)) {
    // The gap above a block is the plan's.
    if (fresh[0] && shown[0]) fresh[0].element.style.cssText = shown[0].style.cssText
    anchor.after(...fresh.map(({element}) => element))
    for (const element of shown) element.remove()
    return 'rough'
  }
  const retyped = isPaired ? stale.filter((block, index) => retype(partsOf(block), block, fresh[index] as Block)) : []
  return retyped.length > 0 ? 'rough' : 'untouched'
}

function blocksIn({html}: Section): Block[] {
  let count = 0
  return sourceBlocks(html).map((block) => ({...block, number: isBreak(block.element) ? undefined : count++}))
}

function changedRun(before: Block[], after: Block[]): {above?: Block; stale: Block[]; fresh: Block[]} {
  // Where a block comes or goes, the pages are set again anyway, and its neighbour's new indent can wait for that.
  const isSame = ({element: left}: Block, {element: right}: Block) =>
    before.length === after.length ? left.isEqualNode(right) : left.textContent === right.textContent
  const {start, fromEnd} = sharedEnds(before, after, isSame)
  return {
    above: before[start - 1],
    stale: before.slice(start, before.length - fromEnd),
    fresh: after.slice(start, after.length - fromEnd)
  }
}

/** Tells whether the pages now show the edit, with their plan still true. So they do if only the lines have moved. */
function swapInPlace([part]: HTMLElement[], stale: Block[], fresh: Block[], kind: Section['kind']): boolean {
  const [was, is] = [stale[0]?.element, fresh[0]?.element]
  if (!part || !was || !is) return true
  if (stale.length > 1 || part.style.zoom || !areAlike(was, is, kind)) return false
  part.replaceChildren(...is.childNodes)
  return true
}

/** For a box, or a paragraph that is split: changes the words that differ, wherever they show. Tells whether any did. */
function retype(parts: HTMLElement[], stale: Block, fresh: Block): boolean {
  const wordsIn = (node: Node) => textNodesIn(node).filter(({data}) => data.trim())
  const [shown, was, is] = [parts.flatMap(wordsIn), wordsIn(stale.element), wordsIn(fresh.element)]
  if (was.length !== is.length) return retypeLetters(shown, stale.element.textContent, fresh.element.textContent)

  let isRetyped = false
  for (const [index, {data: typed}] of is.entries()) {
    const old = was[index]?.data ?? ''
    if (old === typed) continue
    const text = shown[index]
    if (text?.data === old) text.replaceWith(typed)
    // After a cut, the runs of text no longer count alike. A table's figures look too much alike to be sought.
    else if (isRetyped || !retypeLetters(shown, old, typed)) continue
    isRetyped = true
  }
  return isRetyped
}

function retypeLetters(texts: Text[], was: string, is: string): boolean {
  const {start, fromEnd} = sharedEnds(was, is)
  // The letters before the change tell its place, or at the start of a run of text those after it.
  const windows = [
    {from: Math.max(0, start - context), left: fromEnd},
    {from: start, left: Math.max(0, fromEnd - context)}
  ]
  for (const {from, left} of windows) {
    const [old, typed] = [was.slice(from, was.length - left), is.slice(from, is.length - left)]
    const text = texts.find(({data}) => data.includes(old))
    if (!text || !old || old === typed || typed.length > longestTyping) continue
    text.replaceWith(text.data.replace(old, () => typed))
    return true
  }
  return false
}

function isText({element}: Block): boolean {
  return element.matches(':is(p, ul, ol, h1, h2, h3, h4):not(.mb-wide)')
}

/** Whether one paragraph can stand in for another. */
function areAlike(stale: HTMLElement, fresh: HTMLElement, kind: Section['kind']): boolean {
  if (!stale.matches('p') || !stale.cloneNode().isEqualNode(fresh.cloneNode())) return false
  if (stale.querySelector(placed) || fresh.querySelector(placed)) return false
  const galley = openGalley(kind, 0)
  galley.narrow.append(stale, fresh)
  const isAsTall = stale.getBoundingClientRect().height === fresh.getBoundingClientRect().height
  const isAsWide = stale.scrollWidth === fresh.scrollWidth
  galley.page.remove()
  return isAsTall && isAsWide
}
