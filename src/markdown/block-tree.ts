import type {Token} from 'markdown-it'
import type {
  AlignType,
  Heading,
  List,
  ListItem,
  Paragraph,
  Parent,
  PhrasingContent,
  Root,
  RootContent,
  TableRow
} from 'mdast'
import {limits} from '../diagnostics/limits.js'
import {readAttributes, readFence, toRecord} from './fence.js'
import {footnoteName, inlineTree} from './inline-tree.js'
import {checkNesting} from './nesting.js'
import {SourceLines} from './position.js'
import {splitRow} from './table-row.js'

type Block = Root | (RootContent & Parent)
type ParseInline = (text: string) => PhrasingContent[]

/** Block tokens to mdast, with lines. Directives nest by order, so `:::` inside `:::` builds as it was meant. */
export function blockTree(tokens: Token[], text: string, parseInline: ParseInline): Root {
  const source = new SourceLines(text)
  const root: Root = {type: 'root', children: []}
  const open: Block[] = [root]
  const typedNumbers = new Map<RootContent, number>()
  let line = 1

  tokens.forEach((token, index) => {
    if (token.tag === 'thead' || token.tag === 'tbody') return
    const parent = open.at(-1) ?? root
    // A footnote's opening token has no lines, so it takes those of its first paragraph.
    const map = token.map ?? (token.type === 'footnote_reference_open' ? tokens[index + 1]?.map : undefined)
    if (map) line = map[0] + 1

    if (token.nesting < 0) {
      // Unclosed directives end with the list or quotation that holds them.
      while (open.at(-1)?.type === 'containerDirective') open.pop()
      const closed = open.pop()
      if (closed?.type === 'list') keepNumbers(closed, typedNumbers)
      if (closed?.type === 'listItem') readTask(closed)
      // A header has no extra cells, and its line may start with the marker of a list.
      const isBodyRow = closed?.type === 'tableRow' && open.at(-1)?.children[0] !== closed
      if (isBodyRow) keepExtraCells(closed, source.text(line), parseInline)
    } else if (token.type === 'inline') {
      parent.children = inlineTree(token.children ?? [], {source, line})
    } else if (token.type === 'directive_end' && parent.type === 'containerDirective') {
      if (parent.position) parent.position.end = source.span(line).end
      open.pop()
    } else {
      const node = token.info && token.meta?.column ? directiveNode(token, parseInline) : blockNode(token)
      // Cells are most of a book's nodes, and each stands on its row's line.
      if (node.type === 'tableCell') node.position = parent.position
      else node.position = source.span(line, Number(token.meta?.column ?? 1), token.map?.[1])
      ;(parent as Parent).children.push(node)
      if (node.type === 'listItem' && token.info) typedNumbers.set(node, Number(token.info))
      describeAncestors(token, open)
      if (token.nesting > 0 || token.type === 'directive_start') open.push(node as Block)
      if (open.length > limits.nesting) checkNesting(open.filter((block) => block.type !== 'listItem').length - 2, line)
    }
  })
  return root
}

function blockNode(token: Token): RootContent {
  switch (token.type) {
    case 'heading_open':
      return {type: 'heading', depth: Number(token.tag[1]) as Heading['depth'], children: []}
    case 'blockquote_open':
      return {type: 'blockquote', children: []}
    case 'bullet_list_open':
      return {type: 'list', ordered: false, spread: false, children: []}
    case 'ordered_list_open':
      return {type: 'list', ordered: true, start: Number(token.attrGet('start') ?? 1), spread: false, children: []}
    case 'list_item_open':
      return {type: 'listItem', spread: false, children: []}
    case 'table_open':
      return {type: 'table', align: [], children: []}
    case 'tr_open':
      return {type: 'tableRow', children: []}
    case 'th_open':
    case 'td_open':
      return {type: 'tableCell', children: []}
    case 'hr':
      return {type: 'thematicBreak'}
    case 'fence':
    case 'code_block':
      return codeNode(token)
    case 'html_block':
      return {type: 'html', value: token.content.trimEnd()}
    case 'footnote_reference_open':
      return {type: 'footnoteDefinition', ...footnoteName(token), children: []}
    default:
      // A paragraph, or a `:::` that closes nothing, which remark leaves as a paragraph too.
      return {type: 'paragraph', children: token.content ? [{type: 'text', value: token.content}] : []}
  }
}

function codeNode({info, content}: Token): RootContent {
  const [lang = '', ...meta] = info.trim().split(/\s+/)
  // Words typed on the fence's own line are its first line, and no language.
  const isProse = /^\p{Lu}/u.test(lang) && meta.length > 0 && !/[={]/.test(info)
  const value = (isProse ? `${info.trim()}\n${content}` : content).replace(/\n$/, '')
  return isProse ? {type: 'code', value} : {type: 'code', lang: lang || null, meta: meta.join(' ') || null, value}
}

// As in remark-directive, a leaf's children are its label, and a container's label is a marked first paragraph.
function directiveNode({type, info: name, content}: Token, parseInline: ParseInline): RootContent {
  const fence = readFence(content)
  const attributes = toRecord(readAttributes(fence?.attributes ?? '', () => true))
  const label = fence?.label ? parseInline(fence.label) : []
  if (type === 'directive_leaf') return {type: 'leafDirective', name, attributes, children: label}
  const title: Paragraph = {type: 'paragraph', data: {directiveLabel: true}, children: label}
  return {type: 'containerDirective', name, attributes, children: label.length > 0 ? [title] : []}
}

// markdown-it marks alignment on cells and looseness on paragraphs. mdast has them on the table and the list.
function describeAncestors(token: Token, open: Block[]): void {
  const grandparent = open.at(-2)
  if (token.type === 'th_open' && grandparent?.type === 'table') {
    grandparent.align?.push((token.attrGet('style')?.toString().split(':')[1] ?? null) as AlignType)
  }
  const inItem = grandparent?.type === 'list'
  if (token.type === 'paragraph_open' && !token.hidden && inItem) grandparent.spread = true
}

// Markdown counts up from the first number, which would renumber a dice table typed as 1, 5, 12, 20.
function keepNumbers(list: List, typed: Map<RootContent, number>): void {
  const numbers = list.ordered ? list.children.map((item) => typed.get(item) ?? 0) : []
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0))
  // A repeated number, as in 1, 1, 1, asks for counting.
  if (steps.includes(0) || steps.every((step) => step === 1)) return
  for (const item of list.children) item.data = {hProperties: {value: String(typed.get(item))}}
}

function readTask(item: ListItem): void {
  const [paragraph] = item.children
  const first = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined
  if (first?.type !== 'text' || !/^\[[ xX]\][ \t]/.test(first.value)) return
  item.checked = first.value[1] !== ' '
  first.value = first.value.slice(4)
}

// GFM drops the cells that a row has beyond its header. They join the last cell, so that no text is lost.
function keepExtraCells(row: TableRow, line: string, parseInline: ParseInline): void {
  const cells = splitRow(line.replace(/^[\s>]*/, ''))
  const extra = cells.slice(row.children.length).filter((cell) => cell.trim())
  const last = row.children.at(-1)
  if (last && extra.length > 0) last.children = last.children.concat(parseInline(` |${extra.join('|').trimEnd()}`))
}
