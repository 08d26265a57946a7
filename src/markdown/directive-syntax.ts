import type {MarkdownIt, StateBlock, StateInline} from 'markdown-it'
import {closingBracket, type Fence, isClosingFence, readAttributes, readFence} from './fence.js'
import {lineAt, startOfLine} from './rules.js'

/** The directives that change how text is parsed. */
export interface DirectiveNames {
  /** Their bodies are data, which must not be read as Markdown. */
  data: string[]
  /** These may start inside a word. Others need a space before them, so that `Hit:see[^1]` stays text. */
  inline: string[]
  /** Whether no plugin will see the tree, so that other names are text. */
  isClosed?: boolean
}

const longestInlineDirective = 500

/** Teaches markdown-it the directive syntax. Fences become flat tokens, which the tree builder nests. */
export function directiveSyntax(markdown: MarkdownIt): void {
  const interrupts = {alt: ['paragraph', 'reference', 'blockquote', 'list']}
  markdown.block.ruler.before('table', 'directive', blockDirective, interrupts)
  markdown.inline.ruler.after('text', 'directive', inlineDirective)
}

function blockDirective(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  if (!isFence(state, line)) return false
  if (silent) return true
  const fence = readFence(lineAt(state, line))
  const token = state.push(tokenTypeOf(fence, namesOf(state)), '', 0)
  state.line = token.type === 'directive_data' ? endOfData(state, line + 1, endLine) : line + 1
  token.info = fence?.name ?? ''
  token.content = lineAt(state, line)
  token.map = [line, state.line]
  const textStart = startOfLine(state, line)
  token.meta = {column: textStart - state.src.lastIndexOf('\n', textStart)}
  return true
}

function tokenTypeOf(fence: Fence | undefined, {data}: DirectiveNames): string {
  if (!fence) return 'directive_end'
  if (fence.colons === 2) return 'directive_leaf'
  return data.includes(fence.name) ? 'directive_data' : 'directive_start'
}

// Another opening fence ends the body too, so that one unclosed block cannot swallow the book.
function endOfData(state: StateBlock, from: number, endLine: number): number {
  for (let line = from; line < endLine; line++) {
    if (isFence(state, line)) return isClosingFence(lineAt(state, line)) ? line + 1 : line
  }
  return endLine
}

export function isFence(state: StateBlock, line: number): boolean {
  if (!state.src.startsWith('::', startOfLine(state, line))) return false
  if ((state.sCount[line] ?? 0) - state.blkIndent >= 4) return false
  // `:: Some words` is a definition in Homebrewery, so a spaced leaf must look like a directive.
  const text = lineAt(state, line)
  return /^(?::{3,}\s*[a-z]|::[a-z]|::\s+[a-z][\w-]*\s*[[{])/i.test(text) || isClosingFence(text)
}

function inlineDirective(state: StateInline, silent: boolean): boolean {
  const {src: source, pos: start} = state
  if (source[start] !== ':') return false
  // `:ref[The Ford]{to=ford}`. With neither a label nor options it is text, as in `6:45`.
  const name = /^:([a-z][\w-]*)[[{]/i.exec(source.slice(start, start + 40))?.[1]?.toLowerCase()
  if (!name) return false
  const limit = Math.min(state.posMax, start + longestInlineDirective)
  const nameEnd = start + name.length + 1
  const end = source[nameEnd] === '[' ? closingBracket(source, nameEnd, limit) + 1 : nameEnd
  const braces = /^\{[^}]*\}/.exec(source.slice(end, limit))?.[0] ?? ''
  if (end === 0 || (end === nameEnd && !braces)) return false
  const isProse =
    /[\p{L}\d:]/u.test(source[start - 1] ?? '') || /[([]/.test(source[end] ?? '') || source[nameEnd + 1] === '^'
  if (!namesOf(state).inline.includes(name) && (isProse || namesOf(state).isClosed)) return false

  if (!silent) {
    const token = state.push('directive_open', '', 1)
    token.info = name
    token.content = source.slice(start, end + braces.length)
    token.attrs = readAttributes(braces.slice(1, -1))
    const {posMax} = state
    Object.assign(state, {pos: nameEnd + 1, posMax: end - 1})
    state.md.inline.tokenize(state)
    state.posMax = posMax
    state.push('directive_close', '', -1)
  }
  state.pos = end + braces.length
  return true
}

function namesOf(state: StateBlock | StateInline): DirectiveNames {
  return state.env.directives as DirectiveNames
}
