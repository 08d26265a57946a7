import type {Element, ElementContent} from 'hast'
import type {Referee} from '../../battle/simulate/simulate.js'
import type {Effect} from '../../model/effect.js'
import {sum} from '../../model/numbers.js'
import {type Formation, findFormation, type Unit} from '../../model/unit.js'

export interface Chart extends Referee {
  units: Unit[]
  effects: Effect[]
  saveDc: number
  /** How far apart a duel starts, in feet. */
  distance?: number
  /** By id or name. */
  formation?: string
  /** Unless given, only a matrix that needs the room is wide. */
  wide?: boolean
  /** In CSS pixels: the widths to draw for, and the height of a drawing that still fits a page. */
  page: {column: number; width: number; height: number}
  /** Where the drawings have their pages to themselves: the height of the first, under its title, and of the rest. */
  wholePages?: {first: number; later: number}
}

export interface Drawing {
  title: string
  /** What it shows, for a reader who cannot see it. */
  description: string
  /** How to read it. */
  note: string
  width: number
  height: number
  wide: boolean
  shapes: Element[]
}

interface TextStyle {
  size?: number
  bold?: boolean
  anchor?: 'middle' | 'end'
  /** A colour of the theme. It is the ink unless given. */
  paint?: 'muted' | 'accent' | 'reverse'
  /** Text that would be wider is narrowed to this. */
  width?: number
}

/** From here on, as in Chinese, a letter is square. */
const firstWideLetter = '\u2e80'
export const textSize = 11
export const small = {size: 9.5, paint: 'muted'} as const

export function shape(
  tagName: string,
  properties: Record<string, string | number | string[] | undefined>,
  children: ElementContent[] = []
): Element {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined)
  const rounded = given.map(([key, value]) => [key, typeof value === 'number' ? String(round(value)) : value])
  return {type: 'element', tagName, properties: Object.fromEntries(rounded), children}
}

export function rect(x: number, y: number, width: number, height: number, paint: string, fillOpacity?: number) {
  return shape('rect', {x, y, width, height, className: [`mb-${paint}`], fillOpacity})
}

/** `steps` are the commands and numbers of an SVG path. */
export function path(steps: (string | number)[], paint: string): Element {
  const d = steps.map((step) => (typeof step === 'number' ? round(step) : step)).join(' ')
  return shape('path', {d, className: [`mb-${paint}`]})
}

/** One line of text, with its baseline at `y`. */
export function label(x: number, y: number, value: string, style: TextStyle = {}): Element {
  const isSqueezed = style.width !== undefined && widthOf(value, style) > style.width
  const properties = {
    x,
    y,
    className: style.paint && [`mb-${style.paint}`],
    fontSize: style.size,
    fontWeight: style.bold ? 700 : undefined,
    textAnchor: style.anchor,
    ...(isSqueezed && {textLength: style.width, lengthAdjust: 'spacingAndGlyphs'})
  }
  return shape('text', properties, [words(value)])
}

/** XML cannot hold control characters. */
export function words(value: string): ElementContent {
  return {type: 'text', value: value.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')}
}

/** Breaks at spaces. What will not fit in `most` lines stays on the last. */
export function wrapLabel(text: string, width: number, style: TextStyle, most: number): string[] {
  const lines: string[] = []
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`
    if (lines.length === most || (lines.length > 0 && widthOf(joined, style) <= width)) lines[lines.length - 1] = joined
    else lines.push(word)
  }
  return lines
}

/** A name or a detail, on one line or two. */
export function styledLines(text: string, width: number, style: TextStyle): {text: string; style: TextStyle}[] {
  return wrapLabel(text, width, style, 2).map((line) => ({text: line, style}))
}

/** A slight overestimate for the bundled sans, as no browser is at hand to measure. */
export function widthOf(text: string, {size = textSize, bold}: TextStyle = {}): number {
  let ems = 0
  for (const letter of text) {
    if (' .,:;ijlI’()-'.includes(letter)) ems += 0.26
    else if ('frt'.includes(letter)) ems += 0.35
    else if ('mwMW%'.includes(letter)) ems += 0.8
    else if (letter >= firstWideLetter) ems += 1
    else ems += letter === letter.toLowerCase() ? 0.52 : 0.61
  }
  return ems * size * (bold ? 1.05 : 1)
}

export type KeyEntry = [sample: (x: number, y: number) => Element[], meaning: string]

/** A row of samples, each 14 wide, with what they mean. */
export function key(y: number, entries: KeyEntry[]): Element[] {
  let x = 0
  return entries.flatMap(([sample, meaning]) => {
    const shapes = [...sample(x, y), label(x + 18, y + 8.5, meaning, small)]
    x += 28 + widthOf(meaning, small)
    return shapes
  })
}

export function swatch(opacity: number) {
  return (x: number, y: number) => [rect(x, y, 14, 10, 'shade', opacity)]
}

/** Runs of items that each fit in `room`, as even as they can be. */
export function paginate<Item>(items: Item[], sizeOf: (item: Item) => number, room: number): Item[][] {
  const fill = (limit: number) => {
    const pages: Item[][] = []
    let used = Infinity
    for (const item of items) {
      if (used + sizeOf(item) > limit) {
        pages.push([])
        used = 0
      }
      pages.at(-1)?.push(item)
      used += sizeOf(item)
    }
    return pages
  }
  const full = fill(room)
  const sizes = items.map(sizeOf)
  const share = sum(sizes) / full.length
  const even = fill(Math.min(room, share + sizes.reduce((most, size) => Math.max(most, size), 0) * 0.99))
  return even.length === full.length ? even : full
}

export function frameOf(chart: Chart, neededWidth = 0): {wide: boolean; width: number} {
  const {page, wide = neededWidth > page.column} = chart
  return {wide, width: wide ? page.width : page.column}
}

/** The unit's formation that the chart names, if it names one. */
export function chosenFormation(unit: Unit, {formation}: Chart): Formation | undefined {
  return formation ? findFormation(unit, formation) : undefined
}

export function svgElement({title, description, width, height, shapes}: Drawing): Element {
  const properties = {
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    role: 'img',
    // A `title` element would pop the whole description up under the pointer.
    ariaLabel: `${title}. ${description}`,
    style: svgWidth(width)
  }
  return shape('svg', properties, [shape('g', {fontSize: textSize}, shapes)])
}

/** In ems, so that a drawing's text keeps in step with the text around it. */
export function svgWidth(width: number): string {
  return `width:${round(width / 11.6)}em`
}

function round(value: number): number {
  return Math.round(value * 100) / 100
}
