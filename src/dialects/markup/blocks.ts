import {checkNesting} from '../../markdown/nesting.js'
import type {Context} from '../context.js'
import {curlyList, isPositioned, merged, readCurly, readTag, roleOf} from '../styles/attributes.js'
import {isBlank, type Line, outsideCode} from '../text/lines.js'
import {scan} from '../text/scan.js'
import {BlockBuilder, isBlock, type Node} from './block-builder.js'
import {gatherQuote, hasTitle, quoteMark} from './quotes.js'

const opener = new RegExp(String.raw`^\{\{(?<list>${curlyList})`)
const injection = new RegExp(String.raw`^\{(?<list>${curlyList})\}$`)
const divTag = /<\/?(?:div|center|section)\b[^<>]{0,2000}>/gi
const rule = /^ {0,3}(?:_{3,200}|-{3,200}|\*{3,200})\s*$/
// `- An item` or `| A row |`
const itemOrRow = /^(?:\s{0,20}(?:[-*+] |\d{1,3}\. )|[^<|]{0,200}\|)/

/** The lines of one page as a tree. Whatever is still open ends with the page, as it does in those tools. */
export function parseBlocks(lines: Line[], context: Context, depth = 0): Node[] {
  const tree = new BlockBuilder(context, depth)
  const {brew, curly} = context.dialect
  const addText = (line: Line) => (curly ? addCurly(tree, line) : tree.siblings.push(line))
  let inTable = false

  for (let index = 0; index < lines.length; index++) {
    const current = lines[index] as Line
    const {text, kind} = current
    if (!kind && quoteMark.test(text)) {
      index += addQuote(tree, lines, index, context) - 1
    } else if (kind || !brew) {
      tree.siblings.push(current)
    } else {
      inTable ||= /<table\b/i.test(text)
      addDivisions(tree, current, inTable, addText)
      inTable &&= !/<\/table/i.test(text)
    }
  }
  return tree.finish()
}

/** The list in a line that is only `{wide,color:red}`. */
export function injectionOn(text: string): string | undefined {
  return injection.exec(text.trim())?.groups?.list
}

/** Gives the number of lines that the quotation took. */
function addQuote(tree: BlockBuilder, lines: Line[], start: number, context: Context): number {
  const {brew, curly} = context.dialect
  const {line} = lines[start] as Line
  const rules = brew && hasTitle(lines, start) ? takeRules(tree.siblings) : 0
  const plainForm = brew && !curly ? 'note' : 'quotation'
  const quoted = gatherQuote(lines, start, rules > 0 ? 'stat-block' : plainForm)
  checkNesting(tree.depth + 1, line)
  const children = parseBlocks(scan(quoted), context, tree.depth + 1)
  const attributes = readCurly(['', 'monster', 'monster,wide'][rules] ?? '')
  tree.siblings.push({form: 'quote', attributes, children, line})
  return quoted.length
}

/** Removes the `___` above a quoted stat block, and counts them: two make it wide. */
function takeRules(siblings: Node[]): number {
  let count = 0
  for (let last = siblings.at(-1); last && !isBlock(last) && count < 2; last = siblings.at(-1)) {
    if (rule.test(last.text)) count++
    else if (!isBlank(last)) break
    siblings.pop()
  }
  return count
}

/** Opens and closes the `<div>`s of a line, around the text between them. */
function addDivisions(tree: BlockBuilder, {text, line}: Line, inTable: boolean, addText: (line: Line) => void): void {
  const marked = text.includes('<') ? outsideCode(text, (prose) => prose.replace(divTag, '\n$&\n')) : text
  // Text and tags take turns.
  const pieces = marked.split('\n')
  // A block cannot start inside a row or an item, so there the tags are only dropped.
  if (pieces.length === 1 || ((inTable || itemOrRow.test(text)) && /<div/i.test(text))) {
    addText({text: pieces.filter((_, index) => index % 2 === 0).join(' '), line})
    return
  }
  for (const [index, piece] of pieces.entries()) {
    const isTag = index % 2 === 1
    if (isTag && piece.startsWith('</')) tree.end('div', line)
    else if (isTag) tree.begin('div', readTag(piece), line)
    else if (piece.trim()) addText({text: index === 0 ? piece.trimEnd() : piece.trim(), line})
  }
}

/** Opens and closes the `{{ }}` blocks of a line. A span that is a whole line is a block if it is a box or is placed. */
function addCurly(tree: BlockBuilder, {text, line}: Line): void {
  const trimmed = text.trim()
  const [start, list = ''] = opener.exec(trimmed) ?? []
  const {opened, closed, isOneSpan} = balance(trimmed)
  const attributes = readCurly(list)
  const isWholeBlock = isOneSpan && (roleOf(attributes) !== undefined || isPositioned(attributes))
  const opens = start !== undefined && (opened > 0 || isWholeBlock)
  let rest = opens ? trimmed.slice(start.length).trimStart() : text
  // `{{note, wide` is a slip for `{{note,wide`.
  const isSpacedList = opens && list.endsWith(',') && !isOneSpan
  if (opens) tree.begin('curly', isSpacedList ? readCurly(list + rest) : attributes, line)
  if (isSpacedList) rest = ''

  const closers = opens && isOneSpan ? 1 : closed
  let ending = 0
  for (; ending < closers && rest.trimEnd().endsWith('}}'); ending++) rest = rest.trimEnd().slice(0, -2)
  const previous = tree.siblings.at(-1)
  const injected = injectionOn(trimmed)
  if (injected && previous && isBlock(previous)) previous.attributes = merged(previous.attributes, readCurly(injected))
  else if (rest.trim() || !trimmed) tree.siblings.push({text: rest, line})
  for (; ending > 0; ending--) tree.end('curly', line)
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
