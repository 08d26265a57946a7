import {type Context, warn} from '../context.js'
import type {HtmlAttributes} from '../text/lines.js'
import {type Attributes, idOf, isOwnClass, isPositioned} from './attributes.js'

const typeProperty = /^(?:font-(?:style|weight|variant)|text-(?:align|decoration|transform))$/
const darkNames =
  /^(?:black|(?:dark|midnight|royal|steel|slate|forest|sea|saddle|dim|indian|rebecca)[a-z]+|red|green|blue|navy|maroon|purple|teal|olive|brown|crimson|firebrick|indigo|sienna|gr[ae]y|chocolate|orange(?:red)?|goldenrod|magenta)$/
const lightNames = /^(?:(?:light|pale)[a-z]+|[a-z]*white[a-z]*|ivory|beige|linen|wheat|cornsilk|lavender|yellow|pink)$/

/** The declarations that can neither move text nor hide it on our paper. */
export function legibleStyles(styles: Iterable<[string, string]>): string[] {
  return [...styles].flatMap(([property, typed]) => {
    const value = typed
      .replace(/! ?important/i, '')
      .trim()
      .toLowerCase()
    return isLegible(property, value) ? `${property}: ${value}` : []
  })
}

function isLegible(property: string, value: string): boolean {
  if (property === 'color') return brightness(value) < 0.62
  if (property === 'background' || property === 'background-color') return brightness(value) > 0.75
  return typeProperty.test(property) && /^[\w -]{1,40}$/.test(value)
}

/** What is worth keeping of an element's attributes. */
export function keptAttributes(attributes: Attributes, line: number, context: Context): HtmlAttributes {
  const styles = legibleStyles(attributes.styles)
  if (isPositioned(attributes)) warn(context, 'position', line)
  else if (styles.length < attributes.styles.size) warn(context, 'css', line)
  return {id: idOf(attributes), class: attributes.classes.filter(isOwnClass).join(' '), style: styles.join('; ')}
}

/** From 0 to 1, as it would look on white, or NaN where that is not known. */
function brightness(color: string): number {
  if (darkNames.test(color)) return 0.3
  if (lightNames.test(color)) return 0.9
  const hex = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(color)?.[1]
  const pairs = hex && (hex.length < 6 ? hex.replace(/./g, '$&$&') : hex).match(/../g)
  const numbers = /^rgba?\(([\d., ]{5,40})\)$/.exec(color)?.[1]?.split(',')
  const channels = pairs
    ? pairs.map((pair) => Number.parseInt(pair, 16) / 255)
    : (numbers?.map((number, index) => Number(number) / (index < 3 ? 255 : 1)) ?? [])
  const [red = Number.NaN, green = Number.NaN, blue = Number.NaN, alpha = 1] = channels
  return 1 - alpha * (1 - (0.299 * red + 0.587 * green + 0.114 * blue))
}
