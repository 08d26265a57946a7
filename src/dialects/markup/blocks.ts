import {checkNesting} from '../../markdown/nesting.js'
import {type Context, warn} from '../context.js'
import {type Attributes, curlyList, readCurly, readTag, roleOf} from '../styles/attributes.js'
import {isBlank, type Line, outsideCode} from '../text/lines.js'
import {scan} from '../text/scan.js'

/** A `{{ … }}` block, a `<div>` or a blockquote. */
export interface Block {
  form: 'curly' | 'div' | 'quote'
  attributes: Attributes
  children: Node[]
  line: number
}

export type Node = Line | Block

const opener = new RegExp(`^\\{\\{(${curlyList})`)
const injection = new RegExp(`^\\{(${curlyList})\\}$`)
const divTag = /<\/?(?:div|center|section)\b[^<>]{0,2000}>/gi
const quoteMark = /^ {0,3}> ?/
const rule = /^ {0,3}(?:_{3,200}|-{3,200}|\*{3,200})\s*$/

/** The lines of one page as a tree. Whatever is still open ends with the page, as it does in those tools. */
export function parseBlocks(lines: Line[], context: Context, depth = 0): Node[] {
  const root: Node[] = []
  const open: Block[] = []
  const siblings = () => open.at(-1)?.children ?? root
  let inTable = false

  function begin(form: Block['form'], attributes: Attributes, line: number): void {
    const block = {form, attributes, children: [], line}
    siblings().push(block)
    checkNesting(depth + open.push(block), line)
  }

  function end(form: Block['form'], line: number): void {
    const index = open.findLastIndex((block) => block.form === form)
    if (index < 0) warn(context, 'stray', line)
    else open.length = index
  }

  function addCurly({text, line}: Line): void {
    if (!context.dialect.curly) return void siblings().push({text, line})
    const trimmed = text.trim()
    const [start, list = ''] = opener.exec(trimmed) ?? []
    const {opened, closed, isOneSpan} = balance(trimmed)
    const opens = start !== undefined && (opened > 0 || (isOneSpan && roleOf(readCurly(list)) !== undefined))
    if (opens) begin('curly', readCurly(list), line)
    let rest = opens ? trimmed.slice(start.length).trimStart() : text
    // `{{note, wide` is a slip for `{{note,wide`.
    if (opens && list.endsWith(',') && !isOneSpan) {
      const block = open.at(-1) as Block
      block.attributes = readCurly(list + rest)
      rest = ''
    }
    let closing = opens && isOneSpan ? 1 : closed
    const count = closing
    for (; closing > 0 && rest.trimEnd().endsWith('}}'); closing--) rest = rest.trimEnd().slice(0, -2)
    const previous = siblings().at(-1)
    const injected = injection.exec(trimmed)?.[1]
    if (injected && previous && isBlock(previous)) merge(previous.attributes, readCurly(injected))
    else if (rest.trim() || !trimmed) siblings().push({text: rest, line})
    for (; closing < count; closing++) end('curly', line)
  }

  for (let index = 0; index < lines.length; index++) {
    const current = lines[index] as Line
    const {text, line} = current
    if (!current.kind && quoteMark.test(text)) {
      const rules = context.dialect.brew ? takeRules(siblings(), lines, index) : 0
      const quoted = gatherQuote(lines, index, rules > 0)
      checkNesting(depth + open.length + 1, line)
      const children = parseBlocks(scan(quoted), context, depth + open.length + 1)
      siblings().push({
        form: 'quote',
        attributes: readCurly(['', 'monster', 'monster,wide'][rules] ?? ''),
        children,
        line
      })
      index += quoted.length - 1
    } else if (current.kind || !context.dialect.brew) {
      siblings().push(current)
    } else {
      inTable ||= /<table\b/i.test(text)
      // A block cannot start inside a row or an item, so there the tags are only dropped.
      const isInline = inTable || /^(?:\s{0,20}(?:[-*+] |\d{1,3}\. )|[^<|]{0,200}\|)/.test(text)
      const marked = text.includes('<') ? outsideCode(text, (prose) => prose.replace(divTag, '\n$&\n')) : text
      const pieces = marked.split('\n')
      if (pieces.length === 1) addCurly(current)
      else if (isInline && /<div/i.test(text)) addCurly({line, text: pieces.filter((_, at) => at % 2 === 0).join(' ')})
      else {
        for (const [at, piece] of pieces.entries()) {
          if (at % 2 === 0) piece.trim() && addCurly({text: at === 0 ? piece.trimEnd() : piece.trim(), line})
          else if (piece[1] === '/') end('div', line)
          else begin('div', readTag(piece), line)
        }
      }
      inTable &&= !/<\/table/i.test(text)
    }
  }
  for (const block of open) {
    warn(context, 'unclosed', block.line)
    // A footer or typed contents are dropped, and must not take the rest of the page along.
    if (/footer|contents|decoration/.test(roleOf(block.attributes) ?? '')) block.attributes.classes = []
  }
  return root
}

export function isBlock(node: Node): node is Block {
  return 'children' in node
}

/** Every node of a tree, parents first. */
export function descendants(nodes: Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node)
    if (isBlock(node)) descendants(node.children, found)
  }
  return found
}

/** The list in a line that is only `{wide,color:red}`. */
export function injectionOn(text: string): string | undefined {
  return injection.exec(text.trim())?.[1]
}

function merge(target: Attributes, {classes, styles, others}: Attributes): void {
  target.classes.push(...classes)
  for (const [key, value] of styles) target.styles.set(key, value)
  for (const [key, value] of others) target.others.set(key, value)
}

/** How many braces a line leaves open, how many it closes for earlier lines, and whether it is a single span. */
function balance(text: string): {opened: number; closed: number; isOneSpan: boolean} {
  const result = {opened: 0, closed: 0, isOneSpan: false}
  let spans = 0
  outsideCode(text, (prose) => {
    for (const [mark] of prose.matchAll(/\{\{|\{[^{}]{1,500}\}(?!\}(?!\}))|\}\}/g)) {
      if (mark === '{{') spans += Number(result.opened++ === 0)
      else if (mark === '}}' && result.opened > 0) result.opened--
      else if (mark === '}}') result.closed++
    }
    return prose
  })
  return {...result, isOneSpan: spans === 1 && result.opened + result.closed === 0 && text.endsWith('}}')}
}

/** Removes the `___` above a quoted stat block, and counts them: two make it wide. */
function takeRules(siblings: Node[], lines: Line[], index: number): number {
  const head = lines.slice(index, index + 3).map(({text}) => text)
  if (!head.some((text) => /^ {0,3}> {0,3}#/.test(text))) return 0
  let count = 0
  for (let last = siblings.at(-1); last && !isBlock(last) && count < 2; last = siblings.at(-1)) {
    if (rule.test(last.text)) count++
    else if (!isBlank(last)) break
    siblings.pop()
  }
  return count
}

function gatherQuote(lines: Line[], start: number, isStatBlock: boolean): Line[] {
  const quoted: Line[] = []
  for (let index = start; index < lines.length; index++) {
    const {text, line, kind} = lines[index] as Line
    const isLazy = !isBlank(quoted.at(-1)) && /^\s{0,8}(?:[\p{L}|(]|\*{1,3}\p{L})/u.test(text)
    if (!kind && (quoteMark.test(text) || isLazy)) quoted.push({text: text.replace(quoteMark, ''), line})
    else if (isStatBlock && goesOn(lines.slice(index, index + 8))) quoted.push({text: '', line})
    else break
  }
  return quoted
}

/** A long stat block is often typed as two quotations, with a blank line or a column break between them. */
function goesOn(lines: Line[]): boolean {
  const next = lines.find(({text}) => !/^(?:\\column(?:break)?|_{3,200}|```\n```|)$/i.test(text.trim()))?.text ?? ''
  const isParted = lines
    .slice(
      0,
      lines.findIndex(({text}) => text === next)
    )
    .some((line) => !isBlank(line))
  if (!quoteMark.test(next)) return false
  const title = /^ {0,3}> {0,3}#{1,6}(.*)/.exec(next)?.[1]
  if (title === undefined) return !isParted || /^ {0,3}> {0,3}\*\*/.test(next)
  return /^ ?(?:\w{1,20} )?(?:actions|reactions|traits)\b/i.test(title)
}
