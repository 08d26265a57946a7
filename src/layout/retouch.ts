import {openGalley} from './measure/galley.js'
import {sharedEnds} from './shared-ends.js'
import type {Section} from './types.js'

/** `final`: the pages are those of a new layout. `rough`: they show the new words, and still need one. */
type Outcome = 'final' | 'rough' | 'untouched'

interface Block {
  element: HTMLElement
  line?: string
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
  if (before.kind !== after.kind || before.title !== after.title) return 'untouched'
  const [oldBlocks, newBlocks] = [blocksIn(before), blocksIn(after)]
  const {above, stale, fresh} = changedRun(oldBlocks, newBlocks)
  const partsOf = (block?: Block) => [
    ...pages.querySelectorAll<HTMLElement>(`.mb-column > [data-line="${block?.line}"]`)
  ]
  const shown = stale.flatMap(partsOf)
  const isSmall = fresh.length <= mostBlocks && [...stale, ...fresh].every(isText)
  const anchor = shown.at(-1) ?? partsOf(above).at(-1)
  if (!anchor) return 'untouched'
  if (!isSmall || shown.length !== stale.length) return retype(shown, stale[0], fresh[0])

  const keepsLines =
    oldBlocks.length === newBlocks.length && oldBlocks.every(({line}, index) => line === newBlocks[index]?.line)
  const [was, is] = [stale[0]?.element, fresh[0]?.element]
  if (keepsLines && stale.length === 1 && was && is && !anchor.style.zoom && areAlike(was, is, after.kind)) {
    anchor.replaceChildren(...is.childNodes)
    return 'final'
  }

  // The gap above a block is the plan's.
  if (is && shown[0]) is.style.cssText = shown[0].style.cssText
  anchor.after(...fresh.map(({element}) => element))
  for (const element of shown) element.remove()
  return 'rough'
}

// Without their lines, which move for every block below a new one.
function blocksIn({html}: Section): Block[] {
  const template = Object.assign(document.createElement('template'), {innerHTML: html})
  return ([...template.content.children] as HTMLElement[]).map((element) => {
    const {line} = element.dataset
    delete element.dataset.line
    return {element, line}
  })
}

function changedRun(before: Block[], after: Block[]): {above?: Block; stale: Block[]; fresh: Block[]} {
  const {start, fromEnd} = sharedEnds(before, after, (left, right) => left.element.isEqualNode(right.element))
  return {
    above: before[start - 1],
    stale: before.slice(start, before.length - fromEnd),
    fresh: after.slice(start, after.length - fromEnd)
  }
}

/** For a box, or a paragraph that is split: changes the few letters that differ, wherever they show. */
function retype(shown: HTMLElement[], stale: Block | undefined, fresh: Block | undefined): Outcome {
  const [was, is] = [stale?.element.textContent ?? '', fresh?.element.textContent ?? '']
  const {start, fromEnd} = sharedEnds(was.split(''), is.split(''))
  const texts = shown.flatMap(textsIn)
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
    return 'rough'
  }
  return 'untouched'
}

function textsIn(node: Node): Text[] {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn)
}

function isText({element}: Block): boolean {
  return element.matches(':is(p, ul, ol, h2, h3, h4):not(.mb-wide)')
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
