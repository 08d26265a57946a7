import type {Block, Cut} from './block.js'
import {findCuts} from './cuts.js'
import {floatingClasses} from './floats.js'
import type {Galley} from './galley.js'

/** The most of a page that something which cannot be split may take, so that a heading still fits above it. */
const tallestShare = 0.92
/** A reader does not notice type that is this much smaller than its neighbours. */
const smallestType = 0.92

/** Lays the elements out in the galley, makes each one placeable, and reads their sizes. */
export function measure(elements: HTMLElement[], notes: HTMLElement[], galley: Galley, widensTall: boolean): Block[] {
  const canWiden = galley.shape.columns > 1
  const roles = rolesOf(elements)
  const move = (element: HTMLElement, wide: boolean) => {
    element.classList.toggle('mb-wide', wide)
    ;(wide ? galley.wide : galley.narrow).append(element)
  }
  for (const element of elements)
    move(element, element.matches(canWiden ? '.mb-wide, h1, .mb-art-page' : '.mb-art-page'))
  galley.narrow.append(...notes)

  // Each step reads every size and only then writes, so that it costs one reflow at most.
  const tooTall = (element: HTMLElement) => element.getBoundingClientRect().height > galley.shape.height
  const isStatBlock = (element: HTMLElement) => element.matches('.mb-stat-block')
  // A stat block that is only a little too tall is set slightly smaller, as a typesetter would.
  for (const zoom of [0.96, smallestType]) {
    for (const element of elements.filter((each) => isStatBlock(each) && tooTall(each)))
      element.style.zoom = String(zoom)
  }
  for (const element of elements.filter((each) => isStatBlock(each) && tooTall(each))) element.style.zoom = ''
  if (canWiden) {
    const cramped = elements.filter(
      (element) => overflows(element) || (widensTall && isStatBlock(element) && tooTall(element))
    )
    for (const element of cramped) {
      element.classList.toggle('mb-widened', !element.matches('.mb-wide'))
      move(element, true)
    }
    for (const element of elements.filter((each) => isStatBlock(each) && tooTall(each))) move(element, false)
    for (let index = elements.length - 2; index >= 0; index--) {
      const [element, next] = [elements[index], elements[index + 1]]
      const leadsWide = roles[index] === 'heading' && roles[index + 1] !== 'float' && next?.matches('.mb-wide:not(h1)')
      if (element && leadsWide) move(element, true)
    }
  }
  for (const element of elements.filter(overflows)) shrinkToWidth(element)
  for (const element of elements.filter((each) => !each.matches('.mb-art-page') && tooTall(each))) {
    makeSplittable(element, galley)
  }

  const notesById = new Map(notes.map((note, index) => [note.id, {note, index}]))
  return elements.map((element, index) => {
    const style = getComputedStyle(element)
    const box = element.getBoundingClientRect()
    let cuts: Cut[] | undefined
    return {
      index,
      role: roles[index] ?? 'text',
      height: box.height,
      marginTop: Math.max(0, Number.parseFloat(style.marginTop) || 0),
      marginBottom: Math.max(0, Number.parseFloat(style.marginBottom) || 0),
      wide: element.parentNode === galley.wide,
      fullPage: element.matches('.mb-art-page'),
      divisible: element.matches('.mb-table, .mb-note'),
      leastScale: element.matches('.mb-stat-block, .mb-table') ? Math.min(1, smallestType / element.currentCSSZoom) : 1,
      notes: notesById.size > 0 ? takeNotes(element, box.top, notesById) : [],
      cuts: () => (cuts ??= findCuts(element, galley.continuedHeight))
    }
  })
}

function rolesOf(elements: HTMLElement[]): Block['role'][] {
  const roles = elements.map((element): Block['role'] => {
    if (element.matches('.mb-page-break')) return 'page-break'
    if (element.matches('.mb-column-break')) return 'column-break'
    if (element.matches('h1, h2, h3, h4, h5, h6')) return 'heading'
    if (element.matches('.mb-pin:not(p, ul, ol, .mb-art-page)')) return 'pinned'
    return floatingClasses.some((name) => element.classList.contains(name)) ? 'float' : 'text'
  })
  // A heading with no text of its own would be left behind if its block floated away.
  let textFollows = false
  for (let index = roles.length - 1; index > 0; index--) {
    if (roles[index] !== 'float') textFollows = roles[index] === 'text'
    else if (roles[index - 1] === 'heading' && !textFollows && !elements[index]?.matches('.mb-art-page')) {
      roles[index] = 'pinned'
    }
  }
  return roles
}

function overflows(element: HTMLElement): boolean {
  return element.scrollWidth > element.clientWidth + 2
}

// Smaller type keeps a table readable up to a point. Past it, words break instead.
function shrinkToWidth(element: HTMLElement): void {
  const scale = element.clientWidth / element.scrollWidth
  element.style.zoom = String(Math.max(0.7, scale - 0.01))
  if (overflows(element)) element.classList.add('mb-squeezed')
  if (overflows(element)) element.style.zoom = String((0.69 * element.clientWidth) / element.scrollWidth)
}

// Something taller than a page needs cuts less than a page apart. If it has none, it gives up its own layout.
function makeSplittable(element: HTMLElement, galley: Galley): void {
  const room = galley.shape.height * tallestShare
  const longestStretch = () => {
    const cuts = findCuts(element, galley.continuedHeight)
    const ends = [...cuts.map((cut) => cut.top + cut.closing), element.getBoundingClientRect().height]
    const starts = [0, ...cuts.map((cut) => cut.top - cut.opening)]
    return ends.reduce((longest, end, index) => Math.max(longest, end - (starts[index] ?? 0)), 0)
  }
  if (longestStretch() <= room) return
  element.classList.add('mb-loosened')
  const stretch = longestStretch()
  if (stretch > room) element.style.zoom = String((element.currentCSSZoom * room) / stretch)
}

function takeNotes(
  element: HTMLElement,
  origin: number,
  notes: Map<string, {note: HTMLElement; index: number}>
): Block['notes'] {
  return [...element.querySelectorAll('.mb-footnote-call a')].flatMap((call) => {
    const id = call.getAttribute('href')?.slice(1) ?? ''
    const found = notes.get(id)
    if (!found) return []
    notes.delete(id)
    const {top, bottom} = call.getBoundingClientRect()
    const margin = Number.parseFloat(getComputedStyle(found.note).marginTop)
    return {index: found.index, top: (top + bottom) / 2 - origin, height: found.note.offsetHeight + margin + 1}
  })
}
