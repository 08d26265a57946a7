import {checkNesting} from '../../markdown/nesting.js'
import {replaceMatches, surroundings} from '../../wording/patterns.js'
import {type Context, warn} from '../context.js'
import {obsidianInline} from '../obsidian/syntax.js'
import {type Attributes, curlyList, readCurly, readTag, roleOf} from '../styles/attributes.js'
import {keptAttributes, legibleStyles} from '../styles/legible.js'
import {attributesOf, outsideCode} from '../text/lines.js'
import {iconIn, writeIcon} from './icons.js'
import {inlineImage, replaceImages} from './images.js'

/** Where a line stands, as far as that changes how it is written. */
export interface Scope {
  /** In a stat block or a label, where HTML would print as typed. */
  isPlain?: boolean
  inBox?: boolean
  inCover?: boolean
  /** In a class table, which is a `:::table` already. */
  inTable?: boolean
}

/** The line that is being translated. */
interface Spot extends Scope {
  line: number
  context: Context
}

// `{{pen,color:red `, or `}}` with any `{color:red}` after it
const spanMark = new RegExp(
  String.raw`\{\{(?<list>${curlyList})\s{0,20}|\}\}(?: ?\{(?<after>${curlyList})\}(?!\}(?!\})))?`,
  'g'
)
// `**bold**{color:red}`
const emphasised = new RegExp(
  String.raw`(?<!\*)(?<content>\*{1,3}[^*{}]{1,200}\*{1,3}) ?\{(?<list>${curlyList})\}`,
  'g'
)
const injected = new RegExp(String.raw`(?<![\]{]) ?\{(?<list>${curlyList})\}`, 'g')
// `<i class="fa fa-skull"></i>`
const iconTag = /<i class=["'](?<names>[^"'<>]{1,100})["'] ?><\/i>/gi
const styleAttribute = /\sstyle ?= ?(?:"[^"]*"|'[^']*'|[^\s>]*)/i
const styledTag = /<(?<name>[a-z][a-z\d]{0,10})\s[^<>]{0,2000}>/gi
const textTag = /<\/?(?:span|font|u|s|a|sup|sub|small|big|mark|center|del|ins|code|abbr|nobr)\b[^<>]{0,2000}>/gi

// `*Name. *text` or `__Name __`
const spacedCloser = /(?<=^|\s)(?<mark>\*|_{1,3})(?<inner>\p{L}[^*_]{0,60}) \k<mark>(?![*_]) ?/gu
// `**Range:**` or `*Hit:*`, whatever follows
const starred =
  /(?<![*\\])(?<stars>\*{2,3})(?<strong>[^*]{1,200})\k<stars>(?!\*)|(?<![*\\\w])\*(?<slanted>\p{L}[^*]{0,60}[.:] ?)\*(?!\*)/gu

/** Translates what stands inside one line. */
export function translateInline(text: string, line: number, context: Context, scope: Scope): string {
  if (!/[{}<^:*_[=]/.test(text)) return text
  const {obsidian, brew, curly} = context.dialect
  const spot = {...scope, line, context}
  return outsideCode(text, (prose) => {
    let result = obsidian ? obsidianInline(prose, line, context, scope.isPlain) : prose
    if (brew) result = replaceImages(cleanTags(result, spot), line, context, inlineImage)
    if (curly && /[{}]/.test(result)) result = injections(spans(result, spot), spot)
    if (curly) result = smallMarks(result, spot)
    if (brew) result = closeEmphasis(result)
    if (!scope.isPlain) return result
    // A raised mark would run into its word.
    return result.replace(/(?<!\d)<sup>([^<>]{1,20})<\/sup>/gi, ' ($1)').replace(textTag, '')
  })
}

function cleanTags(text: string, spot: Spot): string {
  if (!text.includes('<')) return text
  return text
    .replace(/<\/br>/gi, '<br>')
    .replace(/<font\s[^<>]{0,500}>/gi, (tag) => {
      const [color] = legibleStyles([['color', readTag(tag).others.get('color') ?? '']])
      return color ? `<font style="${color}">` : '<font>'
    })
    .replace(iconTag, (_, names) => iconOf(names.split(' '), spot) ?? '')
    .replace(/<span\b[^<>]{0,500}><\/span>/gi, (span) => (/\sid=/.test(span) ? span : ' '))
    .replace(styledTag, (tag, name: string) => {
      if (/^(?:img|svg|path|g|rect|circle|text)$/i.test(name) || !/\sstyle ?=/i.test(tag)) return tag
      const {styles} = readTag(tag)
      const kept = spot.inCover ? [] : legibleStyles(styles)
      if (kept.length < styles.size) warn(spot.context, 'css', spot.line)
      return tag.replace(styleAttribute, attributesOf({style: kept.join('; ')}))
    })
}

function spans(text: string, spot: Spot): string {
  const open: {list: string; before: string}[] = []
  let current = ''
  let from = 0
  for (const match of text.matchAll(spanMark)) {
    current += text.slice(from, match.index)
    from = match.index + match[0].length
    const {list, after = ''} = match.groups ?? {}
    if (list !== undefined) {
      checkNesting(open.push({list, before: current}), spot.line)
      current = ''
      continue
    }
    const span = open.pop()
    if (span) current = span.before + writeSpan(readCurly(`${span.list},${after}`), current, spot)
    else warn(spot.context, 'stray', spot.line)
  }
  // What follows braces that never close may be a word rather than a class.
  const unclosed = open.map(({before, list}) => `${before}${/[:,]/.test(list) ? '' : list} `)
  return unclosed.join('') + current + text.slice(from)
}

function writeSpan(attributes: Attributes, content: string, spot: Spot): string {
  const {line, context, inCover} = spot
  const role = roleOf(attributes)
  if (role === 'footer' && !inCover) return ''
  if (!content.trim()) {
    const icon = iconOf(attributes.classes, spot)
    if (!icon && role !== 'cover' && attributes.classes.length > 0) warn(context, 'decoration', line)
    return icon ?? ' '
  }
  const kept = attributesOf(keptAttributes(attributes, line, context))
  return kept && !inCover ? `<span${kept}>${content}</span>` : content
}

// `{a, b}` and a lone `{word}` in a sentence are prose. After an element, or with a property, they are markup.
function injections(text: string, spot: Spot): string {
  return text
    .replace(emphasised, (_, content, list) => writeSpan(readCurly(list), content, spot))
    .replace(injected, (whole, list: string, at: number, all: string) => {
      if (!/^(?:[\w#-]{1,50},){0,20}[a-z-]{3,40}:[^:]/i.test(list) && !/[)>\0]/.test(all[at - 1] ?? '')) return whole
      if (/^#[\w-]+$/.test(list)) return whole
      warn(spot.context, 'css', spot.line)
      return ''
    })
}

function smallMarks(text: string, {line, context, isPlain}: Spot): string {
  return text
    .replace(/\^\^(?!\s)([^^|]{1,100})(?<!\s)\^\^/g, '<sub>$1</sub>')
    .replace(/(?<!\[)\^(?!\s)([^^|]{1,100})(?<![\s[])\^/g, '<sup>$1</sup>')
    .replace(/:(df|ei|gi|fa[sbr]?)_(\w{1,50}):/g, (_, set, name) => writeIcon(set, name, line, context, isPlain))
    .replace(/:>{1,20}/g, '\u2003')
}

function iconOf(classes: string[], {line, context, isPlain}: Spot): string | undefined {
  const icon = iconIn(classes)
  return icon && writeIcon(...icon, line, context, isPlain)
}

// Their older parser takes `***Name. *** text` and `**Range:**60 feet`, which CommonMark prints with the stars.
function closeEmphasis(text: string): string {
  if (!/[*_]/.test(text)) return text
  return replaceMatches(replaceMatches(text, spacedCloser, tighten), starred, setApart)
}

function tighten(match: RegExpExecArray): string {
  const {mark = '', inner = ''} = match.groups ?? {}
  // In `*a *b* c*` the second star opens too.
  const opensToo = surroundings(match, 200).after.split(mark).length % 2 === 0
  return opensToo ? match[0] : `${mark}${inner.trimEnd()}${mark} `
}

function setApart(match: RegExpExecArray): string {
  const {stars = '*', strong, slanted = ''} = match.groups ?? {}
  const {before, after} = surroundings(match, 1)
  const inner = strong ?? slanted
  // In `*a **b** c **d** e*`, or after an unmatched opener, these stars may be a closer and an opener.
  if (!inner.trim() || (/^\s/.test(inner) && /\S/.test(before))) return match[0]
  const isTight = /\p{P}$/u.test(inner) && /[\p{L}\d]/u.test(after)
  const heldSpace = /\s$/.test(inner) && /\S/.test(after)
  return `${stars}${inner.trim()}${stars}${isTight || heldSpace ? ' ' : ''}`
}
