import {colord, extend, type Plugin} from 'colord'
import contrast from 'colord/plugins/a11y'
import names from 'colord/plugins/names'
import {type Context, warn} from '../context.js'
import type {HtmlAttributes} from '../text/lines.js'
import {type Attributes, idOf, isOwnClass, isPositioned} from './attributes.js'

const typeProperty = /^(?:font-(?:style|weight|variant)|text-(?:align|decoration|transform))$/
const paper = '#efe6d0'
const ink = '#222'
/** What the accessibility guidelines ask of text. */
const leastContrast = 4.5

extend([names, contrast] as unknown as Plugin[])

/** The declarations that can neither move text nor hide it on our paper. */
export function legibleStyles(styles: Iterable<[string, string]>): string[] {
  return [...styles].flatMap(([property, typed]) => {
    const value = typed
      .replace(/! ?important/i, '')
      .trim()
      .toLowerCase()
    const kept = legibleValue(property, value)
    return kept ? `${property}: ${kept}` : []
  })
}

function legibleValue(property: string, value: string): string | undefined {
  if (property === 'color') return darkEnough(value)
  if (property === 'background' || property === 'background-color') return isPale(value) ? value : undefined
  return typeProperty.test(property) && /^[\w -]{1,40}$/.test(value) ? value : undefined
}

// Orange keeps its hue, in a darker shade. What is nearly white stood on something dark, and takes the theme's colour.
function darkEnough(value: string): string | undefined {
  let color = colord(value)
  if (!color.isValid() || color.alpha() < 0.5 || color.toHsl().l > 80) return undefined
  if (color.alpha() === 1 && color.contrast(paper) >= leastContrast) return value
  color = color.alpha(1)
  while (color.contrast(paper) < leastContrast) color = color.darken(0.02)
  return color.toHex()
}

function isPale(value: string): boolean {
  const color = colord(value)
  return color.isValid() && (color.alpha() < 0.3 || color.contrast(ink) >= 2 * leastContrast)
}

/** What is worth keeping of an element's attributes. */
export function keptAttributes(attributes: Attributes, line: number, context: Context): HtmlAttributes {
  const styles = legibleStyles(attributes.styles)
  if (isPositioned(attributes)) warn(context, 'position', line)
  else if (styles.length < attributes.styles.size) warn(context, 'css', line)
  return {id: idOf(attributes), class: attributes.classes.filter(isOwnClass).join(' '), style: styles.join('; ')}
}
