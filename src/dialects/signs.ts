import {withoutCode} from '../markdown/code-blocks.js'
import {type Line, toLines} from './text/lines.js'
import {readCode, scan} from './text/scan.js'

export interface Dialect {
  /** Homebrewery of either kind, or GM Binder. */
  brew: boolean
  /** Homebrewery V3, where a blockquote is no note and `||` spans columns. */
  curly: boolean
  obsidian: boolean
}

const anySign =
  /\\(?:page|column)|\{\{|\[\[|\[!|```(?:metadata|statblock|ad-)|~~~statblock|<div|\.phb|\$\[|^(?:___|@===)/im
// `{{name}}` and `{{ name }}` alone belong to template languages.
const curlySign =
  /^ {0,8}\{\{[\w#-][^{}\n]{0,500}$|\{\{(?:pageNumber|\w{4,6}Cover|watercolor\d|[\w,#-]{1,99}:[\w"#-]|[\w,#-]{1,99} [^\s{}|])|^\$?\[([^[\]\n]{1,40})\]:[\s\S]{0,2000}?\$\[\1\]/im
const brewSign =
  /^ {0,8}(?:\\(?:page|column)(?:break(?:num)?)? {0,8}(?:\{.{0,500})?|@={5,99} {0,8})$|^_{3,99} {0,8}\n> ?##|<div class ?= ?["']?(?:[\w-]{1,30} ){0,4}(?:descriptive|classTable|pageNumber|spellList|wide|cover-header)["' >]/im
const obsidianSign = /\[\[[^[\]\n]{1,200}\]\](?![([])|^ {0,3}>[ >]{0,20}\[![\w-]{1,40}[\]|]/m

/** The dialects that a text shows a sure sign of, outside its code. Most texts cost one search. */
export function findDialect(text: string): Dialect & {hasDirectives: boolean} {
  const hasDirectives = /^ {0,3}:{2,20}[a-z]{3,20}(?:[[{-]|$)/m.test(text)
  if (!anySign.test(text)) return {brew: false, curly: false, obsidian: false, hasDirectives}
  const lines = scan(toLines(text))
  const languages = lines.flatMap((line) => (line.kind === 'code' ? readCode(line).language : []))
  const prose = proseOf(lines).replaceAll('\u00a0', ' ')
  const hasHeader = /^\s{0,20}```metadata\b/.test(text)
  const curly = curlySign.test(prose) || (hasHeader && /^renderer: ["']?V3/im.test(text))
  const hasStyle = lines.some(({kind, text}) => kind === 'style' && /\.phb\b/.test(text))
  return {
    brew: curly || hasHeader || hasStyle || brewSign.test(prose),
    curly,
    obsidian:
      obsidianSign.test(prose) || languages.some((language) => language === 'statblock' || language.startsWith('ad-')),
    hasDirectives
  }
}

function proseOf(lines: Line[]): string {
  // Fences in a quotation are still there.
  return withoutCode(lines.map(({text, kind}) => (kind ? '' : text)))
    .map((text, index) => {
      const isIndentedCode = /^(?: {4}|\t)/.test(text) && !lines[index - 1]?.text
      return isIndentedCode ? '' : text.replace(/(`{1,3})[^`]{1,300}\1/g, '')
    })
    .join('\n')
}
