import type {MarkdownIt, StateBlock, StateInline} from 'markdown-it'
import {closingBracket, isClosingFence, readAttributes, readFence} from './fence.js'

/** The directives that change how text is parsed. */
export interface DirectiveNames {
  /** Their bodies are data, which must not be read as Markdown. */
  data: string[]
  /** Only these may follow a single colon, so that `6:45` and `Hit:21` stay text. */
  inline: string[]
}

const longestInlineDirective = 500

/** Teaches markdown-it the directive syntax. Fences become flat tokens, which the tree builder nests. */
export function directiveSyntax(markdown: MarkdownIt): void {
  const interrupts = {alt: ['paragraph', 'reference', 'blockquote', 'list']}
  markdown.block.ruler.before('table', 'directive', blockDirective, interrupts)
  markdown.inline.ruler.after('text', 'directive', inlineDirective)
  endHtmlAtFences(markdown)
}

function blockDirective(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  if (!isFence(state, line)) return false
  if (silent) return true
  const fence = readFence(lineAt(state, line))
  const hasData = fence && fence.colons > 2 && namesOf(state).data.includes(fence.name)
  const type = !fence ? 'directive_end' : fence.colons === 2 ? 'directive_leaf' : 'directive_start'
  const token = state.push(hasData ? 'directive_data' : type, '', 0)
  state.line = hasData ? endOfData(state, line + 1, endLine) : line + 1
  token.info = fence?.name ?? ''
  token.content = lineAt(state, line)
  token.map = [line, state.line]
  const textStart = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
  token.meta = {column: textStart - state.src.lastIndexOf('\n', textStart)}
  return true
}

// Another opening fence ends the body too, so that one unclosed block cannot swallow the book.
function endOfData(state: StateBlock, from: number, endLine: number): number {
  for (let line = from; line < endLine; line++) {
    if (isFence(state, line)) return isClosingFence(lineAt(state, line)) ? line + 1 : line
  }
  return endLine
}

function isFence(state: StateBlock, line: number): boolean {
  if (!state.src.startsWith('::', (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0))) return false
  if ((state.sCount[line] ?? 0) - state.blkIndent >= 4) return false
  // `:: Some words` is a definition in Homebrewery, so a spaced leaf must look like a directive.
  const text = lineAt(state, line)
  return /^(?::{3,}\s*[a-z]|::[a-z]|::\s+[a-z][\w-]*\s*[[{])/i.test(text) || isClosingFence(text)
}

function inlineDirective(state: StateInline, silent: boolean): boolean {
  const {src: source, pos: start} = state
  if (source[start] !== ':') return false
  const name = /^:([a-z]+)\[/i.exec(source.slice(start, start + 20))?.[1]?.toLowerCase()
  if (!name || !namesOf(state).inline.includes(name)) return false
  const labelStart = start + name.length + 2
  const limit = Math.min(state.posMax, start + longestInlineDirective)
  const labelEnd = closingBracket(source, labelStart - 1, limit)
  if (labelEnd < 0) return false
  const braces = /^\{[^}]*\}/.exec(source.slice(labelEnd + 1, limit))?.[0] ?? ''

  if (!silent) {
    const token = state.push('directive_open', '', 1)
    token.info = name
    token.content = source.slice(start, labelEnd + 1 + braces.length)
    token.attrs = readAttributes(braces.slice(1, -1))
    const end = state.posMax
    state.pos = labelStart
    state.posMax = labelEnd
    state.md.inline.tokenize(state)
    state.posMax = end
    state.push('directive_close', '', -1)
  }
  state.pos = labelEnd + 1 + braces.length
  return true
}

// An HTML block runs to the next blank line, which would swallow a `:::` typed right under `</div>`.
function endHtmlAtFences(markdown: MarkdownIt): void {
  const {ruler} = markdown.block
  const rule = ruler.__rules__[ruler.__find__('html_block')]
  if (!rule) throw new Error('markdown-it has no html_block rule')
  const {fn: htmlBlock, alt} = rule
  const boundaries = new WeakMap<StateBlock, number>()

  const bounded: typeof htmlBlock = (state, line, endLine, silent) => {
    if (silent || !/^<(?!!|\?|pre|script|style)/i.test(lineAt(state, line))) {
      return htmlBlock(state, line, endLine, silent)
    }
    let boundary = Math.max(line + 1, boundaries.get(state) ?? 0)
    while (boundary < endLine && !state.isEmpty(boundary) && !isFence(state, boundary)) boundary++
    boundaries.set(state, boundary)
    return htmlBlock(state, line, Math.min(boundary, endLine), silent)
  }
  ruler.at('html_block', bounded, {alt})
}

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line])
}

function namesOf(state: StateBlock | StateInline): DirectiveNames {
  return state.env.directives as DirectiveNames
}
