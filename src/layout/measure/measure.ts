import {isBreak} from '../dom.js'
import {floatingClasses} from '../floats.js'
import type {Block, Cut} from '../plan/block.js'
import {findCuts} from './cuts.js'
import {makePlaceable} from './fit.js'
import {takeFootnotes} from './footnotes.js'
import type {Galley} from './galley.js'
import {coversOf} from './pictures.js'
import {wideFormOf} from './wide-form.js'

/** In lines. */
const longestTagline = 3
/** Boxes and entries that are shorter than these shares of a page stay whole. A battle is read at a glance. */
const shortestSplit = {box: 0.14, battle: 0.6}
const joints = '.mb-stat-block > .mb-entry, .mb-table > table:not(.mb-sliced) > tbody > tr'

/** Lays the elements out in the galley, makes each one placeable, and reads their sizes. */
export function measure(elements: HTMLElement[], galley: Galley): Block[] {
  const roles = elements.map(roleOf)
  const pictures = elements.filter((_, index) => roles[index] === 'picture')
  const covers = coversOf(pictures, galley)
  // Beside a picture at the top of one column, a title across the page would have to stand below it.
  const isFlanked = elements.slice(0, 4).some((element) => {
    const [left, right] = covers.get(element) ?? []
    return left && right && left.top !== right.top
  })
  makePlaceable(
    elements.filter((_, index) => roles[index] !== 'picture'),
    galley,
    !isFlanked
  )

  const all = elements.map((element, index) => ({
    ...blockOf(element, galley),
    index,
    role: roles[index] ?? 'text',
    covers: covers.get(element)
  }))
  const blocks = takeFootnotes(all, elements, galley.shape.height)
  const inColumns = blocks.filter(({role}) => role !== 'picture')
  inColumns.forEach((block, place) => {
    const element = elements[block.index] as HTMLElement
    block.isTagline = isTagline(element, inColumns[place - 1], inColumns[place + 1])
    block.wideForm = wideFormOf(element, block, galley)
  })
  return blocks
}

function roleOf(element: HTMLElement): Block['role'] {
  if (element.matches('.mb-page-break')) return 'page-break'
  if (element.matches('.mb-column-break')) return 'column-break'
  if (element.matches('.mb-bleed, .mb-overlay')) return 'picture'
  if (depthOf(element) > 0) return 'heading'
  if (element.matches('.mb-pin:not(p, ul, ol, .mb-art-page)')) return 'pinned'
  return floats(element) ? 'float' : 'text'
}

function floats(element: HTMLElement): boolean {
  return floatingClasses.some((name) => element.classList.contains(name))
}

function depthOf(element: Element | null): number {
  return element instanceof HTMLHeadingElement ? Number(element.localName[1]) : 0
}

function blockOf(element: HTMLElement, galley: Galley): Omit<Block, 'index' | 'role'> {
  const style = getComputedStyle(element)
  const isBox = element.matches('.mb-stat-block, .mb-table, .mb-note')
  const {height} = element.getBoundingClientRect()
  let cuts: Cut[] | undefined = staysWhole(element, height / galley.shape.height) ? [] : undefined
  return {
    // A spell, for one, opens with its name.
    depth: floats(element) ? 0 : depthOf(element) || depthOf(element.firstElementChild),
    height,
    marginTop: Math.max(0, Number.parseFloat(style.marginTop) || 0),
    marginBottom: Math.max(0, Number.parseFloat(style.marginBottom) || 0),
    wide: element.parentNode === galley.wide && !isBreak(element),
    fullPage: element.matches('.mb-art-page'),
    isTagline: false,
    divisible: !element.matches('.mb-stat-block, .mb-handout'),
    // A picture that fills its width stays as tall at any size of type.
    shrinks: isBox && !element.style.zoom && !element.querySelector('img'),
    joints: isBox && !element.style.zoom ? element.querySelectorAll(joints).length : 0,
    notes: [],
    cuts: () => (cuts ??= findCuts(element, galley.continuedHeight))
  }
}

function staysWhole(element: HTMLElement, share: number): boolean {
  if (element.matches('.mb-battle')) return share < shortestSplit.battle
  return share < shortestSplit.box && element.matches('aside, figure, section, .mb-read-aloud, .mb-quote')
}

function isTagline(element: HTMLElement, before: Block | undefined, after: Block | undefined): boolean {
  if (before?.role !== 'heading' || !element.matches('p, blockquote')) return false
  if (!after || after.role.endsWith('break') || after.fullPage) return false
  if (after.depth > 0 && after.depth <= before.depth) return false
  const lines = element.offsetHeight / Number.parseFloat(getComputedStyle(element).lineHeight)
  return Math.round(lines) <= longestTagline
}
