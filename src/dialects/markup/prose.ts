import {type Context, warn} from '../context.js'
import {obsidianLines} from '../obsidian/syntax.js'
import {idOf, isWide, readCurly} from '../styles/attributes.js'
import {legibleStyles} from '../styles/legible.js'
import {
  asBlock,
  container,
  division,
  headingOf,
  isBlank,
  type Line,
  labelOf,
  plainTitle,
  trimLines
} from '../text/lines.js'
import {injectionOn} from './blocks.js'
import {type Scope, translateInline} from './inline.js'
import {type ProseLine, translateLine} from './line.js'
import {findTable, hasSpans, type Table, writeTable} from './tables.js'

const listItem = /^\s{0,20}(?:[-*+•]|\d{1,9}[.)])\s/
// `<h5> The Warden </h5>`
const htmlHeading = /^<h([1-6])>([^<>]{1,200})<\/h\1>\s*$/i
// `- **Range:** 60 feet`
const labelItem = /^[-*] {1,3}(?=\*\*)/
// `{color:red}` or `{wide,#map}` with nothing above it to apply to
const strayInjection = /^\{[\w#-]+[:,]\S*\}$/

/** Translates a run of lines that has no block of theirs in it. */
export function translateProse(source: Line[], context: Context, scope: Scope): Line[] {
  const inline = ({text, line}: Line) => ({text: translateInline(text, line, context, scope), line})
  if (!context.dialect.brew) return obsidianLines(source.map(inline))
  const lines = straighten(scope.isPlain ? source : unlistLabels(source))
  const result: Line[] = []
  // Where the block starts that a `{wide}` on the next line would apply to.
  let blockStart = 0

  for (let index = 0; index < lines.length; index++) {
    const current = lines[index] as ProseLine
    const text = current.text.trim()
    const followsText = !isBlank(lines[index - 1])
    const injection = followsText ? injectionOn(text) : undefined
    if (!injection && text && (!followsText || text.startsWith('#'))) blockStart = result.length
    const table = findTable(lines, index, context.dialect.curly || Boolean(lines[index + 1]?.text.startsWith('| ^|')))
    let written: Line[]

    if (table) {
      const translated = {...table, head: table.head.map(inline), body: table.body.map(inline)}
      index += table.head.length + table.body.length
      written = tableLines(translated, result, context, scope)
      blockStart = result.length
    } else if (injection !== undefined || strayInjection.test(text)) {
      written = inject(injection ?? '', result.splice(blockStart), current.line, context, scope)
      blockStart = result.length + written.length
    } else {
      written = asLayout(lines, index, scope) ?? translateLine(current, lines[index + 1], context, scope)
    }
    for (const line of written) result.push(line)
  }
  return result
}

/** A table with spans goes into a `:::table`, and takes along the `#####` title at the end of the lines `above`. */
function tableLines(table: Table, above: Line[], context: Context, scope: Scope): Line[] {
  if (scope.isPlain) return [...table.head, table.delimiter, ...table.body]
  const keepsSpans = (context.dialect.curly || table.head.length > 1) && hasSpans(table)
  const rows = writeTable(table, keepsSpans)
  if (!keepsSpans || scope.inTable) return asBlock(rows)
  const index = above.findLastIndex((line) => !isBlank(line))
  const title = (headingOf(above[index])?.depth ?? 0) >= 5 ? plainTitle(above[index]) : undefined
  if (title) above.length = index
  return container(`table${labelOf(title)}`, rows, rows[0]?.line ?? 1)
}

/** Takes off indentation that only tidied the source, and would turn it into code. Mends `• item`, `#Title` and `<h5>`. */
function straighten(lines: Line[]): ProseLine[] {
  let inList = false
  let listIndent = 0
  return lines.map(({text: typed, line}, index) => {
    const indent = typed.search(/\S|$/)
    const isItem = listItem.test(typed)
    if (!inList || (isItem && indent < listIndent)) listIndent = indent
    inList = isItem || (inList && (!isBlank(lines[index - 1]) || indent > 0 || !typed))
    const text = typed.slice(inList ? Math.min(indent, listIndent) : indent)
    const mended = text
      .replace(htmlHeading, (_, depth, title) => `${'#'.repeat(depth)} ${title.trim()}`)
      .replace(/^• /, '- ')
      .replace(/^(#{1,6})(?=[\p{Lu}*])/u, '$1 ')
    return {text: mended, line, inList}
  })
}

/** A line that prints nothing: a column break, a spacer or a rule. */
function asLayout(lines: Line[], index: number, scope: Scope): Line[] | undefined {
  const {text: typed, line} = lines[index] as Line
  const text = typed.trim()
  const followsText = !isBlank(lines[index - 1])
  if (/^\\column(?:break)?$|^`{6,12}$/i.test(text)) return asBlock(breakLine('column', line, scope))
  const isSpacing = text !== '' && !text.replace(/<\/?br ?\/?>|&nbsp;/gi, '').trim()
  const standsAlone = !followsText || isBlank(lines[index + 1])
  if (/^:+$/.test(text) || (isSpacing && standsAlone)) return asBlock(breakLine('space', line, scope))
  // Their themes draw no rule. It only switches the style of what follows.
  return /^_{3,}$/.test(text) ? [{text: '', line}] : undefined
}

/** A column break or a spacer. Inside a box it only ends the paragraph. */
export function breakLine(kind: 'column' | 'space', line: number, scope: Scope): Line {
  return scope.inBox || scope.inCover ? {text: '', line} : {text: `::${kind}`, line, kind}
}

/** Applies `{wide}`, `{#id}` or a colour to the block above it. */
function inject(list: string, block: Line[], line: number, context: Context, scope: Scope): Line[] {
  const attributes = readCurly(list)
  const [first] = block
  const heading = block.length === 1 ? headingOf(first) : undefined
  const styles = scope.isPlain || scope.inCover ? [] : legibleStyles(attributes.styles)
  if (styles.length < attributes.styles.size || !list) warn(context, 'css', line)
  const id = idOf(attributes)
  if (scope.isPlain || !first) return block
  if (heading) {
    const colour = styles.find((style) => style.startsWith('color'))
    const title = colour ? `<span style="${colour}">${heading.title}</span>` : heading.title
    return [{text: `${'#'.repeat(heading.depth)} ${title}${id ? ` {#${id}}` : ''}`, line: first.line}]
  }
  if (isWide(attributes) && !scope.inBox) return container('wide', block, first.line)
  if (styles.length === 0 && !id) return [...block, {text: '', line}]
  return division({id, style: styles.join('; ')}, block, first.line)
}

// Under a rule, their themes print a list of labels with no bullets, as in the head of a spell.
function unlistLabels(lines: Line[]): Line[] {
  const result: Line[] = []
  for (let index = 0; index < lines.length; index++) {
    const current = lines[index] as Line
    const isRule = /^_{3,}\s*$/.test(current.text) || (/^-{3,}\s*$/.test(current.text) && isBlank(lines[index - 1]))
    const start = isBlank(lines[index + 1]) ? index + 2 : index + 1
    let end = start
    // A long one is wrapped.
    const goesOn = (text = '') => labelItem.test(text) || (end > start && /^\s*[\p{Ll}\d(]/u.test(text))
    while (isRule && goesOn(lines[end]?.text)) end++
    if (end === start) {
      result.push(current)
      continue
    }
    const labels = lines.slice(start, end).flatMap(({text, line}) => {
      const label = {text: text.replace(labelItem, ''), line}
      return labelItem.test(text) ? [{text: '', line}, label] : label
    })
    for (const line of division({class: 'mb-facts'}, trimLines(labels), current.line)) result.push(line)
    index = end - 1
  }
  return result
}
