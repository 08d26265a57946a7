import {type Context, warn} from '../context.js'
import {obsidianLines} from '../obsidian/syntax.js'
import {idOf, isWide, readCurly} from '../styles/attributes.js'
import {legibleStyles} from '../styles/legible.js'
import {asBlock, container, headingOf, isBlank, type Line, outsideCode} from '../text/lines.js'
import {injectionOn} from './blocks.js'
import {blockImage, replaceImages} from './images.js'
import {type Scope, translateInline} from './inline.js'
import {isDelimiterRow, translateTable} from './tables.js'

const listItem = /^\s{0,20}(?:[-*+•]|\d{1,9}[.)])\s/
const htmlEnd = /(?:<\/(?:table|h[1-6]|p|ul|ol|dl|blockquote|figure)>|<hr ?\/?>)$/i
const alignments = new Map(Object.entries({':-': 'left', ':-:': 'center', '-:': 'right'}))

/** Translates a run of lines that has no block of theirs in it. */
export function translateProse(source: Line[], context: Context, scope: Scope): Line[] {
  if (!context.dialect.brew) {
    return obsidianLines(source.map((line) => ({...line, text: translateInline(line.text, line.line, context, scope)})))
  }
  const lines = joinImageOptions(source)
  const result: Line[] = []
  const inline = ({text, line}: Line) => ({text: translateInline(text, line, context, scope), line})
  let blockStart = 0
  let inList = false
  let listIndent = 0

  for (let index = 0; index < lines.length; index++) {
    const {text: typed, line} = lines[index] as Line
    const follows = !isBlank(lines[index - 1])
    const indent = typed.search(/\S|$/)
    if (!inList || (indent < listIndent && listItem.test(typed))) listIndent = indent
    inList = listItem.test(typed) || (inList && (follows || /^(?:\s|$)/.test(typed)))
    // Indentation that only tidied the source must not turn it into code.
    const text = typed
      .slice(inList ? Math.min(indent, listIndent) : indent)
      .replace(/^• /, '- ')
      .replace(/^(#{1,6})(?=[\p{Lu}*])/u, '$1 ')
    const trimmed = text.trim()
    const injection = follows ? injectionOn(text) : undefined
    if (!injection && trimmed && (!follows || trimmed.startsWith('#'))) blockStart = result.length
    const table = tableAt(lines, index, context)
    const emit = (added: Line | Line[]) => {
      for (const each of [added].flat()) result.push(each)
    }

    if (table) {
      blockStart = result.length
      const rows = lines.slice(index, table.end).map((row) => inline({...row, text: row.text.trim()}))
      const [head, body] = [rows.slice(0, table.delimiter - index), rows.slice(table.delimiter - index + 1)]
      const delimiter = {text: lines[table.delimiter]?.text.trim() ?? '', line}
      emit(
        scope.isPlain
          ? [...head, delimiter, ...body]
          : asBlock(translateTable(head, delimiter, body, context.dialect.curly))
      )
      index = table.end - 1
    } else if (injection !== undefined || /^\{[\w#-]+[:,]\S*\}$/.test(trimmed)) {
      emit(inject(injection ?? '', result.splice(blockStart), line, context, scope))
      blockStart = result.length
    } else if (/^\\column(?:break)?$|^`{6,12}$/i.test(trimmed)) {
      emit(asBlock(breakLine('column', line, scope)))
    } else if (/^:+$/.test(trimmed) || ((!follows || isBlank(lines[index + 1])) && isSpacing(trimmed))) {
      emit(asBlock(breakLine('space', line, scope)))
    } else if (/^_{3,}$/.test(trimmed) || (/^-{3,}$/.test(trimmed) && !follows && nextIsLabel(lines, index))) {
      // Their themes draw no rule. It only switches the style of what follows.
      emit({text: '', line})
    } else {
      const images = inList ? undefined : imagesAlone(text, line, context)
      emit(images ?? translateLine({text, line}, lines[index + 1], inline))
    }
  }
  return result
}

/** A column break or a spacer. Inside a box it only ends the paragraph. */
export function breakLine(kind: 'column' | 'space', line: number, scope: Scope): Line {
  return scope.inBox || scope.inCover ? {text: '', line} : {text: `::${kind}`, line, kind}
}

function translateLine({text, line}: Line, next: Line | undefined, inline: (line: Line) => Line): Line | Line[] {
  const [mark = '', align = alignments.get(mark.trim())] = /^(?::-:|:-|-:) /.exec(text) ?? []
  if (align) {
    const content = asBlock(inline({text: text.slice(mark.length), line}))
    const wrapper = (tag: string): Line => ({text: tag, line, kind: 'html'})
    return asBlock([wrapper(`<div style="text-align: ${align}">`), ...content, wrapper('</div>')])
  }

  const [term = '', ...definition] = outsideCode(text, (prose) => prose.replace(/(?<!:):{2,3}(?!:)/, '\n')).split('\n')
  if (definition.length > 0 && !/<[^>]*$|\(\S*$/.test(term.slice(-200))) {
    const [, lead = '', name = ''] = /^(\s{0,20}(?:[-*+] |#{1,6} )?)(.*)/.exec(term.trimEnd()) ?? []
    const joined = inline({text: `${lead}${emphasise(name)} ${definition.join('').trim()}`.trimEnd(), line})
    // A definition that was wrapped goes on in the next line.
    return lead
      ? joined
      : asBlock({...joined, text: joined.text.trimStart()}).slice(0, /^\s{0,20}\p{Ll}/u.test(next?.text ?? '') ? 2 : 3)
  }

  const isTerm = /^\s{0,20}::[^:]/.test(next?.text ?? '') && !headingOf({text, line})
  const result = inline({text: isTerm ? emphasise(text.trim()) : text, line})
  if (/^#{1,6}\s*$/.test(result.text)) return {text: '', line}
  // Markdown right under HTML would print as typed.
  const endsHtml = htmlEnd.test(result.text.trim().slice(-20)) && !/^\s{0,40}</.test(next?.text ?? '')
  return endsHtml ? [result, {text: '', line}] : result
}

function emphasise(term: string): string {
  return !term || /[*_<{]/.test(term) ? term : `**${term}**`
}

function imagesAlone(text: string, line: number, context: Context): Line[] | undefined {
  if (!/^(?:!\[|<img)/i.test(text)) return undefined
  const written: string[] = []
  const rest = replaceImages(text, line, context, (image) => {
    written.push(blockImage(image))
    return ''
  })
  if (rest.trim()) return undefined
  return written.flatMap((each) => asBlock({text: each, line, kind: each.startsWith('::') ? 'directive' : 'html'}))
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
  const opening = `<div${id ? ` id="${id}"` : ''}${styles.length > 0 ? ` style="${styles.join('; ')}"` : ''}>`
  return asBlock([
    {text: opening, line: first.line, kind: 'html'},
    ...asBlock(block),
    {text: '</div>', line, kind: 'html'}
  ])
}

function tableAt(lines: Line[], start: number, {dialect}: Context): {delimiter: number; end: number} | undefined {
  const isRow = (index: number) => lines[index]?.text.includes('|') && !headingOf(lines[index])
  const isHead = (index: number) => dialect.curly && lines[index]?.text.trimStart().startsWith('|')
  if (!isRow(start)) return undefined
  let delimiter = start + 1
  const isDelimiter = () => isDelimiterRow(lines[delimiter]?.text ?? '')
  while (!isDelimiter() && delimiter < start + 4 && isHead(start) && isHead(delimiter)) delimiter++
  if (!isDelimiter()) return undefined
  let end = delimiter + 1
  while (isRow(end)) end++
  return {delimiter, end}
}

// The options of an image may stand on the line below it.
function joinImageOptions(lines: Line[]): Line[] {
  const hasOptions = (index: number) =>
    /^\s{0,20}!\[.*\)$/.test(lines[index]?.text.trimEnd() ?? '') && injectionOn(lines[index + 1]?.text ?? '')
  return lines.flatMap((line, index) => {
    if (hasOptions(index - 1)) return []
    return hasOptions(index) ? {...line, text: line.text.trimEnd() + lines[index + 1]?.text.trim()} : line
  })
}

function isSpacing(text: string): boolean {
  return text !== '' && !text.replace(/<\/?br ?\/?>|&nbsp;/gi, '').trim()
}

function nextIsLabel(lines: Line[], index: number): boolean {
  return lines.slice(index + 1, index + 3).some(({text}) => /^[-*] \*\*/.test(text))
}
