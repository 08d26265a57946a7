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

/** What Obsidian embeds as a picture, and not as a note. */
export const imageName = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i

const anySign =
  /\\(?:page|column)|\{\{|\[\[|\[!|```(?:metadata|statblock|ad-|encounter|dataview)|~~~statblock|<div|\.phb|\$\[|^(?:___|@===)/im
const theirClass =
  'note|descriptive|wide|quote|monster|classTable|spellList|toc|footnote|pageNumber|artist|banner|logo|watermark|attribution'
const property =
  'color|font-[a-z]+|text-[a-z]+|margin[a-z-]*|padding[a-z-]*|background[a-z-]*|position|width|height|float|top|left|opacity'
// `{{name}}`, `{{your home town}}` and `{{date:YYYY}}` are placeholders, and no sign.
const curlySigns = [
  // A block opens: `{{note,wide`
  /^ {0,8}\{\{[\w#-][^{}\n]{0,500}$/m,
  // `{{footnote Part 1}}`, `{{frontCover}}`
  new RegExp(String.raw`\{\{(?:(?:${theirClass})(?:,| [^\s{}|])|pageNumber|\w{4,6}Cover|watercolor\d|fa[sr]?,fa-)`),
  // `{{pen,color:red text}}`, `![](map.png){width:100%}`
  new RegExp(String.raw`(?:\{\{|\) ?\{)(?:[\w#-]{1,50},){0,9}(?:${property}):[\w"#-]`),
  // `[hp]: 12`, and later `$[hp]`
  /^\$?\[([^[\]\n]{1,40})\]:[\s\S]{0,2000}?\$\[\1\]/m
]
// These tell V3 from the older tools, but do not make a file a brew: `**Range** :: 60 feet`, `:df_d20:`, `{{pen,big text}}`.
const curlyInBrew =
  /\*\* ?:: |^:+ {0,8}$|:(?:df|ei|gi|fa[sbr]?)_\w{1,50}:|\$\[HB_|^ {0,8}\}\}$|\{\{[\w#-]{1,50},[\w#-]|\) ?\{w(?:ide|rap)/m
// `\page`, `___` above `> ## Name`, or `<div class="descriptive">`
const brewSign =
  /^ {0,8}(?:\\(?:page|column)(?:break(?:num)?)? {0,8}(?:\{.{0,500})?|@={5,99} {0,8})$|^_{3,99} {0,8}\n> ?##|<div class ?= ?["']?(?:[\w-]{1,30} ){0,4}(?:descriptive|classTable|pageNumber|spellList|wide|cover-header)["' >]/im
// `[[The Mill]]` or `> [!note]`
const obsidianSign = /\[\[[^[\]\n]{1,200}\]\](?![([])|^ {0,3}>[ >]{0,20}\[![\w-]{1,40}[\]|]/m

/** The dialects that a text shows a sure sign of, outside its code. Most texts cost one search. */
export function findDialect(text: string): Dialect & {hasDirectives: boolean} {
  const hasDirectives = /^ {0,3}:{2,20}[a-z]{3,20}(?:[[{-]|$)/m.test(text)
  if (!anySign.test(text)) return {brew: false, curly: false, obsidian: false, hasDirectives}
  const lines = scan(toLines(text))
  const languages = lines.flatMap((line) => (line.kind === 'code' ? readCode(line).language : []))
  const prose = proseOf(lines).replaceAll('\u00a0', ' ')
  const hasHeader = /^\s{0,20}```metadata\b/.test(text)
  const hasStyle = lines.some(({kind, text}) => kind === 'style' && /\.phb\b/.test(text))
  const isBrew = hasHeader || hasStyle || brewSign.test(prose)
  const saysCurly = hasHeader && !/^renderer: ["']?legacy/im.test(text) && /^renderer:|\{\{/m.test(text)
  const looksCurly = isBrew && (curlyInBrew.test(prose) || hasStyledSpan(prose, text))
  const curly = saysCurly || looksCurly || curlySigns.some((sign) => sign.test(prose))
  const hasPluginFence = languages.some((language) => /^(?:statblock$|ad-|encounter|dataview)/.test(language))
  return {brew: isBrew || curly, curly, obsidian: hasPluginFence || obsidianSign.test(prose), hasDirectives}
}

// `{{pen A word}}` is no placeholder if the CSS has a `.pen`.
function hasStyledSpan(prose: string, text: string): boolean {
  const styled = new Set(text.match(/(?<=\.)[\w-]{1,50}(?=\s{0,9}[{,])/g))
  return prose.match(/(?<=\{\{)[\w-]{1,50}/g)?.some((name) => styled.has(name)) ?? false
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
