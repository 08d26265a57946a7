import {sharedEnds} from '../../layout/shared-ends.js'
import {type SourceBlock, sourceBlocks} from '../../layout/source-blocks.js'
import type {View, ViewSection} from '../types.js'

/** The battle board's script must run again for the first, and the second has no height until it has loaded. */
const needsFilling = '[mb-play], img'

/** Replaces the body of the web edition. `scripts` are those that its shell came with. */
export async function fillWebEdition(
  sections: ViewSection[],
  sidebar: string,
  scripts: HTMLScriptElement[]
): Promise<void> {
  document.body.innerHTML = `${sidebar}<main class="mb-book">${sections.map(({html}) => html).join('')}</main>`
  // The scripts add the battle board, and only a new element runs.
  for (const {type, text} of scripts)
    document.body.append(Object.assign(document.createElement('script'), {type, text}))
  // Fonts and pictures change heights as they arrive, which would move the reader's place.
  const fonts = [...document.fonts].map((face) => face.load())
  const pictures = [...document.images].map((image) => image.decode())
  await Promise.allSettled([...fonts, ...pictures])
}

/** Changes only the blocks that differ, and tells whether that was enough. If not, the body must be replaced. */
export function retouchWebEdition(before: View, after: View): boolean {
  if (before.sidebar !== after.sidebar || before.sections.length !== after.sections.length) return false
  const holders = document.querySelector('body > .mb-book')?.children ?? []
  const blocksOf = (html: string) => sourceBlocks(html, (content) => content.firstElementChild)
  return after.sections.every(({html}, index) => {
    const earlier = before.sections[index]?.html ?? ''
    return html === earlier || swapBlocks(holders[index] as Element, blocksOf(earlier), blocksOf(html))
  })
}

function swapBlocks(holder: Element, before: SourceBlock[], after: SourceBlock[]): boolean {
  const shown = [...holder.querySelectorAll<HTMLElement>(':scope > [data-line]')]
  const {start, fromEnd} = sharedEnds(before, after, (left, right) => left.element.isEqualNode(right.element))
  const fresh = after.slice(start, after.length - fromEnd).map(({element}) => element)
  const isSpecial = (block: Element) => block.matches(needsFilling) || block.querySelector(needsFilling)
  if (shown.length !== before.length || fresh.some(isSpecial)) return false

  const stale = shown.splice(start, before.length - fromEnd - start, ...fresh)
  const next = stale[0] ?? shown[start + fresh.length] ?? null
  for (const block of fresh) holder.insertBefore(block, next)
  for (const block of stale) block.remove()
  for (const [index, {dataset}] of shown.entries()) dataset.line = after[index]?.line
  return true
}
